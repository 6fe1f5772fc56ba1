import { readRecipes } from "@potwatch/recipes/readers";
import { importCollection } from "../collection.ts";

export const DOUGH = {
  title: "Pizza dough",
  servings: 4,
  ingredients: ["500 g flour", "300 ml water", "7 g yeast"],
  instructions: ["Knead the flour, water and yeast for 10 minutes.", "Leave to rise for 1 hour."],
};

export const PIZZA = {
  title: "Margherita",
  servings: 2,
  ingredients: ["200 g passata", "1/2 batch pizza dough"],
  instructions: [
    "Simmer the passata for 10 minutes.",
    "Roll out the dough and spread it with the passata.",
    "Bake at 250 C for 8 minutes.",
  ],
};

/** Imports files, given as `[name, content]`, and returns what became of each recipe. */
export async function upload({ service }, ...files) {
  const outcomes = [];
  for (const [name, content] of files) {
    const bytes =
      content instanceof Uint8Array
        ? content
        : Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
    for await (const outcome of importCollection(service, "home", readRecipes({ name, bytes }))) outcomes.push(outcome);
  }
  return outcomes;
}

export async function linkedPizza({ call }) {
  await call("recipe_save", { recipe: DOUGH });
  await call("recipe_save", { recipe: PIZZA });
  return call("recipe_link", { recipeId: "margherita", ingredient: "dough", to: "pizza-dough" });
}
