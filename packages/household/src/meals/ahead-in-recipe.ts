import type { Ahead } from "@potwatch/events";
import { type FoodKind, findFood } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";
import { shortened } from "@potwatch/words";

const LONG_WAIT_SECONDS = 6 * 3600;
const STEP_CHARACTERS = 160;

const FLESH = new Set<FoodKind | undefined>(["poultry", "red meat", "ground meat", "cured meat", "fish", "shellfish"]);
const THAWED = /\b(?:thawed|defrosted)\b/i;
/** "Fresh or frozen", "thawed if frozen": only the pantry can tell. */
const PERHAPS_FROZEN = /\bif\b|\bfresh\b|\bor frozen\b|\bfrozen or\b/i;
const NO_THAWING = /\b(?:from frozen|unthawed|(?:not|don['’]t|no need to|without) (?:thaw|defrost))/i;
const NO_SOAKING = /\b(?:unsoaked|no[- ]soak|(?:not|don['’]t|no need to|without) (?:pre-?)?soak)/i;
const LONG_SOAKED = /\bsoak.*\b(?:overnight|(?:[6-9]|[1-4]\d) hours)/i;
const NEEDS_SOAKING = /^dried .*(?:beans|chickpeas)$/;
const WAITING = /\b(?:soak|marinat|brine)/i;

/** Vegetables and fruit go into the pan frozen. */
export function needsThawing(name: string): boolean {
  const food = findFood(name);
  return FLESH.has(food?.kind) || /\b(?:pastry|dough|phyllo|filo)\b/.test(food?.name ?? "");
}

/** What a recipe itself wants done the evening before. */
export function wantedAhead({ ingredients, instructions, steps }: Recipe): Ahead[] {
  const method = [...instructions, ...steps.map(({ text }) => text)].join(" ");
  const isUnderPressure = steps.some(({ uses }) => uses.includes("pressure cooker")) && !WAITING.test(method);
  const foods = ingredients.flatMap(({ text, name, optional }): Ahead[] => {
    if (optional) return [];
    const isDried = NEEDS_SOAKING.test(findFood(name)?.name ?? "") && !/\bcan(?:s|ned)?\b|\btin/i.test(text);
    if (LONG_SOAKED.test(text) || (isDried && !isUnderPressure && !NO_SOAKING.test(`${text} ${method}`))) {
      return [{ kind: "soak", what: name }];
    }
    const isFrozen = THAWED.test(text) || (/\bfrozen\b/i.test(text) && needsThawing(name));
    return isFrozen && !PERHAPS_FROZEN.test(text) && !NO_THAWING.test(`${text} ${method}`)
      ? [{ kind: "thaw", what: name }]
      : [];
  });
  const isSaid = (text: string): boolean => /\bsoak/i.test(text) && foods.some(({ kind }) => kind === "soak");
  const waits = steps.filter(
    ({ text, seconds, heat }) => seconds >= LONG_WAIT_SECONDS && !heat && WAITING.test(text) && !isSaid(text),
  );
  return [...foods, ...waits.map(({ text }): Ahead => ({ kind: "begin", what: shortened(text, STEP_CHARACTERS) }))];
}
