import { test } from "uvu";
import * as assert from "uvu/assert";
import { pageOf, SOUP, TOAST } from "../../../../../packages/service/src/recipes/testing/samples.ts";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

async function withSoup() {
  const kitchen = testApp();
  const open = visitor(kitchen.app);
  const review = await (await open("/import")).tap("Import", { text: SOUP });
  return { ...kitchen, open, review, soup: await open("/recipes/lentil-soup") };
}

/** Posts the files, and waits for the report. */
async function upload(app, files) {
  const body = new FormData();
  body.set("back", "/import");
  for (const [name, content] of Object.entries(files)) body.append("files", new File([content], name));
  const address = (await app.request("http://localhost/import/files", { method: "POST", body })).headers.get(
    "Location",
  );
  for (;;) {
    const page = await visitor(app)(address);
    if (!page.document.querySelector("progress")) return page;
    await new Promise(setImmediate);
  }
}

test("a pasted recipe opens for review, and a second paste adds nothing", async () => {
  const { review, open } = await withSoup();
  assert.equal([review.path, review.notice], ["/recipes/lentil-soup/review", "Imported Lentil soup."]);
  const form = await open("/import");
  assert.match((await form.tap("Import", { text: SOUP.toUpperCase() })).notice, "You already have");
  const refused = await (await open("/import")).tap("Import", { text: "<html><body>A blog</body></html>" });
  assert.match(refused.notice, /no recipe/i);
  assert.match(refused.text("textarea"), "A blog");
});

test("a recipe's groups and sections head their lines, and the steps are counted through", async () => {
  const open = visitor(testApp().app);
  const text =
    "Toast\nIngredients\n1 slice bread\n<Top>:\n10 g jam\nMethod\nToast the bread.\n## To finish\nSpread the jam.";
  await (await open("/import")).tap("Import", { text });
  const { document } = await open("/recipes/toast?servings=8");
  const shown = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
  assert.equal(shown("[aria-labelledby=ingredients] :is(h3, li)"), ["2 slices bread", "<Top>", "20 g jam"]);
  assert.equal(shown("[aria-labelledby=method] :is(h3, .recipe-number)"), ["1", "To finish", "2"]);
});

test("the list is searched and paged, and ticks last from one page to the next", async () => {
  const { open } = await withSoup();
  const first = await open("/recipes");
  assert.match(first.text(".recipe-card"), /^Lentil soup.*yours/);
  const second = await first.tap("Next", { dish: "lentil-soup" });
  assert.match(second.text(".recipe-pages"), "2 of");
  assert.match(second.text("fieldset"), "Lentil soup");
  assert.match((await second.tap("Search", { q: "lentl soup" })).text(".recipe-card:has([checked])"), "Lentil soup");
  assert.match((await first.tap("Yours")).text(), "1 recipe.");
  assert.match((await first.tap("Search", { q: "xyzzy" })).text(), "No recipe matches");
  assert.ok((await open("/recipes?page=999&show=nonsense")).text(".recipe-card"));
});

test("a recipe is scaled, in the household's units, and warns of an allergy", async () => {
  const { call, open, soup } = await withSoup();
  const doubled = await open(`${soup.path}?servings=4`);
  assert.match(doubled.text(".recipe-ingredients"), "400 g red lentils");
  assert.match(doubled.text(".recipe-method"), /simmer.*400 g red lentils/);
  assert.match(doubled.html, "/plan?dish=lentil-soup&amp;servings=4");
  await call("prefs_set", { units: "us", allergies: ["sesame"] });
  assert.match((await open(soup.path)).text(), /Allergy warning for sesame.*cups water/);
  assert.match((await open(`${soup.path}?servings=lots`)).text(), "number of servings must be a number");
  assert.match((await open("/recipes/gruel")).text(), "There is no such recipe");
});

test("a recipe is written from nothing, edited, and removed", async () => {
  const open = visitor(testApp().app);
  const words = {
    title: "Import <i>tea</i>",
    servings: "1",
    ingredients: "250 ml water",
    method: "Boil the water for 3 minutes.",
  };
  const review = await (await open("/new-recipe")).tap("Save", words);
  const recipe = await review.follow("Import <i>tea</i>");
  const editor = await recipe.follow("Edit");
  const stale = await recipe.follow("Edit");
  const edited = await editor.tap("Save", { title: "Tea", tags: "Drink, quick", ingredients: "300 ml water" });
  assert.match(edited.text(), /Tea.*drink.*300 ml water/);
  const refused = await stale.tap("Save", { method: "Boil the water for 4 minutes." });
  assert.match(refused.notice, "changed on another device");
  assert.match(refused.text("[name=method]"), "4 minutes");
  assert.is((await edited.tap("Remove this recipe")).notice, "Removed Tea.");
  assert.is((await open(recipe.path)).status, 404);
});

test("a built-in recipe saved as it is stays built in, and an edited one can be put back", async () => {
  const open = visitor(testApp().app);
  assert.not.match((await (await open("/recipes/pantry-bowl/edit")).tap("Save")).text(), "Remove");
  const mine = await (await open("/recipes/pantry-bowl/edit")).tap("Save", { title: "My bowl" });
  assert.is((await mine.tap("Remove my changes")).text("h1"), "Pantry bowl");
});

test("an upload reports what was added, what was there already, and why the rest was skipped", async () => {
  const { app, open } = await withSoup();
  const report = await upload(app, {
    "soup.txt": SOUP,
    "toast.md": `\ufeff${TOAST.replaceAll("\n", "\r\n")}`,
    "eggs.html": pageOf("Boiled eggs"),
    "export.zip": "PK\x03\x04 cut short",
    "empty.txt": "",
  });
  assert.is(report.text("h1"), "Imported 2 recipes");
  assert.match(report.text("#skipped"), /export.zip.*damaged.*empty.txt.*empty/);
  assert.match(report.text("#duplicates"), "Lentil soup");
  assert.match((await report.follow("Boiled eggs")).text(), "Boil the eggs for 7 minutes.");
  assert.is((await open(`${report.path}?householdId=next-door`)).status, 404);
  assert.is((await upload(app, { "one.html": pageOf("Soft eggs") })).notice, "Imported Soft eggs.");
  assert.is((await upload(app, {})).notice, "Choose at least one file.");
});

test("what is exported imports into another kitchen", async () => {
  const { soup, open, call } = await withSoup();
  const cooklang = await soup.follow("Cooklang");
  assert.match(cooklang.headers.get("Content-Disposition"), 'attachment; filename="lentil-soup.cook"');
  assert.is((await upload(testApp().app, { "soup.cook": cooklang.html })).notice, "Imported Lentil soup.");
  await call("recipe_save", { recipe: { id: 'щи "2"', title: "Щи", instructions: ["Simmer for an hour."] } });
  assert.is((await open(`/recipes/${encodeURIComponent('щи "2"')}/export`)).status, 200);
  const all = await open("/recipes.json");
  assert.is((await upload(testApp().app, { "recipes.json": all.html })).text("h1"), "Imported 2 recipes");
});

test.run();
