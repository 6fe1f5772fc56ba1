import type { Action } from "./actions.ts";
import type { Cues } from "./cues.ts";
import type { FoodMention } from "./mentions.ts";
import { holderOf, isStovePan, isWaiting, rootOf, type Strand, type Worktop } from "./strands.ts";
import { GROUPS } from "./tables/foods.ts";
import { INFLECTED } from "./tables/verbs.ts";

const ALREADY_COOKED = /^(cooked|cooled|reserved|baked|boiled|fried|browned|soaked|marinated|chilled|prepared)$/;

/** It must come from an earlier step, but no step is known to hold it. */
function isUntraced(worktop: Worktop, { verb, words, text }: Action, food: FoodMention): boolean {
  if (holderOf(worktop, food) || food.kind === "staple" || food.role === "result") return false;
  if (food.kind === "made") {
    const isAnnounced = verb.kind === "make" || food.role === "before" || words[food.at + 1] === "ingredients";
    const isOnTheHob = food.head === "sauce" && worktop.open[0]?.cooked && isStovePan(worktop.open[0].spot);
    const isInHand =
      (food.head === "mixture" || isOnTheHob) && !food.qualifier && food.role === "object" && verb.kind !== "add";
    return !isAnnounced && !isInHand && (!food.qualifier || GROUPS.has(food.qualifier));
  }
  if (food.role === "before") return /^(when|once|after)\b/.test(text);
  if (food.role === "object" && verb.kind === "lift") return food.kind === "starch";
  const before = words[food.at - 1] ?? "";
  const done = before.endsWith("ed") ? INFLECTED.get(before) : undefined;
  // "The pureed seasonings" are whatever was pureed.
  if (done && done.kind !== "prep" && worktop.done.has(done.name)) return true;
  return ALREADY_COOKED.test(before) && words[food.at - 2] === "the";
}

/**
 * The strands that an action may need, though nothing shows that it takes them. It waits for these too: a wrong order
 * ruins dinner, and a missed overlap costs minutes.
 */
export function mayAlsoNeed(worktop: Worktop, action: Action, cues: Cues, host: Strand): Strand[] {
  const { open } = worktop;
  if (cues.foods.some((food) => isUntraced(worktop, action, food))) {
    return open.filter((strand) => !strand.loose && !isWaiting(strand) && (strand.size > 0 || !strand.spot.kind));
  }
  // It takes nothing from the list and nothing that is known, so it works on what came before.
  const isEmptyHanded =
    worktop.hasList &&
    host.last < 0 &&
    action.portions.length === 0 &&
    !/^(line|warm|make|boil)$/.test(action.verb.kind);
  if (isEmptyHanded && !cues.meanwhile && !action.words.includes("water")) return open.slice(0, 1);
  // "Put the pot on the heat": it holds what came before.
  const movesPan = action.verb.kind === "warm" && cues.foods.length === 0 && cues.vessel?.age === "known";
  if (movesPan && host.last < 0 && /^(put|return)$/.test(action.words[action.verbAt] ?? "")) return open.slice(0, 1);
  // Batter that is shared out goes into the tin that was got ready, whatever that is called.
  const isPortioned =
    /^(divide|spoon|scoop|pour|drop|spread|pipe)$/.test(action.verb.name) &&
    cues.objects.some(({ head }) => head === "batter" || head === "dough");
  if (isPortioned && !action.vessels.some(({ kind }) => kind !== "tin"))
    return open.filter(({ spot, size, cooked }) => spot.kind === "tin" && size === 0 && !cooked);
  // "Tip it into the bowl", where two bowls are on the go.
  const target = action.vessels.find(({ role, age }) => role === "target" && age === "known");
  const merges = cues.carriesOn || cues.objects.some(({ kind }) => kind === "made");
  const alike = open.filter(({ spot, size }) => spot.kind === target?.kind && size > 0);
  if (cues.adds && merges && target && alike.length > 1) return alike;
  // "While the soup cooks, cut the fish. Add the peas, and cook."
  const isBackAtStove = /^(cook|simmer)$/.test(action.verb.kind) && cues.objects.length === 0 && !host.spot.kind;
  if (isBackAtStove && host.beside && isStovePan(host.beside.spot) && !host.cooked) return [rootOf(host.beside)];
  // A sentence without a known verb could mean anything.
  if (action.verb.name === "step") return open.slice(0, 1);
  // "While it bakes, mix the dressing. Let it stand": either may be meant.
  const rests = /^(rest|cool)$/.test(action.verb.kind) && cues.objects.length === 0 && !host.cooked;
  if (rests && action.verb.name !== "chill")
    return open.filter((strand) => strand === host.beside && strand.left === "oven");
  // "Heat the oil. Fry for three minutes a side."
  const fries =
    action.verb.kind === "fry" || (action.verb.kind === "cook" && (worktop.hasList || /\bsides?\b/.test(action.text)));
  const cooksNothing = fries && isWaiting(host) && cues.objects.length === 0 && host.left !== "water";
  return cooksNothing ? open.filter((strand) => strand !== host).slice(0, 1) : [];
}
