import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { recipesInText } from "../read.ts";
import { faultIn, headed, results, wording } from "../testing/files.ts";
import { linkIn } from "./link.ts";
import { isUnsure } from "./split.ts";
import { splitText } from "./text.ts";

const FOODS = ["100 g butter", "50 g sugar", "150 g flour"];
const STEPS = ["Cream butter and sugar.", "Work in the flour.", "Bake at 170 °C for 20 minutes."];
const SHORTBREAD = ["Shortbread", ...FOODS, ...STEPS];
const [LIST, METHOD] = [FOODS.join("\n"), STEPS.join("\n")];
const HEADED = `Shortbread\nIngredients\n${LIST}\nMethod\n${METHOD}`;

const readAll = (text) => recipesInText(text).map((read) => read());
const parts = (recipe) => [recipe.title, ...headed(recipe)];
const partsOf = (text) => readAll(text).map(parts);
const leftOut = (text) => splitText(text).lines.flatMap((line) => (line.part === "out" ? line.text : []));
const chat = (stamp) =>
  `${stamp("Me", 1)}what was in those biscuits\n${stamp("Gran", 2)}Shortbread\n${LIST}\n${stamp("Gran", 3)}${METHOD}\n${stamp("Me", 4)}lovely, will make them tonight`;

for (const [way, text] of Object.entries({
  "a message with a greeting": `Hi love! Here it is 😊\n\n${SHORTBREAD.join("\n")}\n\nLet me know how it goes!\nLove,\nGran`,
  "a message that names it in passing": `Hey, here's my shortbread recipe:\n${LIST}\n${METHOD}`,
  "an email": `From: Gran <gran@example.com>\nSubject: Fwd: Shortbread\n\nIngredients\n${LIST}\nMethod\n${METHOD}\n\nSent from my phone`,
  "a chat with stamps in brackets": chat((who, at) => `\u200e[02/01/2027, 09:1${at}:00] ${who}: `),
  "a chat with the time first": chat((who, at) => `[09:1${at}, 2.1.2027] ${who}: `),
  "a chat with stamps and dashes": chat((who, at) => `1/2/27, 9:1${at}\u202fAM - ${who}: `),
  "a chat with stamps above": chat((who, at) => `${who}, [02.01.2027 09:1${at}]\n`),
  "a chat that says today": chat((who, at) => `${who} — Today at 9:1${at} AM\n`),
  "a chat with bare times": chat((who, at) => `[09:1${at}] ${who}: `),
  "a chat with names and no times": `Me: the biscuits?\n${SHORTBREAD.map((line) => `Gran: ${line}`).join("\n")}\nMe: ta`,
  "a chat that opens with the time of day": `[Sat 09:14] Gran: evening pet\n[Sat 09:15] Gran: ${SHORTBREAD.join("\n")}`,
  "a message that ends with a kiss": `${SHORTBREAD.join("\n")}\n\nSpeak soon x`,
  "a letter": `Dear all\n${SHORTBREAD.join("\n")}\nGive the dog a hug from us!\nGran`,
  "a caption with emoji": `🍪 Shortbread 🍪\n${LIST.replace(/^/gm, "✨ ")}\n${METHOD}\nFollow for more!\n#baking #easy`,
  "a method above its list": `Shortbread\n${METHOD}\n${LIST}`,
  "a list and a method with no heading": SHORTBREAD.join("\n"),
  "a method with no heading": `Shortbread\nIngredients:\n${LIST}\n${METHOD}`,
  "a paragraph with labels": `Shortbread. Ingredients: ${FOODS.join(", ")}. Method: 1. ${STEPS[0]} 2. ${STEPS[1]} 3. ${STEPS[2]}`,
  "a card with its buttons": `Shortbread\n★★★★★ 4.9 from 12 votes\nPrint Recipe Pin Recipe\nIngredients\nScale 1X2X3X\nUS CustomaryMetric\n${LIST.replace(/^/gm, "▢\n")}\nCook Mode Prevent your screen from going dark\nInstructions\n${METHOD}\nDid you make this recipe?\nTag @bakes on Instagram and leave a rating!`,
  "a card whose amounts stand alone": HEADED.replaceAll(" g ", " g\n"),
  "all the text of a page": `SUBSCRIBE\nSkip to content\nHome\nBaking\nAbout\nSearch\nShortbread\nJump to Recipe\nWhen I was small we made these every winter, and I still do.\nWhy you will love it\nUse the best butter that you can find.\n${HEADED}\nNutrition\nCalories: 120kcal\n3 Comments\nAdd more sugar, I say.\nReply\n© 2026 Bakes. All rights reserved.\nPrivacy Policy`,
})) {
  test(`${way} gives the recipe and nothing else`, () => assert.equal(partsOf(text), [SHORTBREAD]));
}

for (const opening of [
  "Shortbread: you need",
  "For shortbread you'll need",
  "For a shortbread you'll want",
  "Shortbread.",
  "Shortbread -",
]) {
  test(`a paragraph that begins "${opening}" gives ingredients and a method`, () => {
    const [recipe, ...others] = readAll(
      `${opening} 100 g butter, softened, 50 g sugar and 150 g flour. ${STEPS.join(" ")}`,
    );
    assert.equal(
      [recipe.title, wording(recipe).ingredients, recipe.instructions.join(" "), others],
      ["Shortbread", ["100 g butter, softened", ...FOODS.slice(1)], STEPS.join(" "), []],
    );
  });
}

test("a text whose line ends were lost is parted again", () => {
  const [recipe] = readAll(HEADED.replaceAll("\n", " "));
  assert.equal(
    [recipe.title, wording(recipe).ingredients, recipe.instructions.join(" ")],
    ["Shortbread", FOODS, STEPS.join(" ")],
  );
});

test("with no list, the amounts in the method are the ingredients, and it says so", () => {
  const [recipe] = readAll(
    "Shortbread: beat 100 g butter with 50 g sugar, then add 150 g flour. Bake for 20 minutes at 170 °C.",
  );
  assert.equal([recipe.title, wording(recipe).ingredients], ["Shortbread", FOODS]);
  assert.match(recipe.warnings[0], "taken from the method");
});

test("under its heading, a bullet with several amounts is one food, and a numbered amount is a step", () => {
  const foods = ["lemons 4, 3 for the curd and 1 for the top, 2 slices", "sugar 130 g", "butter 45 g"];
  const steps = ["Syrup:", "200 g sugar", "1 lemon", "25 ml water", "Boil it all for 5 minutes."];
  const [recipe, ...others] = readAll(
    [
      "Curd",
      "Ingredients",
      ...foods.map((food) => `- ${food}`),
      "Method",
      ...steps.map((step, at) => `${at + 1}. ${step}`),
    ].join("\n"),
  );
  assert.equal([wording(recipe).ingredients, others], [foods, []]);
});

test("a heading of notes that says more ends the method, and its words are kept", () => {
  const [recipe] = readAll(
    `# Shortbread\n## Ingredients\n${LIST}\n## Method\n${METHOD}\n## Extra: the crumbs\nThey are good on ice cream.`,
  );
  assert.equal([recipe.instructions, recipe.notes], [STEPS, ["Extra: the crumbs: They are good on ice cream."]]);
});

const TIP = "Cold hands are best.";
for (const [way, method] of Object.entries({
  "among numbered steps": `1. ${STEPS[0]}\n2. ${STEPS[1]}\nTips\n${TIP}\n3. ${STEPS[2]}`,
  "among plain steps": `${STEPS[0]}\n${STEPS[1]}\nTips\n${TIP}\n${STEPS[2]}`,
  "as a list of its own": `${STEPS[0]}\n\nTips:\n- ${TIP}\n\n${STEPS[1]}\n${STEPS[2]}`,
  "at the end": `${METHOD}\nTips\n${TIP}`,
})) {
  test(`a tip ${way} is a note, and every step stays`, () => {
    const [recipe] = readAll(HEADED.replace(METHOD, method));
    assert.equal([parts(recipe), recipe.notes], [SHORTBREAD, [TIP]]);
  });
}

test("a tip that is wrapped over two lines is one note", () => {
  const tip = ["Tip: if the dough is too soft to roll out, you might", "chill it for a while."];
  const [recipe] = readAll(HEADED.replace(STEPS[1], [...tip, STEPS[1]].join("\n")));
  assert.equal([parts(recipe), recipe.notes], [SHORTBREAD, [tip.join(" ")]]);
});

test("notes that give orders are still notes", () => {
  const notes = ["Store in a tin for a week.", "Add lemon zest if you like.", "Freeze the dough for up to 3 months."];
  assert.equal(readAll(`${HEADED}\nNotes\n${notes.join("\n")}`)[0].notes, notes);
});

const TEA = ["Mint tea", "2 sprigs mint", "500 ml water", "Boil the water and pour it over the mint."];
const teaHeaded = `Mint tea\nServes 2\nIngredients\n${TEA[1]}\n${TEA[2]}\nMethod\n${TEA[3]}`;
for (const [way, text] of Object.entries({
  "with headings": `${HEADED}\n\n${teaHeaded}`,
  "with none": [...SHORTBREAD, ...TEA].join("\n"),
  "in Markdown": `${HEADED}\n---\n${teaHeaded}`
    .replace(/^(?=Shortbread|Mint)/gm, "# ")
    .replace(/^(?=Ingr|Meth)/gm, "## "),
  "with notes between": `${HEADED}\nNotes\nIt keeps well.\n\n${teaHeaded}`,
  "as a paragraph each": `Shortbread: ${FOODS.join(", ")}. 1. ${STEPS[0]} 2. ${STEPS[1]} 3. ${STEPS[2]}\n\nMint tea: ${TEA[1]}, ${TEA[2]}. ${TEA[3]}`,
})) {
  test(`two recipes ${way} are both read, apart`, () => assert.equal(partsOf(text), [SHORTBREAD, TEA]));
}

test("each of two recipes has its own servings, and the first keeps the file's name", () => {
  const found = results("a.txt", `${HEADED.replace("\n", "\nServes 8\n")}\n${teaHeaded}`);
  assert.equal(
    found.map(({ file, recipe }) => [file, recipe.servings]),
    [
      ["a.txt", 8],
      ["a.txt#2", 2],
    ],
  );
});

test("a later list that may be a piece or another recipe is asked about", () => {
  const text = `${SHORTBREAD.join("\n")}\nLemon glaze\n50 g icing sugar\n1 tbsp lemon juice\nStir, and brush it on.`;
  assert.equal([readAll(text).length, isUnsure(splitText(text))], [1, true]);
  assert.not.ok(isUnsure(splitText(text.replace("Lemon glaze", "Glaze:"))));
});

const RECIPE_MD = `# Lemonade\n\nSharp and cold.\n\n*drink, summer*\n\n**1,5 l, 6 servings**\n\n---\n\n- *1,5 l* water\n- Ice\n\n## Syrup\n\n- *200 g* sugar\n- *1 1/2* [lemons](lemons.md),\n  juiced\n`;

test("RecipeMD is read as its specification says", () => {
  const [recipe] = readAll(`${RECIPE_MD}\n---\n\n5 minutes on the hob melts the sugar.\n\nEverything into a jug\n`);
  assert.equal(
    [
      recipe.description,
      recipe.tags,
      recipe.servings,
      recipe.ingredients.map(({ quantity }) => quantity),
      recipe.warnings,
    ],
    ["Sharp and cold.", ["drink", "summer"], 6, [1.5, null, 200, 1.5], undefined],
  );
  assert.equal(parts(recipe), [
    ...["Lemonade", "1,5 l water", "Ice", "Syrup > 200 g sugar", "Syrup > 1 1/2 lemons, juiced"],
    ...["5 minutes on the hob melts the sugar.", "Everything into a jug"],
  ]);
});

test("RecipeMD needs no instructions", () => assert.match(readAll(RECIPE_MD)[0].warnings.join(), "no instructions"));

test("a time of day in a step is no timestamp", () => {
  const steps = ["Start the dough at 9:30 am", "Bake until 11:15"];
  assert.equal(readAll(HEADED.replace(METHOD, steps.join("\n")))[0].instructions, steps);
});

test("a label that a recipe has no field for is kept as a note", () => {
  assert.equal(readAll(HEADED.replace("\n", "\nDifficulty: easy\n"))[0].notes, ["Difficulty: easy"]);
});

test("a text of too many lines is refused", () => assert.match(faultIn("a.txt", "Stir.\n".repeat(5001)), "5000 lines"));

test("what is left out is named", () => {
  const text = `Hello!\n${HEADED}\nPrint\nThanks again`;
  assert.equal(leftOut(text), ["Hello!", "Print", "Thanks again"]);
  assert.ok(readAll(text)[0].warnings.includes("Left out: “Hello!”, “Thanks again”."));
});

test("whatever their order, every line's words are somewhere in the split", () => {
  const rows = [
    ...FOODS,
    ...STEPS,
    ...TEA,
    "Hi!",
    "Print",
    "Glaze:",
    "Serves 2",
    TIP,
    "salt",
    "Ingredients",
    "Method",
    "Notes",
    "Nutrition",
  ];
  const holds = fc.property(fc.shuffledSubarray(rows, { minLength: 8 }), (lines) => {
    if (results("a.txt", lines.join("\n"))[0].error) return;
    const all = splitText(lines.join("\n"))
      .lines.map(({ text }) => text)
      .join("\n");
    const lost = lines.filter(
      (line) => !/^(?:Ingredients|Method|Notes|Nutrition)$/.test(line) && !all.includes(line.replace(/[:.]$/, "")),
    );
    assert.equal(lost, []);
  });
  fc.assert(holds, { seed: 20_261_231, numRuns: 150 });
});

test("a chat or a page with no recipe is refused", () => {
  assert.match(faultIn("a.txt", "[09:11] Me: are you coming?\n[09:12] Gran: yes, at 7"), "No recipe was found");
  assert.match(
    faultIn("a.txt", "Home\nMenu\nSearch\nTen towns to see\nTake the train at noon.\n3 castles\n2 lakes"),
    "No recipe was found",
  );
});

test("a shared link is told from a recipe that names its source", () => {
  assert.is(
    linkIn("Bake the best brownies in 30 minutes!\nhttps://bakes.example/a?b=1."),
    "https://bakes.example/a?b=1",
  );
  assert.is(linkIn(`${HEADED}\nhttps://bakes.example/a`), undefined);
  assert.is(linkIn("Boil 200 g rice. https://bakes.example/a"), undefined);
});

test.run();
