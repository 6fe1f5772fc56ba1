import { test } from "uvu";
import * as assert from "uvu/assert";
import { completeRecipe } from "../complete.ts";
import { toCooklang } from "../writers/cooklang.ts";
import { toJsonLd } from "../writers/json-ld.ts";
import { headed, pageWith, recipeIn } from "./testing/files.ts";

const [FLOUR, SUGAR, ICING, JUICE] = ["200 g flour", "100 g sugar", "100 g icing sugar", "2 tbsp lemon juice"];
const [BEAT, BAKE, STIR] = [
  "Beat the flour with the sugar.",
  "Bake for 30 minutes.",
  "Stir the juice in and pour over.",
];
const GROUPS = [`Cake > ${FLOUR}`, `Cake > ${SUGAR}`, `Glaze > ${ICING}`, `Glaze > ${JUICE}`];
const SECTIONS = [`Cake > ${BEAT}`, `Cake > ${BAKE}`, `Glaze > ${STIR}`];
const CAKE = [...GROUPS, ...SECTIONS];
const UNNAMED_CAKE = CAKE.map((line) => line.replace("Cake > ", ""));
const PLAIN = [FLOUR, SUGAR, ICING, JUICE, BEAT, BAKE, STIR];
const node = (fields = {}) => ({
  "@type": "Recipe",
  name: "Lemon cake",
  recipeIngredient: [FLOUR, SUGAR, ICING, JUICE],
  recipeInstructions: [BEAT, BAKE, STIR],
  ...fields,
});
const shown = (body, fields) => headed(recipeIn("a.html", pageWith(node(fields)) + body));
const list = (...lines) => `<ul>${lines.map((line) => `<li>${line}</li>`).join("")}</ul>`;
const TOP = "<h2>Lemon cake</h2><h3>Ingredients</h3><div>Scale <button>1x</button><button>2x</button></div>";

for (const [look, heading] of Object.entries({
  headings: (name) => `<h4>${name}</h4>`,
  "bold paragraphs": (name) => `<p><strong>${name}</strong>:</p>`,
  "a class": (name) => `<p class="list-heading">${name}</p>`,
  "plain paragraphs": (name) => `<p>${name}</p>`,
  "items of the list": (name) => list(`<b>${name}</b>`),
})) {
  test(`groups that a page sets as ${look} are kept`, () => {
    const body = TOP + heading("Cake") + list(FLOUR, SUGAR) + heading("Glaze") + list(ICING, JUICE);
    assert.equal(shown(body).slice(0, 4), GROUPS);
  });
}

test("lines are found in a table, in pieces, and with other amounts", () => {
  const row = (line) => `<tr><td>▢ ${line.replace(/^(\d+ \w+) /, "<span>$1</span></td><td>")}</td></tr>`;
  const rows = [FLOUR, "3½ oz (100 g) sugar"].map(row).join("");
  const body = `<table><tr><th>Cake</th></tr>${rows}<tr><th>Glaze</th></tr>${row(ICING)}${row(JUICE)}</table>`;
  assert.equal(shown(body).slice(0, 4), GROUPS);
});

test("the title, the buttons and the heading of the whole list name no group", () => {
  assert.equal(shown(TOP + list(FLOUR, SUGAR, ICING, JUICE)), PLAIN);
  for (const heading of ["<h3>Glaze</h3>", "<p>Glaze</p>"]) {
    const body = TOP + list(FLOUR, SUGAR) + heading + list(ICING, JUICE);
    assert.equal(shown(body).slice(0, 4), UNNAMED_CAKE.slice(0, 4));
  }
});

test("a story about the same foods, an advertisement and a line's own note name no group", () => {
  const story = [FLOUR, SUGAR, ICING].map((line) => `<h3>Why this one</h3><p>${line.slice(6)}</p>`).join("");
  const card = `${list(`${FLOUR}<div><b>Sifted</b></div>`, SUGAR)}<p>Advertisement</p>${list(ICING, JUICE)}`;
  assert.equal(shown(story + TOP + card), PLAIN);
});

test("a heading that the data lists as a food is told by the page", () => {
  const body = `<h4>Cake</h4>${list(FLOUR, SUGAR)}<h4>Glaze</h4>${list(ICING, JUICE)}`;
  assert.equal(shown(body, { recipeIngredient: ["Cake", FLOUR, SUGAR, "Glaze", ICING, JUICE] }).slice(0, 4), GROUPS);
});

test("sections that stand only in the page are kept, and numbers of steps are none", () => {
  assert.equal(shown(`<h3>Method</h3><h4>Cake</h4>${list(BEAT, BAKE)}<h4>Glaze</h4>${list(STIR)}`).slice(4), SECTIONS);
  assert.equal(shown([BEAT, BAKE, STIR].map((text, at) => `<h4>Step ${at + 1}</h4><p>${text}</p>`).join("")), PLAIN);
});

test("a heading given as a step stays a paragraph, and names those after it", () => {
  const method = shown("", { recipeInstructions: [BEAT, "Glaze:", STIR] }).slice(4);
  assert.equal(method, [BEAT, "Glaze > Glaze:", `Glaze > ${STIR}`]);
});

const marked = (name, ...lines) => lines.map((line) => `<li itemprop="${name}">${line}</li>`).join("");
const typed = (...lines) => ["Lemon cake", ...lines].join("\n");
const bulleted = (...lines) => lines.map((line) => `- ${line}`).join("\n");
const foods = (...lines) => lines.map((note) => ({ note }));

for (const [format, [name, content]] of Object.entries({
  microdata: [
    "a.html",
    `<div itemscope itemtype="https://schema.org/Recipe"><h1 itemprop="name">Lemon cake</h1>
    <h4>Cake</h4><ul>${marked("recipeIngredient", FLOUR, SUGAR)}</ul><h4>Glaze</h4><ul>${marked("recipeIngredient", ICING, JUICE)}</ul>
    <div itemprop="recipeInstructions"><h4>Cake</h4>${list(BEAT, BAKE)}<h4>Glaze</h4>${list(STIR)}</div></div>`,
  ],
  "a page with only headings": [
    "a.html",
    `<h1>Lemon cake</h1><h2>Ingredients</h2><p><b>Cake</b></p>${list(FLOUR, SUGAR)}<p><b>Glaze</b></p>${list(ICING, JUICE)}
    <h2>Method</h2><p><b>Cake</b></p>${list(BEAT, BAKE)}<p><b>Glaze</b></p>${list(STIR)}`,
  ],
  Markdown: [
    "a.md",
    typed("## Ingredients", "### Cake", bulleted(FLOUR, SUGAR), "**Glaze**", bulleted(ICING, JUICE)) +
      `\n## Method\n### Cake\n1. ${BEAT}\n2. ${BAKE}\n--- Glaze ---\n1. ${STIR}`,
  ],
  "Markdown in two pieces": [
    "a.md",
    typed(
      ...["## Cake", "### Ingredients", bulleted(FLOUR, SUGAR), "### Method", BEAT, BAKE],
      ...["## Glaze", "### Ingredients", bulleted(ICING, JUICE), "### Method", STIR],
    ),
  ],
  Nextcloud: [
    "recipe.json",
    node({
      recipeIngredient: ["## Cake", FLOUR, SUGAR, "## Glaze", ICING, JUICE],
      recipeInstructions: [
        { "@type": "HowToSection", name: "Cake", itemListElement: [BEAT, BAKE] },
        { "@type": "HowToSection", name: "Glaze", itemListElement: [STIR] },
      ],
    }),
  ],
  Paprika: [
    "a.json",
    {
      name: "Lemon cake",
      ingredients: ["Cake:", FLOUR, SUGAR, "", "Glaze:", ICING, JUICE].join("\n"),
      directions: ["Cake:", BEAT, BAKE, "Glaze:", STIR].join("\n"),
    },
  ],
  Mealie: [
    "a.json",
    {
      name: "Lemon cake",
      recipe_ingredient: [
        { title: "Cake", note: FLOUR },
        ...foods(SUGAR),
        { title: "Glaze", note: ICING },
        ...foods(JUICE),
      ],
      recipe_instructions: [{ title: "Cake", text: BEAT }, { text: BAKE }, { title: "Glaze", text: STIR }],
    },
  ],
  Tandoor: [
    "recipe.json",
    {
      name: "Lemon cake",
      steps: [
        {
          name: "Cake",
          instruction: `${BEAT}\n${BAKE}`,
          ingredients: [...foods(FLOUR, SUGAR), { is_header: true, note: "Glaze" }, ...foods(ICING)],
        },
        { name: "Glaze", instruction: STIR, ingredients: foods(JUICE) },
      ],
    },
  ],
})) {
  test(`${format} keeps its groups and sections`, () => assert.equal(headed(recipeIn(name, content)), CAKE));
}

for (const [layout, lines] of Object.entries({
  "only its name": ["Ingredients", FLOUR, SUGAR, "Method", BEAT, BAKE, "Glaze:", ICING, JUICE, STIR],
  "a second method": [
    "Ingredients",
    FLOUR,
    SUGAR,
    "Method",
    BEAT,
    BAKE,
    "Glaze ingredients:",
    ICING,
    JUICE,
    "Method",
    STIR,
  ],
  "a second list": ["Ingredients", FLOUR, SUGAR, "Method", BEAT, BAKE, "Glaze:", "Ingredients", ICING, JUICE, STIR],
  "no other heading": [FLOUR, SUGAR, BEAT, BAKE, "Glaze:", ICING, JUICE, STIR],
})) {
  test(`a glaze typed after the method, with ${layout}, is a second group of the one recipe`, () => {
    assert.equal(headed(recipeIn("a.txt", typed(...lines))), UNNAMED_CAKE);
  });
}

test("foods that a step lists are not listed twice", () => {
  const recipe = recipeIn("a.txt", typed("Ingredients", FLOUR, SUGAR, "Method", "Mix together:", FLOUR, SUGAR, BAKE));
  assert.is(recipe.ingredients.length, 2);
});

test("a Cooklang section is the group of the foods that it marks", () => {
  const recipe = recipeIn("a.cook", "= Cake\nSift @flour{200%g}.\n\n== Glaze ==\nWarm @jam{50%g}.");
  assert.equal(headed(recipe), ["Cake > 200 g flour", "Glaze > 50 g jam", "Cake > Sift flour.", "Glaze > Warm jam."]);
});

test("a Cooklang amount marked with = is fixed, also after an export", () => {
  const recipe = recipeIn("a.cook", "Add @salt{=1%tsp} to @water{1%l}.");
  assert.match(toCooklang(recipe), "@salt{=1%teaspoon}");
  for (const { ingredients } of [recipe, recipeIn("a.cook", toCooklang(recipe))]) {
    assert.equal([ingredients[0].quantity, ingredients[0].fixed, ingredients[1].fixed], [1, true, undefined]);
  }
});

const cake = completeRecipe({
  title: "Lemon cake",
  ingredients: ["Base:", FLOUR, SUGAR, "# Top -- #2", SUGAR, "#", JUICE],
  instructions: [BEAT, BAKE, STIR],
  sections: ["First -- #1", null, "Last"],
});

test("both exports keep groups and sections", () => {
  for (const again of [recipeIn("a.cook", toCooklang(cake)), recipeIn("a.json", toJsonLd(cake))]) {
    assert.equal([again.ingredients, headed(again)], [cake.ingredients, headed(cake)]);
  }
  assert.equal(
    toJsonLd(cake).recipeInstructions.map((entry) => entry["@type"]),
    ["HowToSection", "HowToStep", "HowToSection"],
  );
});

test.run();
