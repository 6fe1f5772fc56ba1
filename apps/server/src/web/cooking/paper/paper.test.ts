import { test } from "uvu";
import * as assert from "uvu/assert";
import { kitchenVisit } from "../../testing/cook.ts";

const unfolded = (file) => file.html.replaceAll("\r\n ", "");
const valuesOf = (file, name) => unfolded(file).match(new RegExp(`(?<=^${name}:).*`, "gm")) ?? [];

test("the timetable has every step, the oven's settings and one list, and a helper gets a sheet of their own", async () => {
  const { open, status } = kitchenVisit();
  const sheet = await (await (await open("/")).tap("Rehearse Roast")).follow("Print");
  const { steps } = await status();
  for (const { text } of steps) assert.match(sheet.text(".sheet"), text);
  assert.match(sheet.text(".sheet h1"), "Rehearsal: Saturday 6 March, for 12");
  assert.match(sheet.text(".oven"), /Set the oven to 220 °C.*Switch the oven off/);
  assert.is(sheet.text(".sheet-ingredients li").match(/ butter( \||$)/g).length, 1);

  const helpers = await sheet.follow("Helper");
  const own = steps.filter(({ cook, endCook }) => cook === "Helper" || endCook === "Helper");
  assert.is(helpers.document.querySelectorAll(".who").length, own.length);
  const summaries = valuesOf(await helpers.follow("Calendar file"), "SUMMARY");
  assert.ok(summaries.some((each) => each.startsWith("Rehearsal: Helper: ")));
  assert.not.ok(summaries.some((each) => each.startsWith("Rehearsal: You: ")));
});

test("the calendar file has each moment to start, and a later file moves the same entries", async () => {
  const { cook, call, status, inMinutes } = kitchenVisit();
  const odd = { id: "odd", title: "Salt; pepper,\nEND:VEVENT", steps: [{ id: "mix", text: "Mix", seconds: 60 }] };
  const stove = await cook({ dishes: ["pantry-bowl", odd], serveAt: inMinutes(120) });
  const first = await stove.follow("Calendar");
  assert.match(first.headers.get("Content-Type"), "text/calendar");
  const { steps, serveAt } = await status();
  const moments = [...steps.map(({ start }) => start), serveAt].map((at) => at.replace(/[-:]|\.\d+/g, ""));
  assert.equal(valuesOf(first, "DTSTART"), moments);
  assert.is(valuesOf(first, "END").filter((part) => part === "VEVENT").length, moments.length);
  assert.is(valuesOf(first, "TRIGGER").length, 1, "only the first moment rings");

  await call("cook_change", { serveAt: inMinutes(180) });
  const second = await stove.follow("Calendar");
  assert.equal(valuesOf(second, "UID").sort(), valuesOf(first, "UID").sort());
  assert.is(valuesOf(second, "DTSTART").at(-1), "20270305T200000Z");
});

test.run();
