import { completeRecipe } from "@potwatch/recipes";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { isCourse } from "./course.ts";

function courses(title, ingredients, filed = {}) {
  const recipe = completeRecipe({ title, servings: 4, ingredients, instructions: ["Cook for 50 minutes."], ...filed });
  return ["dinner", "side"].filter((course) => isCourse(recipe, course));
}

test("with no course named, vegetables, sauces and sweets are no dinner", () => {
  assert.equal(courses("Roast parsnips", ["4 parsnips", "2 tbsp olive oil"]), []);
  assert.equal(courses("Barbecue sauce for ribs", ["1 onion", "200 ml ketchup"]), []);
  assert.equal(courses("Smoky hummus", ["400 g chickpeas", "2 tbsp tahini"]), []);
  assert.equal(courses("Poached pears", ["4 pears", "200 ml red wine"]), []);
  assert.equal(courses("Beet cake with cream", ["2 onions", "200 g flour"]), []);
});

test("with no course named, a dinner is filling or is called a meal", () => {
  assert.equal(courses("Pork chops with apple sauce", ["4 pork chops", "2 apples"]), ["dinner"]);
  assert.equal(courses("Leek soup", ["4 leeks", "1 potato"]), ["dinner"]);
  assert.equal(courses("Cacio e pepe", ["400 g spaghetti", "100 g pecorino"]), ["dinner"]);
  assert.equal(courses("Fish cakes", ["400 g cod", "2 potatoes"]), ["dinner"]);
});

test("a category names the course, and a page's keyword does not", () => {
  const chicken = ["4 chicken thighs", "100 g flour"];
  assert.equal(courses("Sticky thighs", chicken, { tags: ["chicken in garlic sauce"] }), ["dinner"]);
  assert.equal(courses("Sticky thighs", chicken, { categories: ["Party snacks"] }), []);
  assert.equal(courses("Baked squash", ["1 squash"], { categories: ["Dinner/Entree"] }), ["dinner"]);
  assert.equal(courses("Baked squash", ["1 squash"], { tags: ["side"] }), ["side"]);
  assert.equal(courses("Sticky thighs", chicken, { tags: ["side"] }), []);
});

test.run();
