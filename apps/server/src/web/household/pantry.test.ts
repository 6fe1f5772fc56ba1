import { test } from "uvu";
import * as assert from "uvu/assert";
import { workbook } from "../../../../../packages/household/src/files/testing/workbook.ts";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

function home() {
  const kitchen = testApp();
  return { ...kitchen, open: visitor(kitchen.app) };
}

function upload(open, address, files, fields = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set("back", address);
  for (const [name, content] of Object.entries(files)) body.set(name, new File([content], name));
  return open(address, { method: "POST", body });
}

test("one tap stocks a sample pantry, with what needs using first", async () => {
  const { open, wait } = home();
  assert.match((await (await open("/pantry")).tap("Stock a sample")).text(), /Use soon ?SpinachUse by tomorrow200 g/);
  wait(2 * 24 * 60);
  const later = await open("/pantry");
  assert.match(later.text(), "SpinachExpired yesterday");
  assert.is((await later.tap("Remove what has expired")).notice, "Removed spinach.");
  assert.match((await open("/pantry?q=spinach")).text(), "There is no spinach");
});

test("food is typed as one line, a double tap adds it once, and its name stays text", async () => {
  const { open } = home();
  const form = await open("/pantry");
  await form.tap("Add to the pantry", { line: "1,5 kg Potatoes" });
  const page = await form.tap("Add to the pantry", { line: "1,5 kg Potatoes" });
  assert.match(page.text(), "Potatoes1.5 kg");
  assert.match((await page.tap("Add to the pantry", { line: "rice" })).notice, "one pack is counted of rice");
  const odd = await (await open("/pantry")).tap("Add to the pantry", { line: "<b>salt</b>&co", staple: "on" });
  assert.match(odd.text(), "&coAlways there");
  assert.not.ok(odd.document.querySelector("#content b"));
});

test("several foods are typed at once, and all are added", async () => {
  const { open } = home();
  const add = async (line, more = {}) => (await open("/pantry")).tap("Add to the pantry", { line, ...more });
  assert.match((await add("2 onions, 3 carrots\n1/2 l milk")).text(".list"), /Carrots3.*Onions2.*Milk0.5 l/);
  assert.match((await add("eggs, rice, bread")).notice, "one pack is counted of eggs, rice and bread");
  assert.match((await add("salt and sugar", { staple: "on" })).notice, "salt (always there) and sugar (always there)");
});

test("what was all used is gone, though it had expired or was always there", async () => {
  const { open, call } = home();
  const ham = { name: "ham", quantity: 100, unit: "g", expiresAt: "2020-01-01" };
  await call("pantry_upsert", { items: [ham, { name: "salt", quantity: 0, staple: true }] });
  assert.is((await call("pantry_change", { use: [{ name: "ham", quantity: 40, unit: "g" }] })).items[0].quantity, 60);
  assert.match(
    (await call("pantry_change", { use: [{ name: "salt", quantity: 5, unit: "g" }] })).speech,
    "changes nothing",
  );
  await (await open("/pantry/item?food=ham")).tap("Used it all");
  const page = await (await open("/pantry/item?food=salt")).tap("Used it all");
  assert.is(page.text(".list"), "HamNone left | SaltNone left");
  assert.match((await page.tap("Undo")).text(), "SaltAlways there");
});

test("of two lots of eggs the cook removes one or both, and can take that back", async () => {
  const { open, call } = home();
  const eggs = (quantity, expiresAt) => ({ name: "eggs", quantity, expiresAt });
  const { items } = await call("pantry_upsert", { items: [eggs(2, "2020-01-01"), eggs(6, "2027-03-25")] });
  const one = await (await open("/pantry/item?food=eggs")).tap("Only the 2 that expired");
  assert.equal([one.notice, one.text(".list")], ["Removed 2 eggs. You have 6 eggs.", "EggsUse by 25 March6"]);
  await one.tap("Undo");
  const none = await (await open("/pantry/item?food=eggs")).tap("All of it");
  await call("pantry_change", { add: [{ name: "rice", quantity: 1, unit: "kg" }] });
  await none.tap("Undo");
  assert.equal((await call("pantry_query", { q: "eggs" })).items, [items[1], items[0]]);

  const again = await (await open("/pantry/item?food=eggs")).tap("All of it");
  await call("pantry_change", { add: [eggs(12)] });
  assert.match((await again.tap("Undo")).notice, "changed on another device");
});

test("a food is saved after another has changed, but not after it has changed itself", async () => {
  const { open, call } = home();
  const stock = (name, quantity) => call("pantry_upsert", { items: [{ name, quantity }] });
  await stock("eggs", 6);
  const [first, second] = [await open("/pantry/item?food=eggs"), await open("/pantry/item?food=eggs")];
  await stock("lemons", 2);
  assert.match((await first.tap("Save", { quantity0: "4" })).notice, "You have 4 eggs");
  assert.match((await second.tap("Save", { quantity0: "5" })).notice, "changed on another device");
  assert.match(
    (await call("pantry_query", { q: "eggs, jam and lemons" })).speech,
    "4 eggs and 2 lemons. There is no jam",
  );
});

test("a food's lots are corrected, marked as low, bought again, used up and removed", async () => {
  const { open, call } = home();
  const milk = (quantity, expiresAt) => ({ name: "milk", quantity, unit: "l", expiresAt });
  await call("pantry_upsert", { items: [milk(1, "2027-03-20T12:00:00Z"), milk(2, "2027-03-25")] });
  const item = async () => (await open("/pantry")).follow("Milk");

  assert.match(
    (await (await item()).tap("Save", { quantity0: "1/2", useBy1: "2027-03-26", lowAt: "3" })).text(),
    "Low",
  );
  const { items } = await call("pantry_query");
  assert.equal(
    items.map(({ quantity, expiresAt }) => [quantity, expiresAt]),
    [
      [0.5, "2027-03-20T12:00:00Z"],
      [2, "2027-03-26"],
    ],
  );
  await (await item()).tap("Add to the shopping list");
  assert.match((await open("/shopping")).text(), "milk");
  assert.match((await (await item()).tap("Used it all")).text(), "None left");
  assert.match((await (await item()).tap("All of it")).text(), "The pantry is empty");
  assert.is((await open("/pantry/item?food=milk")).status, 404);
});

test("a spreadsheet's file is imported whatever its encoding, and the export reads back", async () => {
  const { open, app, call } = home();
  const text = "Name;Menge;Einheit;MHD\r\nCrème fraîche;0,25;l;19.03.2027\r\n";
  for (const file of [Buffer.from(text, "latin1"), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    const page = await upload(open, "/pantry/import", { file });
    assert.equal([page.notice, page.text(".list")], ["Stocked 1 item.", "Crème fraîcheUse by 19 March0.25 l"]);
  }
  const exported = await (await app.request("http://localhost/pantry.csv")).text();
  assert.equal(
    (await call("pantry_import", { text: exported, householdId: "other" })).items,
    (await call("pantry_query")).items,
  );
});

test("pasted rows with an ambiguous date are kept in the form until the cook says which it is", async () => {
  const rows = "\tname\tqty\tuse by\n\tmilk\t1 l\t04/05/2027";
  const refused = await (await home().open("/pantry/import")).tap("Import", { rows });
  assert.match(refused.notice, "may have the day or the month first");
  assert.match((await refused.tap("Import", { dateOrder: "month-first" })).text(), "Use by 5 April");
});

test("a workbook is imported, and the cook says which sheet when it has several", async () => {
  const { open, call } = home();
  const sheet = (name) => [
    ["Name", "Count", "Size"],
    [name, 1, "500g"],
  ];
  const file = workbook({ May: sheet("Rice"), June: sheet("Couscous") });
  assert.match((await upload(open, "/pantry/import", { file })).notice, "Say which to read");
  assert.is((await upload(open, "/pantry/import", { file }, { sheets: "June" })).text(".list"), "Couscous500 g");
  const { imported } = await call("pantry_import", { workbook: Buffer.from(file).toString("base64"), sheets: ["May"] });
  assert.is(imported, 1);
});

test("a damaged workbook, an empty file and a huge one each say what to do, and Grocy's two files are read", async () => {
  const { open } = home();
  assert.match((await upload(open, "/pantry/import", { file: "PK\x03\x04\x14\x00\x06\x00\x08" })).notice, "damaged");
  assert.match((await upload(open, "/pantry/import", { file: "" })).notice, "not empty");
  assert.match((await upload(open, "/pantry/import", { file: "x".repeat(2_100_000) })).text(), "larger than 2 MB");
  const file = JSON.stringify([{ amount: 750, product: { name: "Rice", qu_id_stock: 5 } }]);
  assert.match(
    (await upload(open, "/pantry/import", { file, grocyUnits: '[{"id":5,"name":"g"}]' })).text(),
    "Rice750 g",
  );
});

test.run();
