import type { Heat } from "../recipe.ts";
import { isProcess } from "./clauses.ts";
import type { Move } from "./flow.ts";
import { type Dial, type Switches, switchesAt } from "./oven.ts";
import { isStovePan, type Spot } from "./strands.ts";
import { BOILING_SECONDS } from "./tables/foods.ts";
import { setOf } from "./words.ts";

/** What heats the food. `appliance` is anything that a kitchen does not count: a slow cooker, a barbecue. */
export type Source = "burner" | "oven" | "microwave" | "appliance";

export interface Heating {
  source: Source;
  heat: Heat;
  dial?: Dial;
  /** The verb left it open. */
  guessed: boolean;
}

/** How a vessel was left. */
interface State {
  on?: Heating | undefined;
  wet: boolean;
  forMicrowave: boolean;
}

const BROILER: Dial = { celsius: 250, stated: true };
const LONGEST_FRY_SECONDS = 20 * 60;
const SLOW_COOKING_SECONDS = 3 * 3600;
const ON_THE_BOARD = setOf(
  "fill stuff slice carve cut chop shred dice cube peel roll shape form assemble divide wrap invert",
);
const WETTING = /\b(water|broth|stock|milk|wine|passata|cream|sauce(?! pan)|boil\w*|simmer\w*)\b/;
const BREADS = /\b(bread|bun|roll|bagel|muffin|pita|tortilla|baguette)s?\b(?! crumbs)/;
const FLOODING = /^(?!.*\b(splash|tbsp|tablespoons?|teaspoons?|tsp|little)\b).*\b(water|broth|stock|milk)\b/;
const OVER_A_FLAME = /\b(over|on) (a )?(\S+ ){0,3}(heat|flame|stove\w*|hob)\b/;

const INTO_BOILING_WATER = /\bin(to)? (\S+ ){0,3}boiling (\S+ )?water\b/;
const INTO_A_HOT_PAN = /\bhot (\S+ ){0,2}(pan|skillet|pot|wok)\b/;

function sourceOf({ verb, text: whole, spot, timing }: Move, state: State, switches: Switches): Source {
  const text = whole.replace(/\( or [^)]*/g, "");
  if (verb.kind === "microwave" || /\bmicrowave\b(?! -| safe)/.test(text)) return "microwave";
  const namesOven = /(?<!dutch) oven\b(?! -| safe| proof)/.test(text);
  if (namesOven || verb.name === "broil") return "oven";
  if (spot.kind === "appliance" || /\b(air|slow|pressure) (- )?(fry|cook)|\b(high|low) pressure/.test(text))
    return "appliance";
  const isSlow = /\bon (low|high)\b(?! (heat|flame))/.test(text) && (timing.seconds ?? 0) >= SLOW_COOKING_SECONDS;
  if ((isSlow && verb.kind === "cook") || /\btoaster\b/.test(text)) return "appliance";
  if (verb.kind === "grill") return isStovePan(spot) ? "burner" : "appliance";
  if (verb.kind === "bake")
    return verb.name === "roast" && isStovePan(spot) && !switches.ovenOn && !/\d (°|deg)/.test(text)
      ? "burner"
      : "oven";
  if ((OVER_A_FLAME.test(text) || /\b(over|on) medium\b/.test(text)) && !switches.barbecueLit) return "burner";
  if (state.forMicrowave && verb.kind === "warm") return "microwave";
  if (verb.kind !== "cook" && verb.name !== "braise") return "burner";
  if (state.on) return state.on.source;
  if (switches.barbecueLit && !isStovePan(spot)) return "appliance";
  return spot.kind === "tin" && switches.ovenOn ? "oven" : "burner";
}

function heatOnBurner({ verb, text, foods, timing }: Move, state: State): Heat {
  if (verb.kind === "fry" || verb.kind === "boil" || verb.kind === "simmer" || verb.kind === "grill") return verb.kind;
  if (verb.name === "bring") return /\bboil/.test(text) ? "boil" : "simmer";
  const boilsStarch = foods.some(({ head, role }) => role === "object" && BOILING_SECONDS.has(head));
  if (/\b(al dente|package|packet|boiling)\b/.test(text) || (boilsStarch && !state.on)) return "boil";
  if (/\b(brown\w*|golden|crisp\w*|side)\b/.test(text) || verb.name === "toast") return "fry";
  if (state.wet && state.on?.heat === "boil" && verb.kind === "cook") return "boil";
  return state.wet || (timing.seconds ?? 0) > LONGEST_FRY_SECONDS ? "simmer" : "fry";
}

function heatingOf(move: Move, state: State, switches: Switches): Heating {
  const source = sourceOf(move, state, switches);
  const { kind, name } = move.verb;
  const guessed = (kind === "cook" || kind === "warm") && !isStovePan(move.spot) && source === "burner";
  if (source === "burner") return { source, heat: heatOnBurner(move, state), guessed };
  if (source === "microwave") return { source, heat: "microwave", guessed };
  if (source === "oven") {
    const broils = name === "broil";
    return {
      source,
      heat: broils ? "grill" : "bake",
      dial: broils ? BROILER : switches.dial,
      guessed: !broils && !switches.dial.stated,
    };
  }
  const isDry =
    kind === "bake" || state.on?.heat === "bake" || /\b(air|waffle|iron|toaster)\b|\d{3} (°|deg)/.test(move.text);
  const grills = kind === "grill" || (switches.barbecueLit && move.spot.kind !== "appliance");
  return {
    source,
    heat: grills ? "grill" : isDry ? "bake" : kind === "fry" ? "fry" : "simmer",
    guessed: kind === "grill",
  };
}

function endsHeating({ verb, text, spot }: Move, on: Heating, last: Move | undefined): boolean {
  if (verb.name === "wait") return /\b(cool|cold|set)\b/.test(text);
  // Toast comes out of its pan before anything is put on it.
  if (last?.verb.name === "toast" && !isStovePan(spot) && BREADS.test(last.text)) return true;
  if (spot.kind === "plate" && on.source === "burner") return true;
  if (/^(rest|cool|serve)$/.test(verb.kind) || /^(off|drain|strain|aside)$/.test(verb.name)) return true;
  if (/\boff (of )?(the )?heat\b/.test(text)) return true;
  return on.source !== "burner" && on.source !== "appliance" ? verb.kind !== "tend" : ON_THE_BOARD.has(verb.name);
}

/** What heats each move, if anything: its own verb, or a pan that is still on the burner. */
export function heatingsOf(moves: readonly Move[]): (Heating | undefined)[] {
  const states = new Map<Spot, State>();
  const switches = switchesAt(moves);
  return moves.map((move, at) => {
    const { verb, text, spot } = move;
    const state = states.get(spot) ?? { wet: false, forMicrowave: false };
    states.set(spot, state);
    state.wet = (state.wet || WETTING.test(text)) && verb.name !== "drain" && verb.kind !== "fry";
    state.forMicrowave ||= /\bmicrowav/.test(text);
    const heats = isProcess(verb) && verb.kind !== "rest" && verb.kind !== "cool";
    const now = switches[at];
    const isHotPan = !now?.ovenOn && isStovePan(spot) && INTO_A_HOT_PAN.test(text);
    const findsItHot = verb.kind === "add" && (isHotPan || INTO_BOILING_WATER.test(text));
    if (now && (heats || findsItHot || (verb.kind !== "oven" && OVER_A_FLAME.test(text))))
      state.on = heatingOf(move, state, now);
    else if (now && verb.name === "dial" && state.on?.dial) state.on = { ...state.on, dial: now.dial };
    else if (state.on && endsHeating(move, state.on, moves[at - 1])) state.on = undefined;
    else if (state.on?.heat === "fry" && verb.kind === "add" && FLOODING.test(text)) {
      state.on = { ...state.on, heat: "simmer" };
    }
    return state.on;
  });
}
