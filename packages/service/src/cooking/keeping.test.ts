import { recipes } from "@potwatch/fixtures";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, dinner, dish, inOven, minutesFrom, onHob, stepIn, warned } from "./testing/dinner.ts";

const AHEAD = { makeAhead: true };
const SIX_HOURS = 360;
const idsIn = ({ steps }) => steps.filter(({ status }) => status !== "skipped").map(({ id }) => id.split("/")[1]);
const madeAhead = (rest, ...later) =>
  dish("stew", [byHand("chop", 5), onHob("simmer", 40, ["chop"], AHEAD), ...later], rest);
const stew = madeAhead({}, byHand("ladle", 2, ["simmer"]));
const planned = async (food, inMinutes = SIX_HOURS) => (await dinner({ dishes: [food], inMinutes })).planned;

test("a stew that is cooked hours ahead is chilled at once and reheated for dinner, also for more guests", async () => {
  const { planned, change } = await dinner({ dishes: [stew], inMinutes: SIX_HOURS });
  assert.equal(idsIn(planned), ["chop", "simmer", "chill-simmer", "reheat-simmer", "ladle"]);
  const [, simmer, chill, reheat] = planned.steps;
  assert.ok(minutesFrom(simmer.end, chill.start) <= 20 && minutesFrom(reheat.end, planned.serveAt) <= 15);
  assert.equal([chill.label, reheat.label, reheat.targetCelsius], ["Chill stew", "Reheat stew", 74]);
  assert.equal(planned.warnings, []);
  assert.equal(idsIn(await change({ servings: 8 })), idsIn(planned));
});

test("with no time to spare it is not, and a new time for dinner decides again", async () => {
  const { planned, change, inMinutes, call } = await dinner({ dishes: [stew] });
  assert.equal(idsIn(planned), ["chop", "simmer", "ladle"]);
  const later = await change({ serveAt: inMinutes(SIX_HOURS) });
  assert.ok(idsIn(later).includes("reheat-simmer"));
  assert.match(later.lastChange.text, "stew is now made ahead and chilled.");
  assert.equal(idsIn(await change({ serveAt: inMinutes(60) })), idsIn(planned));
  assert.equal(idsIn(await call("cook_undo")), idsIn(later));
});

test("the added steps are the dinner's, and are not doubled when it is planned again", async () => {
  const { planned, call, inMinutes } = await dinner({ dishes: [stew], inMinutes: SIX_HOURS });
  const { sessionId } = planned;
  assert.equal(idsIn(await call("cook_plan", { sessionId, serveAt: inMinutes(SIX_HOURS) })), idsIn(planned));
  assert.equal(idsIn(await call("cook_plan", { sessionId })), ["chop", "simmer", "ladle"]);
});

test("a recipe that reheats is only chilled, and one that chills or is eaten cold gains nothing", async () => {
  assert.equal(idsIn(await planned(madeAhead({}, onHob("warm", 10, ["simmer"])))).slice(2), ["chill-simmer", "warm"]);
  const fridge = byHand("store", 2, ["simmer"], { ...AHEAD, text: "Put it in the fridge." });
  const stored = await planned(madeAhead({}, fridge, onHob("warm", 10, ["store"])));
  assert.equal([idsIn(stored).slice(2), stored.warnings], [["store", "warm"], []]);
  const cold = await planned(madeAhead({ holdSeconds: null }));
  assert.equal(idsIn(cold), ["chop", "simmer"]);
  assert.match(warned(cold, "waiting")[0], /stew will wait 5 hours.*fridge within two hours.*longer\.$/);
});

test("toasted nuts need no fridge", async () => {
  const steps = [onHob("toast", 5, [], { ...AHEAD, ingredients: [0] }), byHand("scatter", 1, ["toast"])];
  const nuts = await planned(dish("nuts", steps, { ingredients: ["50 g almonds"] }));
  assert.equal([idsIn(nuts), nuts.warnings], [["toast", "scatter"], []]);
});

test("no built-in recipe gains a step or a warning by being made a day ahead", async () => {
  for (const { id, steps } of recipes.filter((recipe) => recipe.steps.some(({ makeAhead }) => makeAhead))) {
    const session = await planned(id, 26 * 60);
    const added = idsIn(session).filter((step) => !steps.some((own) => step.replace(/-\d+$/, "") === own.id));
    assert.equal([id, added, warned(session, "waiting")], [id, [], []]);
  }
});

test("browned chicken is never cooled to be finished later", async () => {
  const steps = [onHob("brown", 8, [], { ...AHEAD, ingredients: [0] }), inOven("braise", 45, ["brown"])];
  const session = await planned(dish("braise", steps, { ingredients: ["4 chicken thighs"] }));
  assert.equal(idsIn(session), ["brown", "braise"]);
  assert.ok(minutesFrom(session.steps[0].end, session.steps[1].start) <= 10);
});

test("chicken that waits between oven and grill is spoken of, though its recipe sets no limit", async () => {
  const steps = [inOven("bake", 25), inOven("grill", 4, ["bake"], { heat: "grill" })];
  const { start, confirm, wait, change } = await dinner({ dishes: [dish("chicken", steps)] });
  await start("chicken/bake");
  await change({ busy: { equipment: "oven", minutes: 69 } });
  wait(25);
  const baked = await confirm("chicken/bake");
  const warning =
    "chicken will wait 54 minutes after “Do the bake”. Meat that is not cooked through must not wait: finish it at once. Otherwise cover it, and keep it warm.";
  assert.equal(warned(baked, "waiting"), [warning]);
  assert.match(baked.speech, warning);
  assert.equal(warned(await start("chicken/grill"), "waiting"), []);
});

test("rice has an hour, counted from the heat and not from the last step", async () => {
  const rice = dish("rice", [onHob("boil", 15), byHand("fluff", 2, ["boil"])], { holdSeconds: 7200 });
  const { start, confirm, wait } = await dinner({ dishes: [rice], inMinutes: 90 });
  await start("rice/boil");
  wait(15);
  await confirm("rice/boil");
  wait(30);
  const fluffed = await confirm("rice/fluff");
  assert.is(stepIn(fluffed, "rice/fluff").status, "done");
  assert.match(warned(fluffed, "waiting")[0], /rice will wait 45 minutes to be served.*fridge within an hour.*74 °C/);
});

test.run();
