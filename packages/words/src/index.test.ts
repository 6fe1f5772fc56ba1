import { test } from "uvu";
import * as assert from "uvu/assert";
import { capitalised, counted, listed, shortened } from "./index.ts";

test("a noun agrees with the figure that is shown", () => {
  const said = [0, 1, 1.02, 1.5, 1200].map((count) => counted(count, "hour"));
  assert.equal(said, ["0 hours", "1 hour", "1 hour", "1.5 hours", "1,200 hours"]);
  assert.is(counted(2, "person", "people"), "2 people");
});

test("a long list is cut short, and never hides a single name behind a count", () => {
  const foods = ["rice", "eggs", "leeks", "salt"];
  const said = [0, 1, 2, 3, 4].map((count) => listed(foods.slice(0, count)));
  assert.equal(said, ["", "rice", "rice and eggs", "rice, eggs and leeks", "rice, eggs and 2 more"]);
  assert.is(listed(new Set([...foods, "rice"]), 4), "rice, eggs, leeks and salt");
});

test("only the first letter is raised", () => {
  assert.equal(["éclairs in BBQ sauce", ""].map(capitalised), ["Éclairs in BBQ sauce", ""]);
});

test("a text is shortened between characters, and only if it is too long", () => {
  assert.equal([shortened("🍅🍅🍅", 2), shortened("🍅🍅", 2)], ["🍅🍅…", "🍅🍅"]);
});

test.run();
