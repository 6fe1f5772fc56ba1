import { test } from "uvu";
import * as assert from "uvu/assert";
import { kitchenVisit } from "../../testing/cook.ts";

const byHand = (id, minutes) => ({ id, text: `Do the ${id}.`, seconds: minutes * 60 });
const onHob = (id, minutes, rest) => ({ ...byHand(id, minutes), uses: ["burner"], heat: "simmer", ...rest });
const soup = {
  id: "soup",
  ingredients: ["2 leeks", "300 g peas"],
  steps: [
    { ...byHand("wash", 2), ingredients: [0] },
    byHand("slice", 3),
    onHob("soften", 10),
    onHob("peas", 5, { ingredients: [1], targetCelsius: 74 }),
    byHand("blend", 4),
    byHand("season", 1),
  ],
};
const statuses = async ({ status }) => (await status()).steps.map((step) => step.status).join(" ");

test("six steps take four taps, and a card has all its words and amounts", async () => {
  const visit = kitchenVisit();
  let stove = await visit.cook({ dishes: [soup] });
  assert.match(stove.text(".now"), /Do the wash.*2 leeks.*Do the slice.*Do the soften/);
  assert.not.match(stove.text("#coming-up"), "Do the slice");
  const tapAfter = async (minutes, label) => {
    visit.wait(minutes);
    stove = await (await visit.open(stove.path)).tap(label, {}, "#work");
  };
  await tapAfter(5, "Done, start 10 min");
  assert.is(await statuses(visit), "done done running waiting waiting waiting");
  await tapAfter(10, "Done, start 5 min");
  assert.match(stove.text(".timer"), "Check that it has reached 74 °C (165 °F).");
  await tapAfter(5, "Done: Do the peas");
  await tapAfter(5, "All done");
  assert.match(stove.text("#work"), "Nothing is left to do");
  const { entries } = await visit.call("cook_journal");
  assert.is(entries.filter(({ kind }) => kind === "replan").length, 0, "a card is no cause to plan again");
});

test("a card is one action to undo, acts once if tapped twice, and can be taken a step at a time", async () => {
  const visit = kitchenVisit();
  const stove = await visit.cook({ dishes: [soup] });
  const before = await statuses(visit);
  await stove.tap("Done, start");
  const undone = await (await stove.tap("Done, start")).tap("Undo");
  assert.is(await statuses(visit), before);
  assert.match((await undone.tap("Only step 1")).text(".now"), /^NowDo the slice.*Do the soften/);
});

test("a card that was tapped offline counts from then, and not at all if one of its steps was undone since", async () => {
  const visit = kitchenVisit();
  const { sessionId, revision } = await visit.call("cook_plan", { dishes: [soup] });
  const occurredAt = new Date(visit.now() + 5 * 60_000).toISOString();
  const tap = { sessionId, step: "soup/soften", alsoDone: ["soup/wash", "soup/slice"], occurredAt };
  visit.wait(8);
  await visit.call("cook_confirm_step", { step: "soup/slice" });
  await visit.call("cook_undo");
  const before = await statuses(visit);
  const refused = await visit.call("cook_start_step", { ...tap, seenRevision: revision }).catch((error) => error);
  assert.equal([refused.code, await statuses(visit)], ["STALE_REVISION", before]);
  const { timers } = await visit.call("cook_start_step", tap);
  assert.is(Date.parse(timers[0].deadline), Date.parse(occurredAt) + 10 * 60_000);
});

test("long work, and a step that waits for another pan, stay off the card", async () => {
  const steps = [
    onHob("boil", 4, { after: [] }),
    { ...byHand("grate", 3), after: [] },
    { ...byHand("toss", 1), after: ["boil", "grate"] },
  ];
  const visit = kitchenVisit();
  await visit.cook({ dishes: [{ id: "pasta", steps }] });
  const { sessionId } = await visit.call("cook_start_step", { step: "pasta/boil" });
  visit.wait(1);
  assert.not.match((await visit.open(`/cook/${sessionId}`)).text(".now"), "Do the toss");
  const long = await kitchenVisit().cook({ dishes: [{ id: "dough", steps: [byHand("mix", 2), byHand("knead", 10)] }] });
  assert.not.match(long.text(".now"), "Do the knead");
});

test.run();
