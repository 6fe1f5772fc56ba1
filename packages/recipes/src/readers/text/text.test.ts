import { test } from "uvu";
import * as assert from "uvu/assert";
import { faultIn, readRecipeText, recipeIn, SOUP, SOUP_TEXT, wording } from "../testing/files.ts";

const read = (...lines) => readRecipeText(lines.join("\n"));
const unnumbered = SOUP_TEXT.replace(/^(?:- |\d\. )/gm, "");

test("a typed recipe keeps its author's words", () => {
  assert.equal(wording(read(SOUP_TEXT)), SOUP);
});

for (const [change, text] of Object.entries({
  "a byte-order mark": `\ufeff${SOUP_TEXT}`,
  "Windows line ends": SOUP_TEXT.replaceAll("\n", "\r\n"),
  "old Mac line ends": SOUP_TEXT.replaceAll("\n", "\r"),
  "blank lines everywhere": `\n\n${SOUP_TEXT.replaceAll("\n", "\n \n")}`,
  "no blank lines": SOUP_TEXT.replaceAll("\n\n", "\n"),
  "round bullets": SOUP_TEXT.replace(/^(?:- |\d\. )/gm, "•\t"),
  "tick boxes": SOUP_TEXT.replace(/^- /gm, "* [ ] "),
  "no bullets": unnumbered,
  "no headings": unnumbered.replace(/Ingredients|Method/g, ""),
  "no heading for the method": SOUP_TEXT.replace("Method", ""),
  "no heading for the ingredients": SOUP_TEXT.replace("Ingredients", ""),
  "numbers in brackets": SOUP_TEXT.replace(/^(\d)\./gm, "$1)"),
  "bare numbers": SOUP_TEXT.replace(/^(\d)\./gm, "$1"),
  "steps counted on a line of their own": SOUP_TEXT.replace(/^(\d)\. /gm, "Step $1 of 2\n"),
  "Markdown headings": SOUP_TEXT.replace(/^(?=Crème|Ingredients|Method)/gm, "## "),
  "bold headings with colons": SOUP_TEXT.replace("Ingredients", "**INGREDIENTS:**").replace("Method", "__Directions__"),
  "wrapped lines": SOUP_TEXT.replace("in the butter", "in the\nbutter").replace("simmer for", "simmer\n   for"),
  "split accents": SOUP_TEXT.normalize("NFD"),
  "pictures before its labels": SOUP_TEXT.replace("Serves", "- 🍽️ Servings:").replace("Total", "- ⏲️ Total"),
  "its facts on one line": SOUP_TEXT.replace("\nTotal time: 35 minutes", ". Prep 5 min, cook 30 min."),
  "a terminal's colours": SOUP_TEXT.replace(/^1\..*/m, "\x1b[32m$&\x1b[0m"),
  "the quoting of an email": SOUP_TEXT.replace(/^/gm, "> "),
  "a page's buttons": `Jump to Recipe\n${SOUP_TEXT.replace("Ingredients", "$&\n1x 2x 3x").replace("Method", "Cook Mode\n$&")}`,
})) {
  test(`the same text with ${change} gives the same recipe`, () => {
    assert.equal(read(text), read(SOUP_TEXT));
  });
}

test("letter case changes nothing but the letters", () => {
  const lower = (text) => JSON.stringify(wording(read(text))).toLowerCase();
  for (const text of [SOUP_TEXT, unnumbered]) {
    assert.is(lower(text.toUpperCase()), lower(text));
    assert.is(lower(text.toLowerCase()), lower(text));
  }
});

test("front matter gives the facts, even where it is not quite YAML", () => {
  const body = ["---", "## Ingredients", "- [2 eggs](/eggs)", "## Method", "Boil the *eggs*. ![Eggs](eggs.png)"];
  const recipe = read("---", "title: Eggs", "tags: [Quick]", "servings: 1", "source: https://eggs.example/", ...body);
  assert.equal(
    [recipe.title, recipe.tags, recipe.servings, recipe.source.url],
    ["Eggs", ["quick"], 1, "https://eggs.example/"],
  );
  assert.equal([recipe.ingredients[0].text, recipe.instructions], ["2 eggs", ["Boil the eggs."]]);
  assert.is(read("---", "title: Eggs: the best", ...body).title, "Eggs: the best");
});

test("the names of groups are not ingredients or steps, and notes are kept apart", () => {
  const recipe = read(
    ...["Pie", "Ingredients (serves 6)", "For the crust", "200 g flour", "Filling:", "3 apples"],
    ...[
      "Method",
      "### Crust",
      "Rub in the flour.",
      "Bake: 20 minutes",
      "Notes",
      "It freezes well.",
      "Nutrition",
      "Fat 2 g",
    ],
  );
  assert.equal(wording(recipe), {
    title: "Pie",
    servings: 6,
    totalSeconds: null,
    ingredients: ["200 g flour", "3 apples"],
    instructions: ["Rub in the flour.", "Bake: 20 minutes"],
  });
  assert.equal(recipe.notes, ["It freezes well."]);
});

test("ingredients may be on one line, or in a table", () => {
  const listed = (...lines) => wording(read("Rice", ...lines, "Method: Simmer it.")).ingredients;
  assert.equal(listed("Ingredients: 200 g rice, 1 onion, diced, and salt."), ["200 g rice", "1 onion, diced", "salt"]);
  assert.equal(listed("Ingredients", "| Amount | Food |", "|---|---|", "| 200 g | rice |"), ["200 g rice"]);
});

test("the title is found after a lead-in, or else is the file's name", () => {
  assert.is(read("Here is the soup that you asked for:", `# ${SOUP_TEXT}`).title, SOUP.title);
  assert.is(recipeIn("notes/boiled_eggs.txt", "2 eggs\nBoil the eggs for 6 minutes.").title, "Boiled eggs");
});

test("headings in another language are known", () => {
  const recipe = read("Reis", "Für 3 Personen", "Zutaten", "200 g Reis", "Zubereitung", "Den Reis 20 Minuten kochen.");
  assert.equal([recipe.servings, recipe.ingredients.length, recipe.instructions.length], [3, 1, 1]);
});

for (const [serves, time, ingredients, method] of [
  ["4 Portionen", "Gesamtzeit: 1 Std. 30 Min.", "Zutaten", "Zubereitung"],
  ["Voor 4 personen", "Bereidingstijd: anderhalf uur", "Ingrediënten", "Werkwijze"],
  ["Pour 4 personnes", "Préparation : 30 min\nCuisson : une heure", "Ingrédients", "Préparation"],
  ["Rendimento: 4 porções", "Tempo de preparo: 1 hora e meia", "Ingredientes", "Modo de fazer"],
  ["Raciones: 4", "Tiempo total: de 80 a 90 minutos", "Ingredientes", "Elaboración"],
  ["4 portioner", "Tid: 1 tim 30 min", "Ingredienser", "Så här gör du"],
  ["Dosi per: 4 persone", "Preparazione: 30 min\nCottura: 1 ora", "Ingredienti", "Preparazione"],
]) {
  test(`"${serves}" and the time and headings of its language are read`, () => {
    assert.equal(wording(read("Risotto", serves, time, ingredients, "200 g risotto", method, "Risotto 20 min.")), {
      title: "Risotto",
      servings: 4,
      totalSeconds: 5400,
      ingredients: ["200 g risotto"],
      instructions: ["Risotto 20 min."],
    });
  });
}

test("text that is no recipe says what is missing", () => {
  assert.match(faultIn("a.txt", " \n"), "empty");
  assert.match(faultIn("a.txt", "See you on Tuesday."), "No recipe was found");
  assert.match(faultIn("a.txt", "Ingredients\n2 eggs"), "no instructions");
  assert.match(faultIn("a.txt", "Stir.\n".repeat(40_000)), "too long");
});

test.run();
