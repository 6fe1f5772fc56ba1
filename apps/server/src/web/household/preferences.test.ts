import { test } from "uvu";
import * as assert from "uvu/assert";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

test("everything on the page is saved, and saving it again as shown changes nothing", async () => {
  const { app, call } = testApp();
  const saved = await (await visitor(app)("/preferences")).tap("Save", {
    allergies: ["sesame"],
    allergiesTyped: "Kiwi; citrus",
    diet: ["vegetarian"],
    avoidTyped: "olives",
    cuisinesTyped: "Indian",
    servings: "3",
    budget: "45,50",
    currency: "eur",
    cooks: "2",
    burners: "2",
    microwaves: "0",
    equipment: "Air fryer, 2 wok",
    shelves1: "1",
    ovenMinutes: "7.5",
    dailyMeals: ["dinner", "lunch"],
    dinnerTime: "18:30",
    monday: "30",
    addSides: [],
    units: "metric",
    clock: "12",
    timeZone: "Europe/Berlin",
  });
  assert.is(saved.notice, "Saved.");
  await saved.tap("Save");
  const { prefs, revision } = await call("prefs_get");
  assert.is(revision, 1);
  assert.equal(prefs, {
    diet: ["vegetarian"],
    allergies: ["sesame", "kiwi", "citrus"],
    avoid: ["olives"],
    cuisineBias: ["indian"],
    servings: 3,
    budgetCents: 4550,
    currency: "EUR",
    timeZone: "Europe/Berlin",
    units: "metric",
    clock: "12",
    dailyMeals: ["lunch", "dinner"],
    mealTimes: { dinner: "18:30" },
    dinnerMinutes: { monday: 30 },
    addSides: false,
    kitchen: {
      cooks: 2,
      equipment: { burner: 2, microwave: 0, "air fryer": 1, wok: 2 },
      ovens: [
        { shelves: 2, celsius: null },
        { shelves: 1, celsius: null },
      ],
      ovenChangeSeconds: 450,
    },
  });
});

test("emptied fields are unset, and an unknown diet is warned of for as long as it stands", async () => {
  const { app, call } = testApp();
  const open = visitor(app);
  await call("prefs_set", { servings: 2, budgetCents: 100 });
  const saved = await (await open("/preferences")).tap("Save", {
    servings: "",
    budget: "",
    shelves0: "0",
    dietTyped: "keto",
  });
  assert.match(saved.notice, "does not know keto");
  assert.match((await open("/preferences")).text(".notice"), "does not know keto");
  const { prefs } = await call("prefs_get");
  assert.equal([prefs.servings, prefs.budgetCents, prefs.kitchen.ovens], [null, null, []]);
});

test("a bad figure keeps what was typed, and a stale page cannot wipe out a new allergy", async () => {
  const { app, call } = testApp();
  const page = await visitor(app)("/preferences");
  const refused = await page.tap("Save", { burners: "2.5", avoidTyped: "olives" });
  assert.match(refused.notice, "burners must be a whole number");
  assert.is(refused.document.querySelector("[name=avoidTyped]").getAttribute("value"), "olives");
  await call("prefs_set", { allergies: ["peanuts"] });
  const stale = await page.tap("Save");
  assert.match(stale.notice, "changed on another device");
  await stale.tap("Save");
  assert.equal((await call("prefs_get")).prefs.allergies, ["peanuts"]);
});

test("appliances that are left as shown stay unsaid, and unticking one says which there are", async () => {
  const { app, call } = testApp();
  const save = async (values) => {
    await (await visitor(app)("/preferences")).tap("Save", values);
    return (await call("prefs_get")).prefs.kitchen.equipment;
  };
  assert.equal(await save(), { burner: 4, microwave: 1 });
  const said = await save({ appliance: ["air fryer", "grill"], equipment: "2 air fryers" });
  assert.equal([said["air fryer"], said.grill, said["slow cooker"]], [2, 1, 0]);
  assert.equal(await save(), said);
  assert.is((await save({ appliance: ["grill"] }))["air fryer"], 0);
});

test.run();
