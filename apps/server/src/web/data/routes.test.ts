import { test } from "uvu";
import * as assert from "uvu/assert";
import { guardedApp } from "../../testing/guarded.ts";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

async function stocked() {
  const kitchen = testApp();
  await kitchen.call("pantry_upsert", { items: [{ name: "saffron", quantity: 2, unit: "g" }] });
  await kitchen.call("prefs_set", { allergies: ["sesame"], householdId: "next door" });
  return {
    ...kitchen,
    open: visitor(kitchen.app),
    eventsOf: (household) => kitchen.service.log.holdings(household).events,
  };
}

test("the download is this household's whole export, however long, and loads elsewhere", async () => {
  const { open, call } = await stocked();
  for (let task = 0; task < 100; task++) await call("create_task", { title: "Pack", steps: ["Tent ".repeat(190)] });
  const page = await (await open("/more")).follow("Your data");
  assert.match(page.text(), "101 recorded changes");
  const { html: file, headers } = await page.follow("Download");
  assert.is(headers.get("Content-Disposition"), 'attachment; filename="potwatch-2027-03-05.jsonl"');
  assert.not.match(file, "sesame");
  const elsewhere = testApp();
  elsewhere.service.log.loadExport(file.split("\n"));
  assert.equal(await elsewhere.call("pantry_query"), await call("pantry_query"));
});

test("nothing is erased until the word is typed, and then only this household", async () => {
  const { open, eventsOf } = await stocked();
  const refused = await (await open("/data")).tap("Erase everything", { confirmation: "yes" });
  assert.match(refused.notice, "Nothing was erased");
  assert.is(eventsOf("home"), 1);
  const erased = await refused.tap("Erase everything", { confirmation: "Erase " });
  assert.match(erased.notice, "was erased");
  assert.match(erased.text(), "nothing to export");
  assert.equal([eventsOf("home"), eventsOf("next door")], [0, 1]);
});

test("a form left open while the browser moved to another household erases neither", async () => {
  const { open, eventsOf } = await stocked();
  const page = await open("/data");
  await open("/data?householdId=next%20door");
  await page.tap("Erase everything", { confirmation: "erase" });
  assert.equal([eventsOf("home"), eventsOf("next door")], [1, 1]);
});

test("a script can export its household, and only a device erase it, which ends the access of both", async () => {
  const { call, script, device, service } = guardedApp();
  await call("prefs_set", { allergies: ["sesame"], householdId: "ours" });
  await call("prefs_set", { allergies: ["celery"], householdId: "theirs" });
  const [token, phone, neighbour] = [script("ours"), await device("ours"), script("theirs")];
  const file = await (await token.request("/data/export?householdId=theirs")).text();
  assert.equal([file.includes("sesame"), file.includes("celery")], [true, false]);

  const fields = { household: "ours", confirmation: "erase" };
  await token.form("/data/erase", fields);
  assert.is(service.log.holdings("ours").events, 1);
  const { headers } = await phone.form("/data/erase", fields);
  assert.equal([headers.get("Location"), headers.get("Clear-Site-Data")], ["/sign-in", '"storage"']);
  assert.is(service.log.holdings("ours").events, 0);
  for (const gone of [token, phone]) assert.is((await gone.request("/data")).status, 401);
  assert.is((await neighbour.request("/data")).status, 200);
});

test.run();
