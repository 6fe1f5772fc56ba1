import * as assert from "uvu/assert";
import { readPlainFile, recipesInText } from "../read.ts";

export const readRecipeText = (text) => recipesInText(text)[0]();

export function bytesOf(content) {
  if (content instanceof Uint8Array) return content;
  return new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content));
}

export function results(name, content, options = {}) {
  return [...readPlainFile({ name, bytes: bytesOf(content) }, options)];
}

/** The one recipe in a file. */
export function recipeIn(name, content, options = {}) {
  const found = results(name, content, options);
  assert.equal(
    found.map(({ error }) => error),
    [undefined],
  );
  return found[0].recipe;
}

/** Why a file gives no recipe. */
export function faultIn(name, content, options = {}) {
  const found = results(name, content, options);
  assert.equal(
    found.map(({ recipe }) => recipe?.title),
    [undefined],
  );
  return found[0].error;
}

/** What a reader is answerable for: the author's words, and not the steps that are made of them. */
export function wording({ title, servings, totalSeconds, ingredients, instructions }) {
  return { title, servings, totalSeconds, ingredients: ingredients.map(({ text }) => text), instructions };
}

export const SOUP = {
  title: "Crème of leek",
  servings: 2,
  totalSeconds: 2100,
  ingredients: ["2 leeks, sliced", "1½ tbsp butter", "0.5 l stock"],
  instructions: ["Soften the leeks in the butter for 10 minutes.", "Add the stock and simmer for 20 minutes."],
};

export const SOUP_TEXT = `Crème of leek
Serves 2
Total time: 35 minutes

Ingredients
- 2 leeks, sliced
- 1½ tbsp butter
- 0.5 l stock

Method
1. Soften the leeks in the butter for 10 minutes.
2. Add the stock and simmer for 20 minutes.
`;

export function soupNode(fields = {}) {
  return {
    "@type": "Recipe",
    name: SOUP.title,
    recipeYield: "2",
    totalTime: "PT35M",
    recipeIngredient: SOUP.ingredients,
    recipeInstructions: SOUP.instructions,
    ...fields,
  };
}

export function pageWith(script) {
  const json = typeof script === "string" ? script : JSON.stringify(script);
  return `<!doctype html><html><head><script type="application/ld+json">${json}</script></head></html>`;
}

/** Each ingredient and each paragraph, after the heading that it stands under. */
export function headed({ ingredients, instructions, sections }) {
  const under = (heading, text) => (heading ? `${heading} > ${text}` : text);
  return [
    ...ingredients.map(({ group, text }) => under(group, text)),
    ...instructions.map((text, at) => under(sections?.[at], text)),
  ];
}
