import { once } from "node:events";
import { createServer } from "node:http";
import { recipesInText } from "@potwatch/recipes/readers";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { importCollection, ownRecipes } from "../index.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { pageOf, SOUP, TOAST } from "./testing/samples.ts";

async function withSite(pages, use) {
  const visits = [];
  const site = createServer((request, response) => {
    visits.push(request.url);
    response.writeHead(pages[request.url] ? 200 : 403).end(pages[request.url]);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  try {
    await use(`http://127.0.0.1:${site.address().port}`, visits);
  } finally {
    site.closeAllConnections();
    site.close();
  }
}

test("importing again adds nothing, and does not undo the cook's changes", async () => {
  const { call, service } = testKitchen();
  const { recipeId, recipe, duplicate } = await call("recipe_import", { text: SOUP });
  assert.equal([recipeId, duplicate, recipe.servings], ["lentil-soup", false, 2]);
  await call("recipe_save", { recipe: { ...recipe, title: "Monday soup" } });
  const again = await call("recipe_import", { text: SOUP.toUpperCase().replaceAll("\n", "\r\n") });
  assert.equal([again.recipeId, again.duplicate, again.recipe.title], [recipeId, true, "Monday soup"]);
  assert.is(service.log.events.lastPosition(), 2);
});

test("a recipe stored with a heading as an ingredient is known again, and its export keeps its steps", async () => {
  const { call } = testKitchen();
  const [lines, instructions] = [["For the top:", "10 g butter"], ["Melt the butter."]];
  const ingredients = lines.map((text) => ({ text, name: text }));
  const steps = [{ text: "Melt it slowly.", seconds: 321, instruction: 0 }];
  const { recipeId } = await call("recipe_save", { recipe: { title: "Butter", ingredients, instructions, steps } });
  const node = { "@type": "Recipe", name: "Butter", recipeIngredient: lines, recipeInstructions: instructions };
  const again = await call("recipe_import", { text: JSON.stringify(node) });
  assert.equal([again.recipeId, again.duplicate], [recipeId, true]);
  const { text } = await call("recipe_export", { recipeId, format: "json-ld" });
  assert.is((await call("recipe_import", { text, householdId: "other" })).recipe.steps[0].seconds, 321);
});

test("every recipe of a pasted export is saved, past one that cannot be read, and a retry says the same", async () => {
  const { call, service } = testKitchen();
  const boiled = (title) => ({ title, instructions: [`Boil the ${title}.`] });
  const text = JSON.stringify([
    boiled("peas"),
    { title: "Nothing", instructions: [] },
    boiled("leeks"),
    boiled("peas"),
  ]);
  const first = await call("recipe_import", { text, requestId: "export" });
  assert.equal(
    [first, ...first.others].map(({ recipe, duplicate }) => `${recipe.title} ${duplicate}`),
    ["peas false", "leeks false", "peas true"],
  );
  assert.match(first.skipped[0], /^Recipe 2: .*no instructions/);
  assert.match(first.speech, "Imported 1 other recipe. 1 recipe could not be read.");
  assert.is(ownRecipes(service.read("home")).length, 2);
  assert.equal(await call("recipe_import", { text, requestId: "export" }), { ...first, replayed: true });
});

test("two imports at once make one recipe, and a namesake gets its own id", async () => {
  const { call, service } = testKitchen();
  const texts = [SOUP, SOUP, SOUP.replace("200 g", "300 g")];
  const [a, b, c] = await Promise.all(texts.map((text) => call("recipe_import", { text })));
  assert.is(a.recipeId, b.recipeId);
  assert.is.not(a.recipeId, c.recipeId);
  assert.is(ownRecipes(service.read("home")).length, 2);
});

test("an export is known when it comes back, and JSON-LD carries corrections to another household", async () => {
  const { call } = testKitchen();
  const { recipeId, recipe } = await call("recipe_import", { text: SOUP });
  recipe.steps[0].seconds = 777;
  await call("recipe_save", { recipe });
  for (const format of ["cooklang", "json-ld"]) {
    const { text } = await call("recipe_export", { recipeId, format });
    assert.ok((await call("recipe_import", { text })).duplicate, format);
  }
  const { text } = await call("recipe_export", { recipeId });
  assert.is((await call("recipe_import", { text, householdId: "cabin" })).recipe.steps[0].seconds, 777);
});

test("an address is fetched once, also on a retry, and each failure names its cause", async () => {
  const { call, refusal } = testKitchen({ settings: { allowPrivateAddresses: true } });
  const two = `[${["A", "B"].map((name) => /{.*}/.exec(pageOf(name))[0])}]`;
  const pages = { "/eggs": pageOf("Boiled eggs"), "/news": "<html><body><p>No food.</p></body></html>", "/all": two };
  await withSite(pages, async (site, visits) => {
    const input = { url: `${site}/eggs`, requestId: "eggs" };
    const first = await call("recipe_import", input);
    assert.is(first.recipe.source.url, input.url);
    assert.equal(await call("recipe_import", input), { ...first, replayed: true });
    assert.equal(visits, ["/eggs"]);
    assert.ok((await call("recipe_import", { text: ` ${input.url}\n` })).duplicate);
    const refused = await refusal("recipe_import", { url: `${site}/locked` });
    assert.is(refused.code, "FETCH_FAILED");
    assert.match(refused.message, /paste/i);
    assert.match((await refusal("recipe_import", { url: `${site}/news` })).message, /recipe/i);
    assert.match((await refusal("recipe_import", { url: `${site}/all` })).message, "collection of 2");
  });
});

test("a shared link is fetched, a page's two recipes are both saved, and a refusal points to the bookmark", async () => {
  const { call, refusal } = testKitchen({ settings: { allowPrivateAddresses: true } });
  await withSite({ "/both": pageOf("Boiled eggs") + pageOf("Soft eggs").replace("2 eggs", "3 eggs") }, async (site) => {
    const { recipe, others } = await call("recipe_import", { text: `Look at these!\n${site}/both` });
    assert.equal([recipe.title, ...others.map((other) => other.recipe.title)], ["Boiled eggs", "Soft eggs"]);
    assert.match((await refusal("recipe_import", { url: `${site}/locked` })).message, "Send to Potwatch");
  });
});

test("this machine is not fetched from unless a setting allows it, and nothing is not a recipe", async () => {
  const { refusal } = testKitchen();
  await withSite({ "/eggs": pageOf("Boiled eggs") }, async (site, visits) => {
    assert.is((await refusal("recipe_import", { url: `${site}/eggs` })).code, "INVALID_INPUT");
    assert.equal(visits, []);
  });
  assert.is((await refusal("recipe_import", { text: "  " })).code, "INVALID_INPUT");
});

test("a collection is saved in order, past its faults and its repeats", async () => {
  const { service } = testKitchen();
  const toast = recipesInText(TOAST)[0]();
  const namesakes = Array.from({ length: 120 }, (_, at) => ({
    file: `${at}.txt`,
    recipe: { ...toast, instructions: [`Way ${at % 110}.`, ...toast.instructions] },
  }));
  const faults = [
    { file: "photo.png", error: "This is a picture." },
    { file: "long.txt", recipe: { ...toast, title: "x".repeat(400) } },
  ];
  const results = [...faults, ...namesakes];
  for (const repeats of [10, 120]) {
    const outcomes = [];
    for await (const outcome of importCollection(service, "home", results)) outcomes.push(outcome);
    assert.equal(
      outcomes.map(({ file }) => file),
      results.map(({ file }) => file),
    );
    assert.match(outcomes[1].error, "title");
    assert.is(outcomes.filter(({ duplicate }) => duplicate).length, repeats);
    assert.is(outcomes.at(-1).recipe.id, outcomes[11].recipe.id);
    assert.is(ownRecipes(service.read("home")).length, 110);
  }
});

test.run();
