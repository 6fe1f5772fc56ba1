import { APPLIANCES, type Appliance } from "../appliances.ts";
import type { Heat } from "../recipe.ts";
import { isProcess } from "./clauses.ts";
import type { Move } from "./flow.ts";
import { type Dial, dialsOf } from "./oven.ts";
import type { Prose } from "./prose.ts";
import { grillOf, sourceNamedIn } from "./sources.ts";
import { isStovePan, type Spot } from "./strands.ts";
import { BOILING_SECONDS } from "./tables/foods.ts";
import type { Source } from "./tables/heat.ts";
import * as says from "./tables/heat.ts";
import { setOf, spaced } from "./words.ts";

export interface Heating {
  source: Source;
  heat: Heat;
  appliance?: Appliance | undefined;
  dial?: Dial;
  /** The words left the source open. */
  guessed: boolean;
}

/** How a vessel was left. */
interface Pan {
  on?: Heating | undefined;
  /** What it was last heated with or put into, even if that is off now. */
  source?: Source | undefined;
  wet: boolean;
}

/** What the recipe has got going by the time of a move. */
interface Kitchen {
  /** The appliance that was last spoken of. What is cooked in nothing else is cooked in it. */
  inUse?: Source | undefined;
  /** The paragraph in which it was last named or used. */
  inUseAt?: number;
  /** The oven is on, and nothing has gone into it yet. */
  ovenWaits: boolean;
  ovenOn: boolean;
  /** The last thing done to any heat was to turn it off. */
  isSwitchedOff?: boolean;
  lastSource?: Source;
  grill: Source;
}

const GRILL_DIAL: Dial = { celsius: 250 };
const LONGEST_FRY_SECONDS = 20 * 60;
const DAY_SECONDS = 86_400;
const SLOW_COOKING_SECONDS = 2 * 3600;
/** A shorter wait of unknown kind harms nothing, whether or not a pause asks about it. */
const LONG_WAIT_SECONDS = 300;
const ON_THE_BOARD = setOf(
  "fill stuff slice carve cut chop shred dice cube peel roll shape form assemble divide wrap invert",
);
/** These tell no more of a wait than an unknown verb does. */
const SAYS_NOTHING = setOf("step keep let continue");
const ENDS_HEAT = setOf("off drain strain aside rest cool serve");

function namedBy({ text, verb, spot }: Move, { grill }: Kitchen): Source | undefined {
  const named = sourceNamedIn(text);
  if (text.includes(" or ") && isStovePan(spot) && says.ON_THE_HOB.test(text)) return undefined;
  if (named === "oven" && says.THE_GRILL.test(text)) return "grill";
  return named ?? (says.THE_GRILL.test(text) && !(isStovePan(spot) && verb.kind !== "warm") ? grill : undefined);
}

/** A long time is given for what is only a touch, with nothing to say that the food stands cold: "shut the door for 25 minutes". */
function isUnexplained({ verb, text, timing }: Move): boolean {
  const isLong = (timing.seconds ?? 0) >= LONG_WAIT_SECONDS && /^(tend|add|dress)$/.test(verb.kind);
  return isLong && ![says.STANDS, says.A_COLD_PLACE, says.ON_THE_HOB, says.COOKS_IT].some((each) => each.test(text));
}

/** An outright name decides; then the verb; then where the food already is; then what has been switched on. */
function sourceOf(move: Move, pan: Pan, kitchen: Kitchen): Source {
  const { verb, text, spot, timing, vessels } = move;
  const named = namedBy(move, kitchen);
  const isAtHand =
    kitchen.inUseAt === undefined || (move.paragraph - kitchen.inUseAt <= 2 && kitchen.inUse !== "rice cooker");
  const suitsIt =
    !/^(warm|fry|boil|simmer)$/.test(verb.kind) ||
    kitchen.inUse === "pressure cooker" ||
    (verb.kind === "fry" && kitchen.inUse !== "slow cooker");
  const isOtherPan = isStovePan(spot) && vessels.some(({ age }) => age === "new");
  const inUse = pan.source === kitchen.inUse || (isAtHand && suitsIt && !isOtherPan) ? kitchen.inUse : undefined;
  const takesPan = vessels.some(({ kind, role }) => kind === "pan" && role !== "source");
  if (verb.kind === "microwave") return "microwave";
  if (named && !(named === "barbecue" && takesPan && verb.kind !== "grill")) return named;
  if (isUnexplained(move) || (verb.name === "unknown" && says.BACK_IN.test(text))) {
    const isBack = says.BACK_IN.test(text) && kitchen.lastSource !== "burner";
    return (
      pan.on?.source ??
      (isBack ? kitchen.lastSource : undefined) ??
      inUse ??
      (kitchen.ovenOn && (kitchen.ovenWaits || pan.source === "oven" || spot.kind === "tin") ? "oven" : "unknown")
    );
  }
  if (says.BY_THE_PACKET.test(text) && verb.kind !== "bake") return "burner";
  if (verb.name === "broil") return "grill";
  if (verb.name === "smoke") return "barbecue";
  if (verb.kind === "grill") return isStovePan(spot) && inUse !== "barbecue" ? "burner" : kitchen.grill;
  if (verb.kind === "bake") {
    if (inUse === "air fryer" || inUse === "gadget" || (inUse === "barbecue" && !kitchen.ovenOn)) return inUse;
    const isOnTheHob =
      says.ON_THE_HOB.test(text) ||
      (isStovePan(spot) &&
        !kitchen.ovenOn &&
        !says.A_TEMPERATURE.test(text) &&
        (verb.name === "roast" || text.includes("side")));
    return isOnTheHob ? "burner" : "oven";
  }
  if (says.A_SLOW_SETTING.test(text) && (timing.seconds ?? 0) >= SLOW_COOKING_SECONDS) return "slow cooker";
  const isOwnPan = vessels.some(({ kind, age }) => (kind === "pan" || kind === "pot") && age === "new");
  if (isOwnPan && inUse !== "barbecue" && verb.kind !== "cook") return "burner";
  if (inUse === "barbecue" && (verb.kind === "simmer" || verb.kind === "boil")) return "burner";
  if (says.ON_THE_HOB.test(text) && (!inUse || move.way === "hob" || (isStovePan(spot) && pan.source !== inUse)))
    return "burner";
  const suitsAnyHeat = verb.kind === "cook" || verb.name === "braise";
  if (suitsAnyHeat && pan.on?.appliance) return pan.on.appliance.name;
  if (
    suitsAnyHeat &&
    kitchen.lastSource === "oven" &&
    !isStovePan(spot) &&
    (says.BACK_IN.test(text) || text.includes("remaining time"))
  )
    return "oven";
  if (pan.source === "oven" && suitsAnyHeat && (pan.on || !isStovePan(spot))) return "oven";
  const toastsInIt =
    verb.name === "toast" && kitchen.ovenWaits && !isStovePan(spot) && (timing.seconds ?? 0) >= LONG_WAIT_SECONDS;
  if (
    toastsInIt ||
    (!inUse && says.AT_A_SETTING.test(text) && /^(warm|cook)$/.test(verb.kind) && !text.includes("oil"))
  )
    return "oven";
  if (pan.source === "microwave" && (suitsAnyHeat || verb.kind === "warm")) return "microwave";
  if (pan.source === "burner" && verb.name !== "unknown") return "burner";
  if (inUse && (pan.source === inUse || spot.kind !== "pan") && (inUse !== "barbecue" || !isStovePan(spot)))
    return inUse;
  const hasDial = says.A_TEMPERATURE.test(text) || timing.secondsPerKg;
  if (suitsAnyHeat && kitchen.ovenOn && !isStovePan(spot) && (spot.kind === "tin" || hasDial)) return "oven";
  if (verb.name !== "unknown") return "burner";
  return pan.on?.source ?? (kitchen.ovenWaits ? "oven" : "unknown");
}

function heatInPan({ verb, text, foods, timing }: Move, pan: Pan): Heat {
  if (verb.kind === "fry" || verb.kind === "boil" || verb.kind === "simmer" || verb.kind === "grill") return verb.kind;
  if (verb.name === "bring") return text.includes("boil") ? "boil" : "simmer";
  const boilsStarch = foods.some(({ head, role }) => role === "object" && BOILING_SECONDS.has(head));
  if (says.BOILS.test(text) || (boilsStarch && !pan.on)) return "boil";
  if (says.BROWNS.test(text) || verb.name === "toast") return "fry";
  if (pan.wet && pan.on?.heat === "boil" && verb.kind === "cook") return "boil";
  return pan.wet || (timing.seconds ?? 0) > LONGEST_FRY_SECONDS ? "simmer" : "fry";
}

function heatingOf(move: Move, pan: Pan, kitchen: Kitchen, dial: Dial): Heating {
  const source = sourceOf(move, pan, kitchen);
  const { kind, name } = move.verb;
  const appliance = APPLIANCES.find((each) => each.name === source);
  const namesNoPan = (kind === "cook" || kind === "warm") && !isStovePan(move.spot);
  if (source === "burner") return { source, heat: heatInPan(move, pan), guessed: namesNoPan };
  if (source === "oven")
    return { source, heat: "bake", dial, guessed: name === "unknown" || dial.doubt === "temperature" };
  if (source === "microwave" || source === "unknown") return { source, heat: source, guessed: source === "unknown" };
  if (!appliance) return { source, heat: "bake", guessed: false };
  if (appliance.inOven) return { source: "oven", heat: appliance.heat, appliance, dial: GRILL_DIAL, guessed: false };
  const fries =
    appliance.heat === "simmer" &&
    says.FRYING_IN_IT.test(move.text) &&
    kind !== "simmer" &&
    !move.text.includes("boil");
  const smokes = appliance.heat === "grill" && (move.timing.seconds ?? 0) > 2 * LONGEST_FRY_SECONDS;
  return {
    source,
    heat: fries ? "fry" : smokes ? "bake" : appliance.heat,
    appliance,
    guessed: kind === "grill" && !namedBy(move, kitchen),
  };
}

function endsHeating({ verb, text, spot }: Move, on: Heating, last: Move | undefined): boolean {
  if (verb.name === "wait") return says.GETS_COLD.test(text);
  // Toast comes out of its pan before anything is put on it.
  if (last?.verb.name === "toast" && !isStovePan(spot) && says.BREADS.test(last.text)) return true;
  if (spot.kind === "plate" || ENDS_HEAT.has(verb.kind) || ENDS_HEAT.has(verb.name) || says.OFF_THE_HEAT.test(text))
    return true;
  return /^(oven|microwave|unknown)$/.test(on.source) ? verb.kind !== "tend" : ON_THE_BOARD.has(verb.name);
}

/** Whether a move puts its food on the heat, whatever was on before. */
function startsHeat(move: Move, pan: Pan, kitchen: Kitchen): boolean {
  const { verb, text, spot, timing, words, verbAt } = move;
  if (/^(oven|cool|serve|lift)$/.test(verb.kind)) return false;
  const named = namedBy(move, kitchen);
  const isLong = (timing.seconds ?? 0) >= LONG_WAIT_SECONDS || timing.secondsPerKg !== undefined;
  if (verb.name === "unknown")
    return (isLong || pan.on !== undefined || named !== undefined) && !says.A_COLD_PLACE.test(text);
  if (verb.kind === "rest" && kitchen.inUse === "slow cooker" && (timing.seconds ?? 0) >= SLOW_COOKING_SECONDS)
    return !says.A_COLD_PLACE.test(text);
  if (
    /^(mix|add)$/.test(verb.kind) &&
    spot.kind !== "bowl" &&
    spot.kind !== "blender" &&
    pan.source &&
    says.COOKS_IT.test(text)
  )
    return true;
  if (verb.kind === "rest" || (verb.name === "thicken" && !pan.source && !isStovePan(spot))) return false;
  if (isProcess(verb) || (says.ON_THE_HOB.test(text) && !words.includes("speed"))) return true;
  const isInIt = named !== undefined && named !== "oven" && named !== "microwave";
  if (
    timing.seconds &&
    (isInIt ||
      (verb.kind === "tend" &&
        kitchen.inUse &&
        (pan.source ?? kitchen.inUse) === kitchen.inUse &&
        !(kitchen.inUse === "barbecue" && says.STANDS.test(text))))
  )
    return true;
  if (named && says.PUTS_IN.test(text) && (timing.seconds || words.includes("until")) && !says.STANDS.test(text))
    return true;
  if (verb.name === "leave" && named === "oven" && isLong && !kitchen.isSwitchedOff && !says.A_COLD_OVEN.test(text))
    return true;
  const isOn = kitchen.ovenOn && (spot.kind === "tin" || pan.source === "oven" || says.BACK_IN.test(text));
  if (
    isUnexplained(move) &&
    (pan.on ||
      isOn ||
      (SAYS_NOTHING.has(verb.name) && spot.kind !== "bowl" && (timing.seconds ?? 0) < DAY_SECONDS) ||
      (kitchen.inUse && pan.source === kitchen.inUse) ||
      says.A_TEMPERATURE.test(text))
  )
    return true;
  if (verb.name === "start" && named === "rice cooker") return true;
  const rest = words.slice(verbAt + 2).join(" ");
  const isHotPan = !kitchen.ovenOn && isStovePan(spot) && says.INTO_A_HOT_PAN.test(rest);
  return (
    (verb.kind === "add" || verb.name === "start") &&
    (isHotPan || says.INTO_BOILING_WATER.test(rest) || named === "barbecue")
  );
}

/** A pan that nobody is told to take off the heat is off once the method has left it behind. */
function leftBehind(moves: readonly Move[], heatings: (Heating | undefined)[], starts: readonly boolean[]): void {
  const lastStart = new Map<Spot, Move>();
  for (const [at, move] of moves.entries()) if (starts[at]) lastStart.set(move.spot, move);
  moves.forEach((move, at) => {
    const last = lastStart.get(move.spot);
    if (last && move.paragraph > last.paragraph + 1 && !move.timing.seconds && !says.GOES_ON_COOKING.test(move.text))
      heatings[at] = undefined;
  });
}

/** What heats each move, if anything: its own verb, or a pan that is still on. */
export function heatingsOf(moves: readonly Move[], prose: Prose): (Heating | undefined)[] {
  const pans = new Map<Spot, Pan>();
  const dials = dialsOf(moves, prose);
  const inTitle = sourceNamedIn(spaced(prose.title.slice(0, 200)));
  const isNamedLater =
    / or /i.test(prose.title) ||
    moves.some(
      ({ text }) =>
        sourceNamedIn(text) === (inTitle === "pressure cooker" ? "oven" : inTitle) ||
        (inTitle === "air fryer" && sourceNamedIn(text) === "oven"),
    );
  const counted = APPLIANCES.some(({ name, heat }) => name === inTitle && heat !== "grill");
  const kitchen: Kitchen = {
    ovenOn: false,
    ovenWaits: false,
    grill: grillOf(prose),
    inUse: counted && !isNamedLater ? inTitle : undefined,
  };
  const starts: boolean[] = [];
  const heatings = moves.map((move, at) => {
    const { verb, text, spot, way } = move;
    const pan = pans.get(spot) ?? { wet: false };
    pans.set(spot, pan);
    pan.wet = (pan.wet || says.WETTING.test(text)) && verb.name !== "drain" && verb.kind !== "fry";
    const named = namedBy(move, kitchen) ?? (move.heading && way !== "hob" ? way : undefined);
    if (move.heading && way) kitchen.inUse = pan.source = undefined;
    if (verb.kind === "oven" && named !== "grill") kitchen.ovenOn = kitchen.ovenWaits = true;
    if (named && !/^(oven|grill|microwave)$/.test(named) && !(named === "gadget" && text.includes("torch") && !way))
      pan.source = kitchen.inUse = named === "blowtorch" ? "gadget" : named;
    else if (text.includes("microwav")) pan.source = "microwave";
    const dial = dials[at] ?? GRILL_DIAL;
    if (kitchen.inUse && pan.source === kitchen.inUse) kitchen.inUseAt = move.paragraph;
    starts[at] = startsHeat(move, pan, kitchen);
    kitchen.isSwitchedOff = !starts[at] && (kitchen.isSwitchedOff || verb.name === "off");
    if (starts[at]) {
      pan.on = heatingOf(move, pan, kitchen, dial);
      pan.source = kitchen.lastSource = pan.on.source;
      if (pan.source === "oven") Object.assign(kitchen, { ovenOn: true, ovenWaits: false, inUse: undefined });
    } else if (verb.name === "dial" && pan.on?.dial) pan.on = { ...pan.on, dial };
    else if (pan.on && endsHeating(move, pan.on, moves[at - 1])) pan.on = undefined;
    else if (pan.on?.heat === "boil" && verb.name === "adjust" && !/\b(increase|raise|high)\b/.test(text))
      pan.on = { ...pan.on, heat: "simmer" };
    else if (pan.on?.heat === "fry" && verb.kind === "add" && says.FLOODING.test(text) && !says.A_SPLASH.test(text))
      pan.on = { ...pan.on, heat: "simmer" };
    return pan.on;
  });
  leftBehind(moves, heatings, starts);
  return heatings;
}
