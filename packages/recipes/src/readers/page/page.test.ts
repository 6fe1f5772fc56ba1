import { test } from "uvu";
import * as assert from "uvu/assert";
import { faultIn, pageWith, recipeIn, results, SOUP, soupNode, wording } from "../testing/files.ts";

const read = (script, options = {}) => recipeIn("a.html", pageWith(script), options);
const step = (text, fields = {}) => ({ "@type": "HowToStep", text, ...fields });
const section = (name, fields) => ({ "@type": "HowToSection", name, ...fields });
const [soften, simmer] = SOUP.instructions;

test("the recipe is found in a graph after null, true and a person, under one of several types", () => {
  const person = { "@type": "Person", "@id": "#cook", name: "The cook" };
  const node = soupNode({ "@type": ["BlogPosting", "Recipe"], author: { "@id": "#cook" } });
  const recipe = read({ "@graph": [null, true, person, node] });
  assert.equal(wording(recipe), SOUP);
  assert.is(recipe.source.author, "The cook");
});

test("the recipe is found under mainEntity, and a teaser for another is passed over", () => {
  const teaser = { "@type": "Recipe", name: "Something else" };
  assert.equal(wording(read([teaser, { mainEntity: soupNode({ "@type": "http://schema.org/Recipe" }) }])), SOUP);
});

for (const [shape, recipeInstructions] of Object.entries({
  "an empty section": [section("Before", { itemListElement: [] }), step(soften), section("After", {}), step(simmer)],
  "a step under item": [section("Base", { item: step(soften) }), section("Soup", { itemListElement: step(simmer) })],
  "list items": { "@type": "ItemList", itemListElement: SOUP.instructions.map((text) => ({ item: step(text) })) },
  "positions out of order": [step(simmer, { position: 2 }), step(soften, { position: "1" })],
  "steps with only a name": SOUP.instructions.map((name) => ({ "@type": "HowToStep", name })),
  "nested lists and gaps": [[soften, null], "", [simmer]],
  "one string of lines": `${soften}\r\n\r\n${simmer}`,
  "one string of HTML": `<ol><li>${soften}</li><li><b>${simmer}</b></li></ol>`,
})) {
  test(`instructions given with ${shape} are every step in order, and no section name`, () => {
    assert.equal(read(soupNode({ recipeInstructions })).instructions, SOUP.instructions);
  });
}

test("entities are decoded however often they were escaped, and a bare ampersand stays", () => {
  const recipeInstructions = ["Heat to 180&amp;#176;C or 350&degF.", "Serve fish&notchips if it is < 60 °C."];
  const recipe = read(soupNode({ name: "cr&amp;egrave;me", recipeInstructions }));
  assert.is(recipe.title, "crème");
  assert.equal(recipe.instructions, ["Heat to 180°C or 350°F.", "Serve fish&notchips if it is < 60 °C."]);
});

test("ingredients may be objects, and doubled brackets are single", () => {
  const recipeIngredient = [{ value: 2, unitText: "cups", name: "rice" }, "1 onion ((about 1 cup (150 g)))"];
  assert.equal(wording(read(soupNode({ recipeIngredient }))).ingredients, [
    "2 cups rice",
    "1 onion (about 1 cup (150 g))",
  ]);
});

test("JSON with raw line breaks, inch marks or a wrapper is read with no warning", () => {
  const json = JSON.stringify(soupNode({ description: "BREAK" })).replace("BREAK", 'For a 9" pan,\nor two.');
  const recipe = read(`//<![CDATA[\n${json};\n//]]>`);
  assert.equal(wording(recipe), SOUP);
  assert.is(recipe.description, 'For a 9" pan, or two.');
  assert.is(recipe.warnings, undefined);
});

test("JSON that needed repair is read, with a warning", () => {
  const recipe = read(JSON.stringify(soupNode()).replace(/}$/, ",}"));
  assert.equal(wording(recipe), SOUP);
  assert.match(recipe.warnings[0], "damaged");
});

test("microdata is read, and the name of a review inside it is not the title", () => {
  const html = `<div itemscope itemtype="https://schema.org/Recipe">
    <div itemprop="review" itemscope itemtype="https://schema.org/Review"><b itemprop="name">Lovely</b></div>
    <h1 itemprop="name">Cr&egrave;me of leek</h1><time itemprop="totalTime" datetime="PT35M">Quick</time>
    <meta itemprop="recipeYield" content="2">
    <ul>${SOUP.ingredients.map((line) => `<li itemprop="recipeIngredient">${line}`).join("")}</ul>
    <div itemprop="recipeInstructions"><h3>Method</h3><ol><li><p>${soften}</p></li><li>${simmer}</li></ol></div></div>`;
  assert.equal(wording(recipeIn("a.html", html)), SOUP);
});

const HEADED = `<nav>Home</nav><h1>Crème of leek</h1><p>Serves 2</p><p>Total time: 35 min</p>
  <h2>Ingredients</h2><ul><li>${SOUP.ingredients.join("<li>")}</ul>
  <h2>Method</h2><p>${soften}<p>${simmer}<h2>3 comments</h2><p>Add more salt!</p>`;

test("a page with no markup is read from its headings, with a warning", () => {
  const recipe = recipeIn("a.html", HEADED);
  assert.equal(wording(recipe), SOUP);
  assert.match(recipe.warnings[0], "headings");
});

test("instructions that the markup leaves out are taken from the page", () => {
  const recipe = recipeIn("a.html", pageWith(soupNode({ name: "Leek soup", recipeInstructions: [] })) + HEADED);
  assert.equal(wording(recipe), { ...SOUP, title: "Leek soup" });
});

const UNHEADED = `<title>Crème of leek | Soups</title><header><a>Home</a><p>Subscribe</p></header><h1>Crème of leek</h1>
  <p>I first had this on a ferry, and have made it ever since.</p><p>Serves 2</p><p>Total time: 35 min</p>
  <ul>${SOUP.ingredients.map((line) => `<li itemprop="recipeIngredient"><div>${line.replace(" ", "</div><div>")}</div>`).join("")}</ul>
  <p>${soften}<p>${simmer}<div id="comments"><p>Add more salt, and simmer for 5 minutes.</p></div>`;

test("a page with no markup and no headings is read from its text", () => {
  assert.equal(wording(recipeIn("a.html", UNHEADED)), SOUP);
});

test("microdata with ingredients and no instructions takes the method from the text", () => {
  const recipe = recipeIn("a.html", `<div itemscope itemtype="https://schema.org/Recipe">${UNHEADED}</div>`);
  assert.equal([recipe.title, recipe.ingredients.length, recipe.instructions], [SOUP.title, 3, SOUP.instructions]);
  assert.match(recipe.warnings[0], "has no method");
});

test("ingredients that the markup leaves out are taken from the page", () => {
  assert.equal(wording(recipeIn("a.html", pageWith(soupNode({ recipeIngredient: [] })) + HEADED)), SOUP);
});

test("a page with two recipes gives both, and one that is stated twice gives one", () => {
  const titles = (html) => results("a.html", html).map(({ file, recipe }) => `${file} ${recipe.title}`);
  const toast = { name: "Toast", recipeIngredient: ["2 slices bread", "10 g lard"], recipeInstructions: ["Toast it."] };
  const both = [`a.html ${SOUP.title}`, "a.html#2 Toast"];
  assert.equal(titles(pageWith([soupNode(), soupNode(toast), soupNode()])), both);
  const second =
    "<h1>Toast</h1><h2>Ingredients</h2><ul><li>2 slices bread<li>10 g lard</ul><h2>Method</h2><p>Toast the bread.";
  assert.equal(titles(HEADED.replace("<h2>3 comments", `${second}$&`)), both);
});

test("a story that goes through the ingredients first is no second recipe", () => {
  const story =
    "<h2>Ingredients</h2><ul><li>Leeks: the paler the better<li>Stock</ul><h2>How to make it</h2><p>Soften the leeks, then simmer.";
  assert.equal(wording(recipeIn("a.html", HEADED.replace("<p>Serves", `${story}<h2>Crème of leek</h2>$&`))), SOUP);
});

test("an article about food, or a shop's list of it, is no recipe", () => {
  const article =
    "<h1>Leeks</h1><p>Wash them well. Cut off the roots.</p><ul><li>10 best soups<li>5 ways with leeks</ul><p>Take a look.";
  const shop =
    "<h1>Offers</h1><ul><li>500 g butter<li>1 kg flour<li>2 l milk<li>250 g sugar</ul><p>Free delivery on Mondays.";
  for (const html of [article, shop]) assert.match(faultIn("a.html", html), "No recipe was found");
});

test("a recipe with no instructions anywhere is one step, and says so", () => {
  const recipe = read(soupNode({ recipeInstructions: undefined }));
  assert.equal(
    recipe.steps.map(({ seconds }) => seconds),
    [2100],
  );
  assert.match(recipe.warnings[0], "no instructions");
});

test("the source is where it was fetched, else the canonical address, and never a script", () => {
  const canonical = `<link rel="canonical" href="https://soup.example/?a=1&amp;b=2">${pageWith(soupNode())}`;
  assert.is(recipeIn("a.html", canonical).source.url, "https://soup.example/?a=1&b=2");
  assert.is(recipeIn("a.html", canonical, { url: "https://here.example/" }).source.url, "https://here.example/");
  assert.is(read(soupNode({ url: "javascript:alert(1)" })).source.url, undefined);
});

test("the many names of a course become one tag", () => {
  assert.equal(read(soupNode({ recipeCategory: "Appetizers", keywords: "Leek, first course" })).tags, [
    "starter",
    "leek",
  ]);
});

test("a page with no recipe names the cause and says to paste", () => {
  assert.match(faultIn("a.html", "<html><h1>News</h1></html>"), /no recipe data or headings.*paste/);
  assert.match(faultIn("a.html", pageWith('{"@type": "Recipe", "name": : ] 1 {')), /recipe data is damaged/);
  assert.match(faultIn("a.html", `<html>${" ".repeat(10_000_001)}`), "too large");
});

test("a recipe beyond the limits is refused, not cut short", () => {
  const refusal = (fields) => faultIn("a.html", pageWith(soupNode(fields)));
  assert.match(refusal({ recipeIngredient: Array(301).fill("1 egg") }), "301 ingredients; the limit is 300");
  assert.match(refusal({ recipeInstructions: ["Stir. ".repeat(2000)] }), "longer than 10000 characters");
});

test.run();
