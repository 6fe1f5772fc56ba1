import { capitalised } from "@potwatch/words";
import { withoutAbsent } from "../complete.ts";
import type { RecipeStep } from "../recipe.ts";
import type { Anchor, Settings } from "./correction.ts";
import type { Place } from "./find-step.ts";
import { restatesTime, secondsStated } from "./stated.ts";

const LEAST_SECONDS = 30;
const TIMES = ["seconds", "secondsPerKg", "handsOnSeconds", "handsOnEndSeconds"];

const without = (set: Settings, fields: string[]): Settings =>
  Object.fromEntries(Object.entries(set).filter(([field]) => !fields.includes(field)));

/** Of the steps that one has been split into, the one that a time or a heat is about. */
export function chiefOf({ steps }: Place): RecipeStep {
  const rank = ({ heat, seconds, text }: RecipeStep): number => (heat ? 2 : 1) * seconds + secondsStated(text);
  return steps.reduce((chief, step) => (rank(step) > rank(chief) ? step : chief));
}

/** What an anchor's words now are. */
export function wordsAt({ steps, within }: Place): string {
  return steps.map(({ text }) => text.slice(within?.from, within?.to)).join(" ");
}

/** A time or temperature that the cook has since written into the method counts for more than their correction. */
export function stillMeant(set: Settings, anchor: Anchor, place: Place, newTemperatures: number[]): Settings {
  const { ovenCelsius = 0 } = chiefOf(place);
  const hasNewTime = place.edited && restatesTime(anchor.text, wordsAt(place));
  const hasNewOven = newTemperatures.includes(ovenCelsius) && typeof set.ovenCelsius === "number";
  return without(set, [
    ...(hasNewTime ? [...TIMES.slice(0, "seconds" in set ? undefined : 2), "text"] : []),
    ...(hasNewOven ? ["ovenCelsius"] : []),
  ]);
}

/** The settings for the chief step of a place, where that is only a part of what was corrected, or more than it. */
export function fitted(set: Settings, place: Place, present: RecipeStep): Settings {
  const { steps, within } = place;
  const chief = chiefOf(place);
  if (!within) {
    const elsewhere = steps.reduce((sum, step) => sum + (step === chief ? 0 : secondsStated(step.text)), 0);
    const seconds = set.seconds && elsewhere ? Math.max(LEAST_SECONDS, set.seconds - elsewhere) : set.seconds;
    return withoutAbsent({ ...set, seconds });
  }
  const own = wordsAt(place);
  const rest = chief.text.slice(0, within.from) + chief.text.slice(within.to);
  // "Chop the onion" says nothing about the frying that it now shares a card with.
  const isLesser = chief.heat !== undefined && !secondsStated(own) && rest.length > own.length && !set.heat;
  const beside = secondsStated(rest) || (isLesser ? chief.seconds : 0);
  return withoutAbsent({
    ...(beside > 0 && !set.uses?.length && !set.heat ? without(set, ["uses", "heat", "ovenCelsius"]) : set),
    seconds: set.seconds === undefined ? undefined : set.seconds + beside,
    text: set.text && present.text.replace(own, () => set.text?.replace(/\.$/, "") ?? ""),
  });
}

/** What is left of a step without the words that the cook removed when they were a step of their own. */
export function withoutWords({ text, seconds }: RecipeStep, { from, to }: NonNullable<Place["within"]>): Settings {
  const joint = /(?:[,;]| and| then)* ?$/;
  const [head, tail] = [text.slice(0, from), text.slice(to).replace(/^[.,;!]? ?(?:and |then )*/, "")];
  const left = tail ? head + tail : `${head.replace(joint, "").replace(/\.$/, "")}.`;
  const stated = secondsStated(text.slice(from, to));
  const shorter = stated ? { seconds: Math.max(LEAST_SECONDS, secondsStated(left), seconds - stated) } : {};
  return { text: capitalised(left), ...shorter };
}
