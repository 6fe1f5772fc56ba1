import { test } from "uvu";
import * as assert from "uvu/assert";
import { kitchenVisit } from "../testing/cook.ts";

test("a cook sets a pace, sees it, and resets it", async () => {
  const { open } = kitchenVisit();
  const empty = await (await open("/more")).follow("Your pace");
  assert.match(empty.text("#cooks"), "Nothing yet");
  const own = await empty.tap("Set the pace", { factor: "1.25" });
  const both = await own.tap("Set the pace", { factor: "0.85", cook: "<Kit>" });
  assert.match(both.text("#cooks"), "You take 25% longer than recipes say over handwork, as you set it.");
  const reset = await both.tap("Reset: your pace");
  assert.not.match(reset.text("#cooks"), "You take");
  assert.match(reset.text("#cooks"), "<Kit> takes 15% less time than recipes say");
  assert.match((await reset.tap("Reset everything")).text("#cooks"), "Nothing yet");
});

test.run();
