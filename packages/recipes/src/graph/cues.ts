import type { Action } from "./actions.ts";
import type { FoodMention, Role, VesselMention } from "./mentions.ts";
import { bracketed } from "./sentences.ts";

/** What the wording of an action says about where its food comes from and goes. */
export interface Cues {
  /** Its foods, but for those that only tell the time: "while the rice cooks". */
  foods: FoodMention[];
  objects: FoodMention[];
  /** It names two or more foods to put together. */
  combines: boolean;
  /** The vessel that it works in. */
  vessel?: VesselMention;
  meanwhile: boolean;
  /** The author puts it after what came before, whatever its food: "finally". */
  comesNext: boolean;
  /** It works on what came before without naming it: "pour it", "transfer to a bowl", "once cool". */
  carriesOn: boolean;
  /** It puts its object in or on something that it may not name: "stir in", "squeeze over". */
  adds: boolean;
  /** "All the ingredients", "everything". */
  gathers: boolean;
}

const MEANWHILE =
  /^(\S+ ){0,2}(meanwhile|meantime|while|whilst|separately|at the same time)\b|\bin the meantime\b|^as (the|it|they)\b/;
const PRONOUN = /^(\S+ ){0,2}?(it|them|this|these|that|those|everything|both|each|contents)\b(?! (of )?(the|your))/;
const NO_OBJECT = /^(well|thoroughly|gently|again) (then|and|,|so|to|before)\b/;
const INTO_IT = /\b(into|onto|over) (it|them|this)\b/;
const AFTERWARDS = /^(and |then )*(once|when|after|as soon as)\b/;
const PARTICLE =
  /\binto the\b|^(\S+ly )?(in|through)\b(?! (a|an|another) )|\b(over|on top|in)( \.| ,)?$|\b(over|on top)\b(?! (a )?(\S+ ){0,3}(heat|flame))/;

function vesselOf({ vessels, verb, words }: Action): VesselMention | undefined {
  const isTool = (role: Role): boolean => (role === "before" && words[0] === "use") || verb.name === "use";
  const takesVessel = /^(warm|line|add|tend|dress)$/.test(verb.kind);
  const usable = vessels.filter(
    ({ role, kind, age }) =>
      role !== "source" &&
      (!isTool(role) || age === "same") &&
      (role !== "object" || takesVessel) &&
      (role !== "with" || kind === "appliance"),
  );
  return usable.find(({ role }) => role !== "result") ?? usable.find(({ age }) => age === "new" || verb.kind === "add");
}

export function cuesOf(action: Action): Cues {
  const { words, verb, verbAt } = action;
  const lead = words.slice(0, verbAt).join(" ");
  const rest = words.slice(verbAt + 1).join(" ");
  const meanwhile = MEANWHILE.test(lead) && !/\b(still|hot|warm|stirring|whisking|mixing|beating|running)\b/.test(lead);
  const whileAt = words.indexOf("while", verbAt);
  const inside = bracketed(words);
  const foods = action.foods
    .filter(({ at }) => !inside[at])
    .filter(({ role, at }) => (role === "before" ? !meanwhile : whileAt < 0 || at < whileAt));
  const objects = foods.filter(({ role, kind }) => role === "object" && kind !== "thing");
  const vessel = vesselOf(action);
  const gathers = /\b(everything|ingredients)\b/.test(rest) && !/\b(dry|wet) ingredients/.test(rest);
  const listsFoods = objects.length > 0 || gathers || (vessel?.role === "object" && !/^(in|on)\b/.test(rest));
  const pronoun = (PRONOUN.test(rest) && (objects[0]?.at ?? Infinity) > verbAt + 2) || NO_OBJECT.test(rest);
  return {
    foods,
    objects,
    ...(vessel ? { vessel } : {}),
    meanwhile,
    comesNext: /^(finally|lastly|afterwards?|after that|at the end)\b/.test(lead),
    combines: objects.length + foods.filter(({ role }) => role === "with").length > 1,
    carriesOn: pronoun || AFTERWARDS.test(lead) || (!listsFoods && verb.kind !== "line" && verb.kind !== "make"),
    adds:
      verb.kind === "add" ||
      (verb.kind !== "dress" && (PARTICLE.test(rest) || INTO_IT.test(rest))) ||
      foods.some(({ role, kind }) => role === "target" && kind !== "thing"),
    gathers: gathers || /^(\S+ )?all\b/.test(rest),
  };
}
