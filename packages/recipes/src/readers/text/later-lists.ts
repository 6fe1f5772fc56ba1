import type { Line } from "./lines.ts";
import { beginsWithAmount, beginsWithVerb, ingredientLikeness, namesGroup } from "./wording.ts";

/** "30 minutes ahead" and "180 °C" begin with a figure, and are no food. */
const TIME_OR_HEAT = /^[\d ./–-]+(?:°|(?:min|hour|hr|h|sec|day|degree)(?:ute|ond)?s?\b)/i;

/** Takes out of a method the lists that stand in it under a name: "Glaze:", its foods, and then how to make it. */
export function takeLaterLists(lines: Line[]): { ingredients: Line[]; method: Line[] } {
  const [ingredients, method]: [Line[], Line[]] = [[], []];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line) continue;
    // "Mix together:" above a list of foods is a step.
    const foods = namesGroup(line) && !beginsWithVerb(line.text) ? foodsFrom(lines, at + 1) : [];
    at += foods.length;
    if (foods.length > 0) for (const each of [line, ...foods]) ingredients.push(each);
    if (foods.length === 0) method.push(line);
    else if (at + 1 < lines.length) method.push({ ...line, heading: true });
  }
  return { ingredients, method };
}

function foodsFrom(lines: Line[], start: number): Line[] {
  const isFood = (line: Line | undefined): boolean =>
    line !== undefined &&
    !namesGroup(line) &&
    ingredientLikeness(line) > 0 &&
    !TIME_OR_HEAT.test(line.text) &&
    // "1 Rinse the rice" is a numbered step.
    !beginsWithVerb(line.text.replace(/^\d+\W+/, ""));
  let end = start;
  while (isFood(lines[end])) end++;
  const foods = lines.slice(start, end);
  return foods.some(({ text }) => beginsWithAmount(text) && /^\P{L}/u.test(text)) ? foods : [];
}
