import { test } from "uvu";
import * as assert from "uvu/assert";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

function home() {
  const kitchen = testApp();
  return { ...kitchen, open: visitor(kitchen.app) };
}

test("the list follows the plan, takes lines by hand, and what is ticked off is put away", async () => {
  const { open, call } = home();
  await call("meal_change", { date: "2027-03-05", action: "swap", recipeId: "pantry-bowl" });
  const built = await open("/shopping");
  assert.match(built.text(".tick"), /white riceFor Pantry bowl/);
  const ticked = await (await built.tap("Add", { line: "3 limes" })).tap("3 limes");
  assert.is(ticked.text("[aria-pressed=true]"), "3 limes");
  assert.not.match(ticked.text("textarea"), "limes");
  const retaken = await (await ticked.tap("3 limes")).tap("3 limes");
  assert.not.match((await retaken.tap("Put 1 thing in the pantry")).text(".tick"), "limes");
  assert.match((await open("/pantry")).text(), "Limes3");
});

test("one tap drafts a cart, which is confirmed, cancelled, drafted again and put away", async () => {
  const { open, call } = home();
  const draft = await (await open("/meals")).tap("Plan, list and draft", { days: "2" });
  assert.match(draft.text(), /Draft.*places no order and moves no money/);
  const cancelled = await (await draft.tap("Confirm")).tap("Cancel");
  assert.match(cancelled.text(), "No cart is open");
  await (await (await cancelled.tap("Price the shopping list")).tap("Confirm")).tap("Bought");
  assert.ok((await call("pantry_query")).items.length > 5);
  assert.match((await open("/shopping")).text(), "Nothing to buy");
});

test("the cart names what the shop lacks", async () => {
  const { open } = home();
  await (await open("/shopping")).tap("Add", { line: "2 sponges" });
  assert.match(
    (await (await open("/cart")).tap("Price the shopping list")).text(".notice"),
    "not in the total: 2 sponges",
  );
});

test("a household loads its shop's prices, finds a product, and is told when the cart is too dear", async () => {
  const { open, call } = home();
  const shop = await (await open("/prices")).tap("Import", { rows: "name;price\nLeeks 500 g;1,99\nTahini 300 g;3,50" });
  assert.match((await shop.follow("Produce")).text(".list"), "Leeks 500 g$1.99");
  await call("prefs_set", { allergies: ["sesame"], budgetCents: 100 });
  assert.match(
    (await (await shop.tap("Search", { q: "tahni" })).follow("Tahini")).text(),
    "Breaks the allergy to sesame",
  );
  await (await (await shop.tap("Search", { q: "leek" })).follow("Leeks")).tap("Add to the shopping list");
  assert.match((await (await open("/cart")).tap("Price the shopping list")).notice, "$0.99 over the budget");
  assert.match((await shop.tap("Go back to the sample")).text(), "A sample shop");
  assert.is((await open("/products/leeks-500-g")).status, 404);
});

test("the picture and the page of every card answer, for its own household", async () => {
  const { app, call } = home();
  const householdId = "flat 2/b";
  const { meals, cart } = await call("kitchen_run", { days: 5, householdId });
  for (const { mediaCard } of [...meals, ...cart.lines]) {
    const picture = await app.request(mediaCard.imageUrl);
    assert.equal([picture.status, picture.headers.get("Content-Type")], [200, "image/svg+xml"]);
    assert.match(await picture.text(), /^<svg xmlns=.*<\/svg>$/);
    assert.is((await visitor(app)(mediaCard.detailPageUrl)).text("h1"), mediaCard.title);
  }
  assert.is((await app.request("http://localhost/media/plate-tartan.svg")).status, 404);
});

test.run();
