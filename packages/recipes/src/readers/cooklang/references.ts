import { parseQuantity, parseUnit } from "@potwatch/food";
import type { RecipeStep } from "../../recipe.ts";
import { wordsOf } from "../fields.ts";
import { readServings } from "../servings.ts";
import type { Facts } from "../text/facts.ts";
import type { Mark } from "./markup.ts";

/** A reference starts from the top of the collection, which may be this many folders above the recipe. */
const FOLDERS_UP = 3;

/** Where the recipe that `from` refers to may be, the nearest place first. */
export function pathsToTry(from: string, reference: string): string[] {
  const folder = from.split(/[/\\]/).slice(0, -1);
  const target = `${reference.replace(/\.cook$/, "")}.cook`.split(/[/\\]/);
  const paths = Array.from({ length: FOLDERS_UP + 1 }, (_, up) => {
    const parts: string[] = [];
    for (const part of [...folder, ...Array<string>(up).fill(".."), ...target]) {
      if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") {
        if (parts.at(-1) !== "") parts.pop();
      } else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
    }
    return parts.join("/");
  });
  return [...new Set(paths)];
}

/** How many times over the other recipe is made: `{2}` twice, `{4%servings}` for four, `{300%ml}` by its yield. */
export function timesOver({ quantity, unit }: Mark, facts: Facts): number {
  const wanted = parseQuantity(quantity);
  if (!wanted) return 1;
  if (unit === "") return wanted;
  if (/^servings?$/i.test(unit)) return wanted / (readServings(facts.get("servings")) ?? wanted);
  const [, made = "", madeUnit = ""] = /^([\d./]+)[% ]*(.*)/.exec(wordsOf(facts.get("yield"))) ?? [];
  const sameUnit = (parseUnit(unit) ?? unit) === (parseUnit(madeUnit) ?? madeUnit);
  return sameUnit ? wanted / (parseQuantity(made) || wanted) : 1;
}

/** The paragraphs `from` to `until` make something that paragraph `usedIn` calls `name`. */
export interface Use {
  from: number;
  until: number;
  usedIn: number;
  name: string;
}

/** Makes the step that uses another recipe wait for all of it, whatever was guessed from the words. */
export function linkUse(steps: RecipeStep[], { from, until, usedIn, name }: Use): void {
  const making = steps.filter(({ instruction = -1 }) => instruction >= from && instruction < until);
  const later = steps.filter(({ instruction = -1 }) => instruction >= usedIn);
  const mentions = (step: RecipeStep): boolean => step.text.toLowerCase().includes(name.toLowerCase());
  const user = later.find((step) => step.instruction === usedIn && mentions(step)) ?? later[0];
  if (!user) return;
  const byId = new Map(steps.map((step) => [step.id, step]));
  const before = (step: RecipeStep): Set<RecipeStep | undefined> => {
    const found = new Set<RecipeStep | undefined>([step]);
    for (const each of found) for (const link of each?.after ?? []) found.add(byId.get(link.step));
    return found;
  };
  let waitedFor = before(user);
  for (const step of making.toReversed()) {
    if (waitedFor.has(step) || before(step).has(user)) continue;
    user.after.push({ step: step.id });
    waitedFor = before(user);
  }
}
