import type { Action } from "./actions.ts";
import type { Cues } from "./cues.ts";
import type { FoodMention, VesselMention } from "./mentions.ts";
import { isStovePan, isWaiting, type Spot, type Strand, vesselCalled, type Worktop } from "./strands.ts";

/** Where an action's food ends up. Without a strand it begins a new one. */
export interface Home {
  strand?: Strand | undefined;
  /** A change of vessel. */
  spot?: Spot;
  /** What it takes along without naming it. */
  brings: Strand[];
}

type Sources = ReadonlyMap<FoodMention, Strand[]>;

function strandOf(sources: Sources, ...roles: FoodMention["role"][]): Strand | undefined {
  return [...sources].find(
    ([{ role, kind }, strands]) => roles.includes(role) && kind !== "thing" && strands.length > 0,
  )?.[1][0];
}

/** What "it" means: the food in hand, with all that was cut up just before, or whatever an empty pan waits for. */
function inHand({ open }: Worktop, { verb }: Action): Strand[] {
  const [current] = open;
  if (current && isWaiting(current) && !current.cooked && verb.kind === "add") return open.slice(0, 2);
  const end = open.findIndex((strand) => !strand.loose);
  return open.slice(0, end < 0 ? open.length : Math.max(1, end));
}

function inVessel(worktop: Worktop, action: Action, cues: Cues, { kind, age }: VesselMention): Home {
  const [current] = worktop.open;
  const brings = cues.carriesOn && !(cues.meanwhile && !cues.adds) ? inHand(worktop, action) : [];
  const isCurrent =
    current && age !== "new" && kind === "pan" && (current.spot.kind === "pot" || current.spot.kind === "tin");
  const known =
    isCurrent && !worktop.vessels.has(kind) ? { spot: current.spot, strand: current } : vesselCalled(worktop, kind);
  const linesAnother = action.verb.kind === "line" && known?.spot.kind !== "tin";
  if (known && age !== "new" && !linesAnother) return { ...known, brings };
  const heatsAnother = action.verb.kind === "warm" && (cues.foods.length > 0 || !current?.cooked);
  const isFirstUse = age === "new" || action.verb.kind === "line" || heatsAnother;
  if (isFirstUse || !current || current.loose || cues.meanwhile) return { spot: { kind }, brings };
  // "The pan" that was never named is the one in use.
  if (!current.spot.kind && kind !== "plate")
    return { strand: current, spot: Object.assign(current.spot, { kind }), brings };
  return { spot: { kind }, brings: [current] };
}

function onStove(worktop: Worktop, action: Action, cues: Cues, own: Strand | undefined): Home {
  const [current] = worktop.open;
  const brings = cues.carriesOn ? inHand(worktop, action) : [];
  const food = own ?? brings[0];
  if (current && isWaiting(current) && !cues.meanwhile) return { strand: current, brings };
  if (food && (food.cooked || isStovePan(food.spot) || food.spot.kind === "appliance")) return { strand: food, brings };
  const waiting = worktop.open.find(isWaiting);
  if (waiting) return { strand: waiting, brings };
  const boilsApart = action.verb.kind === "boil" || cues.objects[0]?.kind === "starch";
  const pan = worktop.open.find(({ spot, left }) => isStovePan(spot) && !left);
  if (cues.meanwhile || boilsApart || cues.carriesOn) return { strand: food, brings };
  return { strand: pan ?? food ?? (current?.cooked && !current.left ? current : undefined), brings };
}

/** What is added goes into the last thing that was more than cut up, and never into itself. */
function receiver(worktop: Worktop, action: Action, cues: Cues, own: Strand | undefined): Home {
  const [current] = worktop.open;
  const brings = cues.carriesOn ? inHand(worktop, action) : [];
  const isPoured = own === current && current !== undefined && !current.cooked && !isStovePan(current.spot);
  const strand = worktop.open.find((each) =>
    each === current ? !isPoured && (!each.loose || each.spot.kind === "bowl") : !each.loose,
  );
  return { strand: strand ?? current, brings };
}

function startsAfresh(
  { verb, heading, words }: Action,
  { objects, combines, meanwhile }: Cues,
  current: Strand,
): boolean {
  const foods = objects.filter(({ kind }) => kind !== "staple");
  if (verb.kind === "line") return current.spot.kind !== "tin" && (foods.length > 0 || current.cooked);
  // "Squeeze out the water" begins nothing.
  if (verb.kind === "prep" && foods.length === 0) return false;
  if (current.size === 0 && current.spot.kind === "bowl") return false;
  if (meanwhile || /^(prep|make)$/.test(verb.kind) || words.includes("microwave")) return true;
  if (verb.kind === "mix") {
    return combines || heading !== undefined || (current.left !== undefined && /^(beat|whip|sift)$/.test(verb.name));
  }
  if (verb.kind === "warm") return !isStovePan(current.spot) || current.cooked;
  const isMainFood = objects.some(({ kind }) => /^(meat|fish|starch|vegetable)$/.test(kind));
  if (isMainFood && /^(take|get|grab)$/.test(verb.name)) return !words.includes("out");
  return isMainFood && /^(dress|rest|bake|grill|lift)$/.test(verb.kind) && !current.cooked;
}

/** What an action goes back to, whatever was done in between. */
function leftWaiting({ open }: Worktop, { verb, text }: Action, { objects }: Cues): Strand | undefined {
  const drains =
    /^(drain|strain)$/.test(verb.name) &&
    (objects.length > 0 ? objects.every(({ kind }) => kind === "starch") : !open[0]?.cooked);
  const from = /\b(?:from|out of) (?:the )?(oven|fridge|refrigerator|freezer)\b/.exec(text)?.[1];
  const place = from ? (from === "oven" ? "oven" : "cold") : drains ? "water" : undefined;
  return place && open.find(({ left }) => left === place);
}

export function homeOf(worktop: Worktop, action: Action, cues: Cues, sources: Sources): Home {
  const [current] = worktop.open;
  const own = strandOf(sources, "object", "before");
  const target = strandOf(sources, "target");
  const { vessel } = cues;
  if (vessel && !(target && vessel.age !== "new" && vessel.kind === target.spot.kind))
    return inVessel(worktop, action, cues, vessel);
  if (target) return { strand: target, brings: cues.carriesOn ? inHand(worktop, action) : [] };
  if (!current) return { brings: [] };
  const left = own ? undefined : leftWaiting(worktop, action, cues);
  if (left) return { strand: left, brings: [] };
  if (/^(cook|fry|boil|simmer)$/.test(action.verb.kind) && !action.words.includes("microwave"))
    return onStove(worktop, action, cues, own);
  const namesNewTarget = cues.foods.some(({ role, kind }) => role === "target" && !/^(staple|thing)$/.test(kind));
  if (cues.adds && !(namesNewTarget && own && !current.cooked)) return receiver(worktop, action, cues, own);
  // An empty pan cannot be shaped or chilled: that is the food before it.
  const food = /^(shape|rest|cool)$/.test(action.verb.kind)
    ? (worktop.open.find(({ size, cooked }) => size > 0 || cooked) ?? current)
    : current;
  if (cues.carriesOn) return { strand: own ?? food, brings: [food] };
  if (own) return { strand: own, brings: [] };
  return { strand: startsAfresh(action, cues, current) ? undefined : food, brings: [] };
}
