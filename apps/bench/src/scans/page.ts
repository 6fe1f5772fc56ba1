import type { Recipe } from "@potwatch/recipes";
import type { Dice } from "../simulator/dice.ts";
import { type Font, set, svgOf } from "./type.ts";

export const LAYOUTS = ["one column", "list beside method", "list in two columns", "two even columns"] as const;
export const PAGE = { width: 2000, height: 2700 };

const MARGIN = 150;
const GUTTER = 90;
const GLYPHS: Record<string, string> = { "1/2": "½", "1/4": "¼", "3/4": "¾", "1/3": "⅓", "2/3": "⅔", "1/8": "⅛" };
const CUPS = [
  "½ cup",
  "¼ cup",
  "¾ cup",
  "⅓ cup",
  "⅔ cup",
  "1½ cups",
  "2¼ cups",
  "1 cup",
  "1¾ cups",
  "½ lb",
  "1½ lb",
  "8 oz",
];

export interface Printed {
  svg: Buffer;
  ingredients: string[];
}

/** A recipe as a cookbook would print it. Half are in American measures, which are mostly fractions. */
export function printed(recipe: Recipe, font: Font, layout: (typeof LAYOUTS)[number], dice: Dice): Printed {
  const inCups = dice.chance(50);
  const ingredients = recipe.ingredients.map(({ text }) =>
    text
      .replace(/(?:(?<=\d) )?\b(\d\/\d)\b/g, (whole, fraction: string) => GLYPHS[fraction] ?? whole)
      .replace(/^\d+ (?:g|ml)\b/, (metric) => (inCups ? dice.pick(CUPS) : metric)),
  );
  const size = dice.between(33, 39);
  const leading = (size * dice.between(125, 145)) / 100;
  const [isHeaded, isNumbered, isHanging, bullet] = [
    dice.chance(60),
    dice.chance(60),
    dice.chance(50),
    dice.chance(25),
  ];
  const full = PAGE.width - 2 * MARGIN;
  let content = "";

  /** Returns the baseline of whatever comes under it. */
  function paragraph(text: string, x: number, y: number, width: number, scale = 1, hang = 0): number {
    const lines = [""];
    for (const word of text.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (set(font, longer, 0, 0, size * scale).width <= width - hang) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    for (const [at, line] of lines.entries()) {
      content += set(font, line, x + (at > 0 ? hang : 0), y + at * leading * scale, size * scale).outline;
    }
    return y + lines.length * leading * scale;
  }
  const heading = (text: string, x: number, y: number): number =>
    isHeaded ? paragraph(text, x, y, full, 1.2) + 10 : y;
  const list = (lines: string[], x: number, y: number, width: number): number =>
    lines.reduce(
      (at, line) =>
        paragraph(bullet ? `• ${line}` : line, x, at, width, 1, isHanging ? size : 0) + (isHanging ? 0 : 0.4 * size),
      y,
    );
  const steps = recipe.steps.map(({ text }, at) => (isNumbered ? `${at + 1}. ${text}` : text));
  const method = (texts: string[], x: number, y: number, width: number): number =>
    texts.reduce((at, text) => paragraph(text, x, at, width) + 0.6 * size, y);

  let y = paragraph(recipe.title, MARGIN, 260, full, 2.1);
  y = paragraph(recipe.description ?? "", MARGIN, y, full) + 0.5 * size;
  y = paragraph(`Serves ${recipe.servings}`, MARGIN, y, full) + 1.5 * size;
  const half = (full - GUTTER) / 2;
  const second = MARGIN + half + GUTTER;
  const top = heading("Ingredients", MARGIN, y);
  if (layout === "list beside method") {
    const [narrow, x] = [0.3 * full, MARGIN + 0.3 * full + GUTTER];
    list(ingredients, MARGIN, top, narrow);
    method(steps, x, heading("Method", x, y), full - narrow - GUTTER);
  } else if (layout === "two even columns") {
    method(
      steps.slice(0, 1),
      MARGIN,
      heading("Method", MARGIN, list(ingredients, MARGIN, top, half) + 1.5 * size),
      half,
    );
    method(steps.slice(1), second, y, half);
  } else {
    const cut = layout === "one column" ? ingredients.length : Math.ceil(ingredients.length / 2);
    const ends = [
      list(ingredients.slice(0, cut), MARGIN, top, layout === "one column" ? full : half),
      list(ingredients.slice(cut), second, top, half),
    ];
    method(steps, MARGIN, heading("Method", MARGIN, Math.max(...ends) + 1.5 * size), full);
  }
  paragraph(String(dice.between(12, 280)), PAGE.width - MARGIN - 60, PAGE.height - 90, full, 0.8);
  return { svg: svgOf(PAGE.width, PAGE.height, content), ingredients };
}
