import { isProcess } from "./clauses.ts";
import type { Move } from "./flow.ts";
import type { Heating } from "./heat.ts";
import { portionsOf } from "./hidden-work.ts";
import type { DishKind } from "./tables/dishes.ts";
import { BOILING_SECONDS } from "./tables/foods.ts";
import { COOLS_A_LITTLE, COOLS_FULLY, USUAL_TIMES } from "./tables/waits.ts";

/** What is known of the dish where one of its moves is timed. */
export interface Setting {
  kind: DishKind | undefined;
  /** The dish itself is out of the oven, and not only a part of it. */
  isBaked: boolean;
  /** What was last put into the water that it boils. */
  inThePot: Move["foods"];
}

const PER_FURTHER_FOOD_SECONDS = 15;
const PACKET_SECONDS = 600;
const USUAL_BAKE_SECONDS = 1500;
const COOKING_ON_SECONDS = 120;
const FULL_COOLING_SECONDS = 1200;

function handworkSeconds({ verb, foods, portions }: Move): number {
  const objects = foods.filter(({ role, kind }) => role === "object" && kind !== "staple");
  const further = Math.min(8, Math.max(0, objects.length - 1, portions.length - 1));
  if (verb.kind !== "prep" || verb.seconds <= 60) return verb.seconds + further * PER_FURTHER_FOOD_SECONDS;
  const most = Math.max(1, ...portions.map(({ line }) => portionsOf(line.ingredient)));
  return verb.seconds * (most + further / 2);
}

function coolingSeconds({ text }: Move, { kind, isBaked }: Setting): number {
  const full = (isBaked && kind?.coolSeconds) || FULL_COOLING_SECONDS;
  if (COOLS_FULLY.test(text)) return full;
  return COOLS_A_LITTLE.test(text) ? 300 : Math.max(isBaked ? 780 : 480, Math.round(full / 120) * 60);
}

/** How long a move takes where the author does not say. */
export function usualSeconds(move: Move, heating: Heating | undefined, setting: Setting): number {
  const { verb, text, foods } = move;
  if (!isProcess(verb) && !heating) return handworkSeconds(move);
  const row = USUAL_TIMES.find(
    ({ verbs, says }) => (verbs.has(verb.name) || verbs.has(`:${verb.kind}`)) && says.test(text),
  );
  if (heating?.source === "microwave") return 90;
  if (!isProcess(verb)) return row?.seconds ?? handworkSeconds(move);
  if (verb.name === "light")
    return heating?.appliance?.heat === "simmer" ? 120 : (heating?.appliance?.warmUpSeconds ?? 180);
  if (verb.name === "release") return verb.seconds;
  if (row) return row.seconds;
  if (verb.name === "cool") return coolingSeconds(move, setting);
  if (heating?.source === "burner" && move.words.includes("continue") && !move.words.includes("until"))
    return COOKING_ON_SECONDS;
  if (
    heating?.appliance &&
    heating.heat !== "fry" &&
    /^(cook|bake|grill)$/.test(verb.kind) &&
    !(heating.heat === "simmer" && move.words.includes("until") && heating.appliance.warmUpSeconds > 0)
  )
    return heating.appliance.usualSeconds;
  if (heating?.source === "oven") {
    const whole = setting.kind?.bakeSeconds ?? USUAL_BAKE_SECONDS;
    // A stew is hours in the oven, but what is only browned for it is not.
    return verb.kind === "bake" || verb.kind === "cook"
      ? whole > 3600 && !/\b(lid|cover|tender)/.test(text)
        ? USUAL_BAKE_SECONDS
        : whole
      : 300;
  }
  if (heating?.source === "gadget") return 240;
  if (verb.name === "wait" && heating?.heat === "boil") return PACKET_SECONDS;
  if (verb.kind === "fry" && verb.seconds <= 300)
    return verb.seconds * Math.max(1, ...move.portions.map(({ line }) => portionsOf(line.ingredient) / 2));
  if (verb.name !== "cook" && verb.name !== "boil") return verb.seconds;
  const boiling = [...foods, ...setting.inThePot]
    .map(({ head, role }) => role === "object" && BOILING_SECONDS.get(head))
    .findLast(Boolean);
  return boiling || (heating?.heat === "boil" ? PACKET_SECONDS : verb.seconds);
}
