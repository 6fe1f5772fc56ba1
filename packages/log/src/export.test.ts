import { test } from "uvu";
import * as assert from "uvu/assert";
import { add, assertWhole, beansIn, diary, failure, open, valuesOf } from "./testing/jars.ts";

async function twoHouseholds() {
  const log = open();
  await add(log, "jar-a", 9, { household: "next door", note: "theirs" });
  await add(log, "jar-a", [1, 2], { requestId: "one", note: "two\nlines, “quoted” 🍲" });
  await add(log, "sack-a", 5, { requestId: "two" });
  await add(log, "jar-a", [], { requestId: "idle" });
  return log;
}

const withoutPositions = (lines) => [...lines].map((line) => ({ ...JSON.parse(line), position: 0 }));

test("an export loaded elsewhere gives the same streams, rows and receipts, and none of the neighbour's", async () => {
  const log = await twoHouseholds();
  const lines = [...log.export("home")];
  assert.not.match(lines.join(), "theirs");
  const copy = open();
  assert.equal(copy.loadExport(lines), { household: "home", events: 3, receipts: 3 });
  assert.equal([beansIn(copy, "jar-a"), beansIn(copy, "sack-a")], [3, 5]);
  assert.equal(valuesOf(copy, diary), valuesOf(log, diary));
  assert.equal(copy.receipt("home", "idle"), log.receipt("home", "idle"));
  assert.equal(withoutPositions(copy.export("home")), withoutPositions(lines));
  assertWhole(copy);
});

test("an export read slowly holds only what was there when it began", async () => {
  const log = await twoHouseholds();
  const lines = [];
  for (const line of log.export("home")) await add(log, "jar-a", lines.push(line));
  assert.is(open().loadExport(lines).events, 3);
});

test("an export fails rather than end early when its household is erased", async () => {
  const log = await twoHouseholds();
  assert.throws(() => Array.from(log.export("home"), () => log.erase("home")), /erased while/);
});

test("a household can join others in a database, but is never mixed with its own namesake", async () => {
  const log = await twoHouseholds();
  const lines = [...log.export("home")];
  assert.throws(() => log.loadExport(lines), /already holds the household "home"/);
  log.erase("home");
  log.loadExport(lines);
  assert.equal([beansIn(log, "jar-a"), beansIn(log, "jar-a", "next door")], [3, 9]);
  assertWhole(log);
});

const edit = (index, fields) => (lines) =>
  lines.with(index, JSON.stringify({ ...JSON.parse(lines[index]), ...fields }));
const SPOILED = [
  ["nothing in it", () => ["", " "], "The file is empty"],
  ["no heading", (lines) => lines.slice(1), "Line 1: This is not the heading"],
  ["a newer format", edit(0, { format: 2 }), "A newer version"],
  ["its end cut off", (lines) => lines.slice(0, -1), "should hold 3 events and 3 receipts, and holds 3 events and 2"],
  ["half a line", (lines) => [...lines.slice(0, 2), lines[2].slice(0, 20)], "Line 3: This is not a JSON object"],
  ["a line twice", (lines) => lines.toSpliced(1, 0, lines[1]), "Line 3: Revision 2 of jar-a should come next"],
  ["an event missing", (lines) => lines.toSpliced(2, 1), "Events of jar-a are missing"],
  ["a receipt twice", (lines) => [...lines, lines[4]], "in the file twice"],
  ["the wrong receipt", edit(4, { receipt: "other" }), "receipt of request one is missing"],
  ["an unknown event", edit(1, { type: "Eaten" }), "does not know Eaten"],
  ["data of the wrong shape", edit(1, { data: { beans: "few" } }), 'Line 2: "data" does not fit the event Added'],
  ["another household's event", edit(1, { household: "next door" }), "not of the household"],
  ["a time without a zone", edit(1, { at: "2027-03-05T17:00:00" }), '"at" must be an instant'],
  ["a revision in words", edit(1, { revision: "one" }), '"revision" must be a whole number'],
  ["no stream", edit(1, { stream: null }), '"stream" must be text'],
  ["a receipt without revisions", edit(4, { revisions: [] }), '"revisions" must be an object'],
];
for (const [what, spoil, words] of SPOILED) {
  test(`an export with ${what} is refused, and nothing of it stays`, async () => {
    const lines = spoil([...(await twoHouseholds()).export("home")]);
    const copy = open();
    assert.match((await failure(() => copy.loadExport(lines))).message, words);
    assert.equal(copy.holdings("home"), { household: "home", events: 0, receipts: 0 });
  });
}

test.run();
