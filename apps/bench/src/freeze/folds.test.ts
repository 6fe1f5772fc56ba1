import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratchFolder } from "../crash/built.ts";
import { assertWhole } from "../crash/commands.ts";
import { released } from "./files.ts";
import { foldsIn } from "./folds.ts";
import { openAt } from "./stored-log.ts";

// The release itself wrote these logs and digests. If one differs, the fold is wrong: never write them anew.
const read = (name) => readFileSync(released(name));
const { now, requests, folds } = JSON.parse(read("format-1-dinners.json"));

function opened(bytes) {
  const path = join(scratchFolder(), "potwatch.db");
  writeFileSync(path, bytes);
  return openAt(path, () => Date.parse(now));
}
const dinners = () => opened(brotliDecompressSync(read("format-1-dinners.sqlite.br")));

/** A state may gain fields. */
function foldedOtherwise(service, was) {
  const is = foldsIn(service);
  assert.equal(Object.keys(is).sort(), Object.keys(was).sort());
  return Object.entries(was).flatMap(([stream, fields]) =>
    Object.keys(fields).flatMap((field) => (is[stream][field] === fields[field] ? [] : `${field} of ${stream}`)),
  );
}

test("every type of event folds to the states that the release folded it to", async () => {
  const service = opened(read("format-1.sqlite"));
  assert.equal(foldedOtherwise(service, JSON.parse(read("format-1-folds.json"))), []);
  await service.close();
});

test("so do dinners that went wrong in many ways, at every revision, and after a move to another database", async () => {
  const [service, elsewhere] = [dinners(), openAt(":memory:", Date.now)];
  assertWhole(service);
  assert.equal(foldedOtherwise(service, folds), []);
  const households = new Set(Array.from(service.log.events.streams(), ({ household }) => household));
  for (const household of households) elsewhere.log.loadExport(service.log.export(household));
  assert.equal(foldedOtherwise(elsewhere, folds), []);
  await Promise.all([service.close(), elsewhere.close()]);
});

test("recipes that the release imported keep their steps and their correction, and can be cooked", async () => {
  const service = dinners();
  for (const [tool, input] of requests) assert.ok((await service.call(tool, input)).replayed, tool);
  const added = Array.from(service.log.events.scan({ household: "home" })).filter(({ type }) => /^Recipe/.test(type));
  const stored = new Map(added.map(({ data }) => JSON.parse(data).recipe).map((recipe) => [recipe.id, recipe]));
  assert.is(stored.size, 3);
  for (const [recipeId, was] of stored) {
    const { recipe } = await service.call("recipe_get", { recipeId });
    for (const field of Object.keys(was)) assert.equal(recipe[field], was[field], `${field} of ${recipeId}`);
    assert.ok((await service.call("cook_plan", { dishes: [recipeId] })).steps.length >= was.steps.length);
  }
  await service.close();
});

test("dinners that were cooked under the release are learnt from, and the next plan goes by them", async () => {
  const service = dinners();
  const call = (tool, input) => service.call(tool, { householdId: "Housea", ...input });
  const [{ factor, dinners: count }] = (await call("pace_get")).cooks;
  assert.equal([factor, count], [1.1, 2]);
  const chop = { id: "chop", seconds: 600, handsOnSeconds: 600 };
  const { steps } = await call("cook_plan", { dishes: [{ id: "slaw", steps: [chop] }], kitchen: { cooks: 1 } });
  assert.is(steps[0].handsOnSeconds, 660);
  await service.close();
});

test("a griddle that was left on under the release is still asked about", async () => {
  const service = dinners();
  const { steps } = await service.call("cook_status", {});
  assert.is(steps.find(({ id }) => id === "scones/cook").heated, true);
  assert.is(await service.call("cook_resume", {}).catch(({ code }) => code), "HEAT_REPORT_REQUIRED");
  await service.close();
});

test.run();
