import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, carrots, dinner, dish, stew } from "./testing/dinner.ts";

test("an offer's saving shrinks with the work that is left, and is what taking it saves", async () => {
  const chores = (id) => dish(id, [byHand("a", 5), byHand("b", 5, ["a"])], { holdSeconds: null });
  const kitchen = await dinner({ dishes: [chores("pie"), chores("tart")], inMinutes: 5 });
  const savings = [];
  for (const { id } of kitchen.planned.steps.slice(0, 2)) {
    const seen = await kitchen.status();
    for (const offer of seen.offers) {
      const saved = seen.lateSeconds - (await kitchen.choose(offer)).lateSeconds;
      assert.ok(saved >= offer.savesSeconds, `${offer.text} It saved ${saved} seconds.`);
      await kitchen.call("cook_undo");
    }
    savings.push(seen.offers.find(({ kind }) => kind === "helper").savesSeconds);
    kitchen.wait(5);
    await kitchen.confirm(id);
  }
  assert.equal(savings, [600, 300]);
});

test("an offer stands however far dinner slides, for as long as it is true", async () => {
  const kitchen = await dinner({ dishes: [stew, carrots], inMinutes: 25 });
  kitchen.wait(20);
  const { offers, lateSeconds } = await kitchen.status();
  const drop = offers.find(({ kind }) => kind === "drop");
  assert.is(lateSeconds - (await kitchen.choose(drop)).lateSeconds, drop.savesSeconds);
});

async function burntGravy() {
  const kitchen = await dinner({ dishes: ["gravy"], pantry: [{ name: "chicken wings", quantity: 5000, unit: "g" }] });
  const [{ quantity }] = (await kitchen.call("cook_ingredients")).ingredients.filter(({ name }) => /wing/.test(name));
  kitchen.wait(150);
  await kitchen.start("gravy/thicken", { earlier: "done" });
  const burnt = await kitchen.call("cook_redo", { step: "gravy/thicken" });
  const timesUsed = async () => {
    await kitchen.call("cook_end", { outcome: "served" });
    return (5000 - (await kitchen.call("pantry_query", { q: "wings" })).items[0].quantity) / quantity;
  };
  return { ...kitchen, offer: burnt.offers.find(({ kind }) => kind === "keep"), timesUsed };
}

test("stock that is kept after a redo is counted once, and stock that is made again twice", async () => {
  const [offered, ticked, remade, undone] = [
    await burntGravy(),
    await burntGravy(),
    await burntGravy(),
    await burntGravy(),
  ];
  assert.match((await offered.choose(offered.offer)).speech, "Using what is left from");
  await ticked.confirm("gravy/chill", { earlier: "done" });
  remade.wait(140);
  await remade.confirm("gravy/chill", { earlier: "done" });
  await undone.choose(undone.offer);
  await undone.call("cook_undo");
  const counts = [];
  for (const kitchen of [offered, ticked, remade, undone]) counts.push(await kitchen.timesUsed());
  assert.equal(counts, [1, 1, 2, 2]);
});

test.run();
