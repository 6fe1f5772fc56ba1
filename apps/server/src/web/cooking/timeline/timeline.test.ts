import { test } from "uvu";
import * as assert from "uvu/assert";
import { kitchenVisit } from "../../testing/cook.ts";

const step = (id, minutes, more) => ({ id, text: `${id} it`, seconds: minutes * 60, handsOnSeconds: 60, ...more });

test("every cook, burner and oven has a lane, and two trays in one oven lie side by side", async () => {
  const { cook } = kitchenVisit();
  const dishes = [
    { id: "a", title: "A", steps: [step("boil", 30, { uses: ["burner"] }), step("bake", 20, { ovenCelsius: 180 })] },
    { id: "b", title: "B", steps: [step("stew", 30, { uses: ["burner"] }), step("roast", 20, { ovenCelsius: 180 })] },
  ];
  const timeline = await (await cook({ dishes, kitchen: { cookNames: ["Ada", "Sam"] } })).follow("Timeline");
  assert.is(timeline.text(".lane-name"), "Ada | Sam | Burner 1 | Burner 2 | Oven");
  const oven = [...timeline.document.querySelectorAll(".lane")].at(-1);
  assert.equal(
    [...oven.children].map((track) => track.querySelectorAll(".bar").length),
    [1, 1],
  );
  const rows = [...timeline.document.querySelectorAll(".rows li")];
  const begun = rows.flatMap((row) => [...row.querySelectorAll(".rails .first")]);
  assert.is(begun.length, 8, "each step begins a bar on its cook's rail, and one on its burner's or shelf's");
});

test("a night's soak splits the timeline in two, and the night is left out of it", async () => {
  const { cook } = kitchenVisit();
  const steps = [step("soak", 900), step("simmer", 60, { uses: ["burner"], after: [{ step: "soak" }] })];
  const stove = await cook({ dishes: [{ id: "beans", title: "Beans", steps }], serveAt: "2027-03-06T13:00:00Z" });
  const timeline = await stove.follow("Timeline");
  assert.match(timeline.text(".sitting h2"), /^Today .* \| Tomorrow /);
  assert.match(timeline.text(".rows li"), /soak it.*22:30 Sleep until 07:00.*simmer it.*13:00 Serve: Beans/);
});

test.run();
