import { test } from "uvu";
import * as assert from "uvu/assert";
import { kitchenVisit } from "../testing/cook.ts";

test("a form that another device overtook keeps what was typed, and shows what it would replace", async () => {
  const { open, call } = kitchenVisit();
  const spinach = (quantity) => call("pantry_upsert", { items: [{ name: "spinach", quantity, unit: "g" }] });
  await spinach(200);
  const form = await open("/pantry/item?food=spinach");
  const amount = form.document.querySelector("input[value='200']").getAttribute("name");
  await spinach(450);

  const refused = await form.tap("Save", { [amount]: "150" });
  assert.match(refused.notice, "changed on another device");
  assert.is(refused.text(".saved"), "Saved now: 450");
  const saved = await refused.tap("Save");
  assert.is(saved.text(".saved"), "");
  assert.is((await call("pantry_query")).items[0].quantity, 150);
});

test.run();
