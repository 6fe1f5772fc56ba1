import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, dinner, dish, stepIn, warned } from "./testing/dinner.ts";

const couscous = (quantity, rest) => [{ name: "Couscous", quantity, unit: "g", ...rest }];
const swapsIn = (session) => session.dishes.flatMap(({ substitutes }) => substitutes.map((swap) => swap.with));

async function interrupted({ before = async () => {}, ...input } = {}) {
  const kitchen = await dinner({ dishes: ["pantry-bowl"], inMinutes: 46, pantry: couscous(500), ...input });
  await before(kitchen);
  await kitchen.call("cook_pause");
  kitchen.wait(25);
  return { ...kitchen, back: await kitchen.call("cook_resume") };
}

test("couscous replaces the rice when that saves dinner, and the journal says why", async () => {
  const kitchen = await interrupted();
  assert.equal(swapsIn(kitchen.planned), []);
  assert.equal(swapsIn(kitchen.back), ["couscous"]);
  assert.is(stepIn(kitchen.back, "pantry-bowl/rinse").status, "skipped");
  assert.ok(kitchen.back.steps.some(({ amounts }) => amounts.includes("150 g couscous")));
  assert.match(
    (await kitchen.journal("substitution"))[0],
    /^Swapped white rice for couscous: it saves \d+ minutes\. Without it dinner would be \d+ minutes late\./,
  );
  assert.match(
    (await kitchen.refusal("cook_start_step", { step: "pantry-bowl/rinse" })).message,
    "no longer part of this dinner",
  );
});

for (const [reason, input] of Object.entries({
  "the rice is begun": { before: (kitchen) => kitchen.confirm("pantry-bowl/rinse") },
  "the pantry is short": { pantry: couscous(40) },
  "the couscous has expired": { pantry: couscous(500, { expiresAt: "2026-01-01" }) },
  "someone is allergic to wheat": { prefs: { allergies: ["Wheat"] } },
  "someone eats no gluten": { prefs: { diet: ["gluten-free"] } },
  "someone dislikes couscous": { prefs: { avoid: ["couscous"] } },
  "dinner is on time anyway": { inMinutes: 120 },
  "another dish holds dinner up": {
    dishes: ["pantry-bowl", dish("slow", [byHand("wait", 90, [], { handsOnSeconds: 0 })])],
  },
})) {
  test(`there is no swap when ${reason}`, async () => {
    const { back } = await interrupted(input);
    assert.equal(swapsIn(back), []);
    assert.is.not(stepIn(back, "pantry-bowl/simmer").status, "skipped");
  });
}

test("a first plan is the meal that was asked for, and the swap is offered", async () => {
  const kitchen = await dinner({ dishes: ["pantry-bowl"], inMinutes: 25, pantry: couscous(500) });
  const offer = kitchen.planned.offers.find(({ kind }) => kind === "substitute");
  assert.match(offer.text, "Using couscous in place of white rice saves");
  assert.equal(swapsIn(await kitchen.choose(offer)), ["couscous"]);
});

test("a change of pantry or preferences has the substitutes judged again", async () => {
  const kitchen = await interrupted({ pantry: couscous(40) });
  await kitchen.call("pantry_upsert", { items: couscous(500) });
  assert.equal(swapsIn(await kitchen.status()), ["couscous"]);
  await kitchen.call("prefs_set", { allergies: ["wheat"] });
  const session = await kitchen.status();
  assert.equal(swapsIn(session), []);
  assert.is(stepIn(session, "pantry-bowl/rinse").status, "ready");
  assert.match((await kitchen.journal("substitution")).at(-1), "someone is allergic to wheat");
});

test("a substitute that is already cooking stays, with a warning", async () => {
  const kitchen = await interrupted();
  await kitchen.start("pantry-bowl/couscous-soak", { earlier: "done" });
  await kitchen.call("prefs_set", { allergies: ["wheat"] });
  assert.match(warned(await kitchen.status(), "allergy")[0], "Allergy warning for wheat: Pantry bowl has couscous.");
});

test("the cook can go back to the rice, and is not overruled", async () => {
  const kitchen = await interrupted();
  assert.equal(swapsIn(await kitchen.call("cook_substitute", { ingredient: "couscous", with: "rice" })), []);
  assert.equal(swapsIn(await kitchen.change({ equipment: { burner: 3 } })), []);
});

test("the cook's own choice needs no stock, and only an allergy stops it", async () => {
  const kitchen = await dinner({ dishes: ["pantry-bowl"], prefs: { allergies: ["sesame"] } });
  const swapped = await kitchen.call("cook_substitute", { ingredient: "zucchini", with: "kohlrabi" });
  assert.match(swapped.dishes[0].substitutes[0].note, "does not know this swap");
  assert.is(
    (await kitchen.refusal("cook_substitute", { ingredient: "olive oil", with: "tahini" })).code,
    "ALLERGEN_CONFLICT",
  );
  assert.match(
    (await kitchen.refusal("cook_substitute", { ingredient: "saffron", with: "turmeric" })).message,
    'no ingredient "saffron"',
  );
});

test("a missing ingredient is replaced from the pantry, or else named", async () => {
  const stocked = await dinner({ dishes: ["pantry-bowl"], pantry: couscous(500) });
  assert.match(
    (await stocked.change({ missingIngredient: "rice" })).speech,
    "Out of white rice. Swapped white rice for couscous",
  );
  const bare = await dinner({ dishes: ["pantry-bowl"] });
  assert.match((await bare.change({ missingIngredient: "rice" })).speech, "There is no white rice for Pantry bowl.");
  const rice = (await bare.call("cook_ingredients")).ingredients.find(({ name }) => name === "white rice");
  assert.ok(rice.missing && rice.substitutes.some(({ name }) => name === "couscous"));
});

test("serving takes the substitute from stock, undo puts it back, and a rehearsal takes nothing", async () => {
  const grams = async (kitchen) => (await kitchen.call("pantry_query", { q: "couscous" })).items[0].quantity;
  const kitchen = await interrupted();
  await kitchen.call("cook_end", { outcome: "served" });
  assert.is(await grams(kitchen), 350);
  await kitchen.call("cook_undo");
  assert.is(await grams(kitchen), 500);
  const rehearsal = await interrupted({ rehearsal: true });
  await rehearsal.call("cook_end", { outcome: "served" });
  assert.is(await grams(rehearsal), 500);
});

test("a rehearsal can pretend to have stock", async () => {
  const { back } = await interrupted({ pantry: undefined, rehearsal: true, pretendStock: couscous(500) });
  assert.equal(swapsIn(back), ["couscous"]);
});

test("a step that comes back with an undone swap names its own ingredient again", async () => {
  const { call, status } = await dinner({ dishes: ["pantry-bowl"] });
  await call("cook_substitute", { ingredient: "white rice", with: "couscous" });
  await call("prefs_set", { units: "us" });
  await status();
  const { steps } = await call("cook_undo");
  assert.match(steps.find(({ id }) => id === "pantry-bowl/rinse").amounts.join(), "rice");
});

test.run();
