import { test } from "uvu";
import * as assert from "uvu/assert";
import { completeRecipe } from "./complete.ts";
import { groupedIngredients, linesWithHeadings, paragraphsWithHeadings, sectionedMethod } from "./headings.ts";

const between = (line) => groupedIngredients(["2 eggs", line, "100 g sugar"]);

for (const [line, group] of [
  ["For the sauce:", "For the sauce"],
  ["For the sauce", "For the sauce"],
  ["## Base", "Base"],
  ["SAUCE", "SAUCE"],
  ["--- Topping ---", "Topping"],
  ["**Filling**", "Filling"],
  ["**Filling:**", "Filling"],
  ["[Glaze]", "Glaze"],
  ["To serve", "To serve"],
  ["Pour la pâte :", "Pour la pâte"],
  ["Für den Teig", "Für den Teig"],
]) {
  test(`"${line}" is the group of the lines under it`, () => {
    assert.equal(between(line), [{ text: "2 eggs" }, { text: "100 g sugar", group }]);
  });
}

for (const line of [
  "Salt",
  "Olive oil",
  "SALT AND PEPPER",
  "MSG",
  "**Butter**, softened",
  "**2 cups flour**",
  "#10 can of tomatoes",
  "For serving: ice cream",
  "For the tin, a little butter",
]) {
  test(`"${line}" is an ingredient`, () => assert.equal(between(line)[1], { text: line }));
}

test("in a list that is all in capitals, capitals make no heading", () => {
  assert.is(groupedIngredients(["2 EGGS", "PARSLEY", "100 g SUGAR"]).length, 3);
});

test("groups are written as a cook would type them, and read back", () => {
  const ingredients = [{ text: "1 egg", group: "Base" }, { text: "jam", group: "2 layers" }, { text: "salt" }];
  assert.equal(linesWithHeadings(ingredients), ["Base:", "1 egg", "# 2 layers", "jam", "#", "salt"]);
  assert.equal(groupedIngredients(linesWithHeadings(ingredients)), ingredients);
});

test("sections read back, and a paragraph that looks like a heading stays a paragraph", () => {
  const method = { instructions: ["Mix together:", "Bake it.", "Serve."], sections: ["Base", "Base", null] };
  assert.equal(sectionedMethod(paragraphsWithHeadings(method)), method);
  assert.equal(sectionedMethod(["Boil it.", ""]), { instructions: ["Boil it."] });
});

test("a saved recipe's steps keep their foods when a heading is taken out of the list", () => {
  const { ingredients, steps } = completeRecipe({
    title: "Toast",
    ingredients: ["1 slice bread", "Topping:", { text: "10 g butter" }],
    steps: [{ text: "Butter it.", seconds: 30, ingredients: [0, 1, 2] }],
  });
  assert.equal([ingredients.length, ingredients[1].group], [2, "Topping"]);
  assert.equal(steps[0].ingredients, [{ ingredient: 0 }, { ingredient: 1 }]);
});

test.run();
