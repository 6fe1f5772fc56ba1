import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTest } from "../../testing/browser.ts";
import { testApp } from "../../testing/server.ts";
import { tap, unfold, withKitchen } from "../testing/device.ts";
import { visitor } from "../testing/visitor.ts";

async function typed(line) {
  const kitchen = testApp();
  const open = visitor(kitchen.app);
  return { ...kitchen, open, page: await (await open("/shopping")).tap("Add", { line }) };
}

const lines = (page) => page.text(".tick strong").split(" | ").sort();
const press = (page, label) => {
  const button = page.document.querySelector(`[aria-label="${label}"]`);
  return page.send(button.closest("form"), {}, button);
};

test("several things are added at once, each with the words that were typed", async () => {
  const { page } = await typed("eggs, milk, bread");
  assert.equal([lines(page), page.notice], [["bread", "eggs", "milk"], "Added eggs, milk and bread."]);
  const more = await typed("pasta, pasta (gluten free); yogurt, dairy-free; half and half; tea (the blue box)");
  assert.equal(lines(more.page), [
    "dairy-free yogurt",
    "gluten-free pasta",
    "half and half",
    "pasta",
    "tea (the blue box)",
  ]);
  assert.is((await page.tap("Add", { line: ", ," })).notice, "Name the thing to buy.");
});

test("an allergen is warned of as it is typed, even in a remark, and soap is not", async () => {
  const { page, call } = await typed("leeks");
  await call("prefs_set", { allergies: ["peanuts"] });
  const soaped = await page.tap("Add", { line: "soap" });
  assert.equal([soaped.notice, soaped.text(".use-by")], ["Added soap.", ""]);
  const oiled = await soaped.tap("Add", { line: "oil (peanut)" });
  for (const text of [oiled.notice, oiled.text(".use-by"), oiled.text("textarea")])
    assert.match(text, "breaks the allergy");
});

test("one of two lines of rice is ticked, removed and brought back", async () => {
  const { page } = await typed("500 g rice, 1 bag rice");
  const ticked = await page.tap("1 bag rice");
  assert.is(ticked.text("[aria-pressed=true]"), "1 bag rice");
  const shorter = await press(ticked, "Remove 500 g rice");
  assert.equal(lines(shorter), ["1 bag rice"]);
  assert.equal(lines(await shorter.tap("Bring back")), ["1 bag rice", "500 g rice"]);
});

test("aisles are ordered, a food is moved, and two names are joined, and each is taken back", async () => {
  const { page, open } = await typed("2 leeks, 200 g quark, 100 g topfen");
  const list = async () => (await open("/shopping")).text(".food-group :is(h2, strong)");
  const usual = await list();
  let aisles = await (await page.follow("Aisles and names")).tap("Move it", { name: "quark", aisle: "frozen" });
  aisles = await aisles.tap("Join them", { name: "topfen", as: "quark" });
  aisles = await press(aisles, "Move frozen to the start");
  assert.is(await list(), "Frozen | 300 g quark | Produce | 2 leeks");
  aisles = await press(aisles, "Move frozen later");
  assert.match(aisles.text("ol li"), /^Produce \| Frozen \| Bakery/);
  await (await (await aisles.tap("Take back")).tap("Take back")).tap("Back to the usual order");
  assert.is(await list(), usual);
});

test("amounts and dates are checked on the way into the pantry, and it is undone", async () => {
  const { page, call } = await typed("6 eggs, soap");
  const form = await (await (await page.tap("6 eggs")).tap("soap")).follow("Check amounts");
  assert.match(form.text(), "Not food, so only taken off the list: soap.");
  assert.match((await form.tap("Put it in", { "quantity eggs|": "lots" })).notice, "The amount must be a number");
  const done = await form.tap("Put it in", { "quantity eggs|": "10", "useBy eggs|": "2027-03-20" });
  const stock = async () => (await call("pantry_query")).items.map(({ quantity, expiresAt }) => [quantity, expiresAt]);
  assert.equal(await stock(), [[10, "2027-03-20"]]);
  assert.equal([lines(await done.tap("Undo")), await stock()], [["6 eggs", "soap"], []]);
});

test("the list is saved as text, and as a table in which no cell is a formula", async () => {
  const { app, call } = await typed("2 leeks");
  await call("shop_list_change", { add: [{ name: '=HYPERLINK("x")' }] });
  const file = async (name) => (await app.request(`http://localhost/${name}`)).text();
  assert.match(await file("shopping.txt"), /^Produce\n- 2 leeks\n/);
  const table = await file("shopping.csv");
  assert.match(table, "produce,2 leeks,leeks,2,,,,no\r\n");
  assert.match(table, `"'=HYPERLINK(""x"")","'=HYPERLINK(""x"")"`);
});

const FOODS = ["apples", "carrots", "leeks", "lemons", "onions", "butter", "milk", "soap"];

browserTest(test, "two people shop from one list, one of them with no signal, and put it away", (browser) =>
  withKitchen(browser, async ({ call, device, killAndRestart }) => {
    await call("shop_list_change", { add: FOODS.map((name) => ({ name, quantity: 2 })) });
    const [one, other] = [await device(), await device()];
    for (const phone of [one, other]) await phone.goto("/shopping");
    const see = (phone, text) => phone.getByText(text).first().waitFor();
    const line = (phone, food) => phone.locator(".tick", { hasText: food });
    const struck = (phone) => phone.locator(".tick[aria-pressed=true]").count();
    const isKept = () =>
      navigator.serviceWorker.ready.then(
        () => navigator.serviceWorker.controller && caches.match("/shopping").then(Boolean),
      );
    for (let tries = 0; tries < 20 && !(await other.evaluate(isKept)); tries++) await other.reload();

    // Fingers wait for nothing, so these taps land where the lines were, however the page has moved.
    await line(one, "leeks").evaluate((middle) => middle.scrollIntoView({ block: "center" }));
    const boxes = await Promise.all(FOODS.slice(0, 5).map((food) => line(one, food).boundingBox()));
    for (const { x, y } of boxes) await one.touchscreen.tap(x + 60, y + 25);
    assert.is(await struck(one), 5);
    await see(other, "5 of 8 ticked off");

    await other.context().setOffline(true);
    for (const food of ["butter", "butter", "apples", "soap"]) await line(other, food).tap();
    await see(other, "3 to go. 3 taps are waiting.");
    await line(one, "milk").tap();
    await see(one, "6 of 8 ticked off");
    await killAndRestart(async () => {
      await other.context().setOffline(false);
      await other.reload();
      await see(other, "3 taps are waiting.");
      assert.is(await line(other, "soap").getAttribute("aria-pressed"), "true");
    });
    await one.locator(".tick[aria-pressed=true]", { hasText: "soap" }).waitFor();
    await other.locator(".tick[aria-pressed=true]", { hasText: "milk" }).waitFor();

    await one.emulateMedia({ media: "print" });
    assert.equal(await one.locator(":is(.tick strong, input, .button):visible").allTextContents(), [
      "2 apples",
      "2 butter",
    ]);
    await one.emulateMedia({ media: "screen" });
    await one.context().grantPermissions(["clipboard-read"]);
    await unfold(one, "Share");
    await one.getByRole("button", { name: "Copy" }).click();
    assert.match(await one.evaluate(() => navigator.clipboard.readText()), /^Produce\n- 2 apples\n/);

    await line(one, "butter").tap();
    await tap(one, /^Put \d things in the pantry/);
    await see(other, "0 of 1 ticked off");
    assert.equal(
      (await call("pantry_query")).items.map(({ name }) => name),
      ["butter", "carrots", "leeks", "lemons", "milk", "onions"],
    );
  }),
);

test.run();
