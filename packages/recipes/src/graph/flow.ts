import type { Action } from "./actions.ts";
import { isProcess } from "./clauses.ts";
import { type Cues, cuesOf } from "./cues.ts";
import { homeOf } from "./home.ts";
import { mayAlsoNeed } from "./may-need.ts";
import type { FoodMention } from "./mentions.ts";
import {
  holderOf,
  isStovePan,
  isWaiting,
  newStrand,
  pourInto,
  rootOf,
  type Spot,
  type Strand,
  vesselCalled,
  type Worktop,
} from "./strands.ts";
import { COMES_FROM, GROUPS } from "./tables/foods.ts";

/** An action, placed among the others. */
export interface Move extends Action {
  /** The indexes of the actions whose food it takes. */
  after: number[];
  spot: Spot;
  /** The words that told its order left room for doubt. */
  unsure: boolean;
}

/** No cook has more than this on the go, and the bound keeps the work linear. */
const MOST_OPEN = 16;
const FROM_THE_CUPBOARD = new Set(["dry", "dairy", "spice", "liquid", "herb"]);

function strandsNamedBy(worktop: Worktop, food: FoodMention, startsMixture: boolean, isAlone: boolean): Strand[] {
  if (food.kind === "staple" && !food.worked && !food.qualifier && food.role !== "target") return [];
  if (food.kind === "made" && food.role === "result") return [];
  const holder = holderOf(worktop, food);
  // The sugar of the filling is not the sugar that went into the crust.
  const isSpent = holder?.cooked && holder.size > 3 && food.head !== "egg" && !isAlone;
  const isMore = (startsMixture || isSpent) && FROM_THE_CUPBOARD.has(food.kind);
  const isMeasuredOut = food.measured && !/^(made|meat|fish|starch|vegetable)$/.test(food.kind);
  const isFromPacket = holder && (holder.size > 1 ? isMore || isMeasuredOut : holder.cooked && isMeasuredOut);
  if (isFromPacket && !food.worked && !holder.loose) return [];
  const kinds = food.qualifier ? undefined : GROUPS.get(food.head);
  const group = kinds ? worktop.open.filter((strand) => kinds.some((kind) => strand.kinds.has(kind))) : [];
  if (holder || group.length > 0) return holder ? [holder, ...group] : group;
  const isPart = food.kind === "made" && (!food.qualifier || /^(mix|batter|dough|filling|topping)/.test(food.head));
  const mixtures = isPart
    ? worktop.open.filter((strand) => !strand.loose && strand.size > 0 && !isWaiting(strand))
    : [];
  const suits = ({ kinds, spot }: Strand): boolean =>
    /^(batter|dough)$/.test(food.head)
      ? kinds.has("dry")
      : /^(caramel|roux|gravy)$/.test(food.head) && isStovePan(spot);
  // A pot of water is no sauce.
  const latest =
    mixtures.find(suits) ?? mixtures.find(({ left }) => left !== "water" && left !== "drained") ?? mixtures[0];
  return latest ? [latest] : [];
}

function sourcesOf(worktop: Worktop, action: Action, cues: Cues): Map<FoodMention, Strand[]> {
  const isInHand = cues.objects[0] !== undefined && holderOf(worktop, cues.objects[0]) === worktop.open[0];
  const mixesAfresh = action.verb.kind === "mix" && !cues.adds && !isInHand;
  const startsMixture = cues.combines && (cues.vessel?.age === "new" || mixesAfresh);
  const isAlone = isInHand && cues.foods.length === 1;
  const isAnnounced = (food: FoodMention): boolean =>
    food.kind === "made" && !holderOf(worktop, food) && (action.verb.kind === "make" || announces(action, food));
  return new Map(
    cues.foods.map((food) => [food, isAnnounced(food) ? [] : strandsNamedBy(worktop, food, startsMixture, isAlone)]),
  );
}

/** "For the sauce, ..." and "mix the sauce ingredients" name what is about to be made. */
function announces({ words, text }: Action, { role, at }: FoodMention): boolean {
  return (role === "before" && /^(for|to make|to prepare)\b/.test(text)) || words[at + 1] === "ingredients";
}

function guestsOf(worktop: Worktop, action: Action, cues: Cues, before: Action | undefined): Strand[] {
  // The rice is served even where the author forgets to say so.
  if (action.verb.kind === "serve")
    return worktop.open.filter(({ cooked, kinds }, at) => at === 0 || (cooked && kinds.has("starch")));
  const isAnnounced = before?.verb.kind === "make" && before.foods.every(({ kind }) => kind === "made");
  if (cues.comesNext || (isAnnounced && before.foods.length > 0)) return worktop.open.slice(0, 1);
  // Nothing is baked before its tin is ready.
  if (action.verb.kind === "bake") return worktop.open.filter(({ spot, cooked }) => spot.kind === "tin" && !cooked);
  const sources = action.vessels.filter(({ age, role }) => age !== "new" && role === "source");
  const loose = cues.gathers ? worktop.open.filter((strand) => strand.loose && strand.size > 0) : [];
  const takesAll =
    cues.gathers &&
    worktop.hasList &&
    (action.portions.length === 0 || action.words[action.verbAt + 1] === "with" || action.verb.name === "divide");
  const tins = action.vessels.some(({ kind, age }) => kind === "tin" && age !== "new")
    ? worktop.open.filter(({ spot, cooked, size }) => spot.kind === "tin" && !cooked && size === 0)
    : [];
  return [
    ...(takesAll ? worktop.open : loose),
    ...tins,
    ...sources.flatMap(({ kind }) => vesselCalled(worktop, kind)?.strand ?? []),
  ];
}

function leftBy({ verb, text, foods }: Action, host: Strand): Strand["left"] {
  if (verb.kind === "bake") return "oven";
  if (verb.kind === "cool") return "cold";
  if (verb.name === "drain") return host.left === "water" ? "drained" : host.left;
  const boilsStarch = verb.kind === "cook" && !host.cooked && foods.some(({ kind }) => kind === "starch");
  const heatsWater = isProcess(verb) && (/\bwater\b/.test(text) || host.kinds.has("staple")) && /\bboil/.test(text);
  if (verb.kind === "fry" || (verb.kind === "warm" && !heatsWater && host.left !== "water")) return undefined;
  return (verb.kind === "boil" || boilsStarch || heatsWater) && host.size < 3 ? "water" : host.left;
}

function record(worktop: Worktop, host: Strand, action: Action, cues: Cues): void {
  for (const food of cues.foods) {
    if (food.role === "result" && food.kind !== "made" && !COMES_FROM.has(food.head)) continue;
    // The flour that dusts a tin is not the flour of the cake.
    if (action.verb.kind === "line" && FROM_THE_CUPBOARD.has(food.kind)) continue;
    if (!/^(staple|made|thing)$/.test(food.kind) && holderOf(worktop, food) !== host) host.size++;
    host.kinds.add(food.kind);
    worktop.holders.set(food.name, host);
    if (food.kind === "made" || food.head === "cheese") worktop.holders.set(food.head, host);
  }
  host.size = Math.max(host.size, action.portions.filter(({ line }) => line.kind !== "staple").length - 1);
  worktop.done.add(action.verb.name);
  for (const { name } of action.headingFoods) if (!worktop.holders.has(name)) worktop.holders.set(name, host);
  const onlyReadies =
    action.verb.name === "discard" ||
    (action.verb.kind === "make" && cues.objects.length > 0 && cues.objects.every(({ kind }) => kind !== "made"));
  host.loose &&= action.verb.kind === "prep" || onlyReadies || (action.verb.kind === "lift" && !host.cooked);
  host.left = leftBy(action, host);
  host.cooked ||= isProcess(action.verb) && action.verb.kind !== "warm";
  if (host.spot.kind) worktop.vessels.set(host.spot.kind, { spot: host.spot, strand: host });
}

/** Cutting, turning and draining take nothing in. */
function couldTake({ verb, after, foods, text }: Move, orphan: Strand): boolean {
  if (after.length === 0 || verb.kind === "line") return false;
  if (verb.kind === "prep") return !orphan.loose && foods.some(({ kind }) => kind === "made" || kind === "thing");
  if (verb.kind === "lift" || verb.kind === "tend") return verb.name === "step" || /\b(in|into|with|on)\b/.test(text);
  return true;
}

/** Food that nothing was seen to take was taken under some other name, so it keeps the author's order. */
function adopt(moves: readonly Move[], orphan: Strand): void {
  const later = moves.slice(orphan.last + 1, orphan.last + 1 + MOST_OPEN);
  const taker = later.find((move) => couldTake(move, orphan)) ?? later.at(-1);
  if (!taker || taker.after.includes(orphan.last)) return;
  taker.after.push(orphan.last);
  taker.unsure = true;
}

/** Follows each food from action to action. */
export function followFood(actions: readonly Action[]): Move[] {
  const worktop: Worktop = {
    open: [],
    holders: new Map(),
    done: new Set(),
    vessels: new Map(),
    hasList: actions.some(({ portions }) => portions.length > 0),
  };
  const orphans: Strand[] = [];
  const hosts: Strand[] = [];
  const moves = actions.map((action, index): Move => {
    if (action.verb.kind === "oven") return { ...action, after: [], spot: {}, unsure: false };
    const cues = cuesOf(action);
    const sources = sourcesOf(worktop, action, cues);
    const home = homeOf(worktop, action, cues, sources);
    const host = home.strand ?? newStrand();
    const guests = guestsOf(worktop, action, cues, actions[index - 1]);
    const taken = new Set([host, ...home.brings, ...[...sources.values()].flat(), ...guests]);
    const revisited = action.revisits.flatMap((earlier) => (hosts[earlier] ? rootOf(hosts[earlier]) : []));
    hosts[index] = host;
    const doubts = [...new Set([...revisited, ...mayAlsoNeed(worktop, action, cues, host)])].filter(
      (strand) => !taken.has(strand),
    );
    const after = [...taken, ...doubts].map(({ last }) => last).filter((last) => last >= 0);
    for (const guest of taken) if (guest !== host) pourInto(host, guest);
    if (host.last < 0 && cues.meanwhile) host.beside = worktop.open[0];
    host.last = index;
    host.spot = home.spot ?? host.spot;
    record(worktop, host, action, cues);
    worktop.open = [host, ...worktop.open.filter((strand) => !taken.has(strand))];
    orphans.push(...worktop.open.splice(MOST_OPEN));
    return {
      ...action,
      after,
      spot: host.spot,
      unsure: doubts.length > 0 || (after.length === 0 && worktop.open.length > 1 && !cues.meanwhile),
    };
  });
  for (const orphan of [...orphans, ...worktop.open.slice(1)]) if (!orphan.into) adopt(moves, orphan);
  return moves;
}
