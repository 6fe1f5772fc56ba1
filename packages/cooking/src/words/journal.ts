import type { SessionEvent, SessionEventOf, StoredKitchen } from "@potwatch/events";
import { countIn } from "../forecast/lacks.ts";
import { ADVICE } from "../safety.ts";
import type { Session } from "../session.ts";
import { MINUTE_SECONDS, secondsBetween } from "../time.ts";
import {
  cookName,
  counted,
  dinnerTime,
  dishName,
  duration,
  holdUpName,
  listed,
  ovenName,
  stepName,
} from "./phrases.ts";
import { type Text, text } from "./text.ts";

export const ENTRY_KINDS = [
  "plan",
  "step",
  "interruption",
  "heat",
  "redo",
  "change",
  "substitution",
  "replan",
  "timer",
  "clock",
  "undo",
  "end",
] as const;

export interface EventInWords {
  kind: (typeof ENTRY_KINDS)[number];
  text: Text;
  /** What the journal adds, and speech has no room for. */
  more?: Text;
}

const time = (instant: string): Text[number] => ({ time: Date.parse(instant) });

/** An event in a cook's words. `session` is as the event left it. */
export function eventInWords(event: SessionEvent, session: Session): EventInWords {
  const step = "step" in event ? stepName(session, event.step) : "";
  const dish = "dish" in event && typeof event.dish === "string" ? dishName(session, event.dish) : "";
  switch (event.type) {
    case "SessionPlanned": {
      const titles = listed(event.dishes.map(({ recipe }) => recipe.title));
      return { kind: "plan", text: text`Planned ${titles} for ${counted(event.servings, "person", "people")}.` };
    }
    case "Replanned":
      return replanned(event, session);
    case "StepStarted":
      return { kind: "step", text: text`Started ${step}.` };
    case "StepConfirmed":
      return { kind: "step", text: text`${step} is done.` };
    case "StepExtended":
      return { kind: "step", text: text`${step} gets ${duration(event.seconds)} more, until ${time(event.deadline)}.` };
    case "StepHandedOver":
      return { kind: "change", text: text`${cookName(session, event.cook)} takes ${step}.` };
    case "EarlierStepsSettled": {
      const verdict = { done: "Also done", skipped: "Skipped", later: "Still to do" }[event.as];
      return { kind: "step", text: text`${verdict}: ${listed(event.earlier.map((id) => stepName(session, id)))}.` };
    }
    case "StepsRedone": {
      const others = event.steps.filter((id) => id !== event.step).length;
      return {
        kind: "redo",
        text: text`${step} is to be made again${others > 0 && `, with ${counted(others, "other step")}`}.`,
      };
    }
    case "CookingPaused":
      return {
        kind: "interruption",
        text: text`Paused. Timers keep running.`,
        more: event.note ? text`Note: ${event.note}` : undefined,
      };
    case "HeatReported":
      return heatReported(event, step);
    case "CookingResumed":
      return {
        kind: "interruption",
        text: text`Back after ${duration(event.awaySeconds)}.`,
        more: advised(event.advice),
      };
    case "TargetChanged":
      return { kind: "change", text: text`The time to eat is now ${time(event.serveAt)}.` };
    case "ServingsChanged":
      return { kind: "change", text: text`Now cooking for ${counted(event.servings, "person", "people")}.` };
    case "KitchenChanged":
      return { kind: "change", text: text`${kitchenChange(event.was, event.kitchen)}` };
    case "OvenSet": {
      const oven = ovenName(session, event.oven);
      return {
        kind: "change",
        text:
          event.celsius === null ? text`Switched ${oven} off.` : text`Set ${oven} to ${{ celsius: event.celsius }}.`,
      };
    }
    case "EquipmentTaken":
      return { kind: "change", text: equipmentTaken(event, session) };
    case "AbsencesGiven":
    case "AbsencesAdded":
      return absencesGiven(event, session);
    case "NightsKeptFree":
      return { kind: "change", text: nights(event) };
    case "DishAdded":
      return { kind: "change", text: text`Added ${event.dish.recipe.title}.` };
    case "DishDropped": {
      const pans = listed(event.leftOnHeat.map((id) => stepName(session, id)));
      return { kind: "change", text: text`Dropped ${dish}.${pans && ` Take ${pans} off the heat.`}` };
    }
    case "DishScaled": {
      if (event.chilled !== undefined) {
        const keeping = event.chilled ? "is now made ahead and chilled" : "no longer waits in the fridge";
        return { kind: "change", text: text`${dish} ${keeping}.` };
      }
      const weight = event.weightGrams && `, at ${counted(event.weightGrams / 1000, "kilogram")}`;
      return { kind: "change", text: text`Scaled what has not begun of ${dish} for ${event.servings}${weight}.` };
    }
    case "DishCorrected":
      return { kind: "change", text: text`What has not begun of ${dish} now follows your answer.` };
    case "DishMoved":
      return { kind: "change", text: text`${dish} is to be served ${courseTime(event.serveOffsetSeconds)}.` };
    case "StepsLinked":
      return { kind: "change", text: text`${step} now waits for ${stepName(session, event.after)}.` };
    case "IngredientMissing":
      return { kind: "change", text: text`Out of ${event.ingredient}.` };
    case "Substituted":
      return substituted(event);
    case "SubstituteWithdrawn":
      return {
        kind: "substitution",
        text: text`Back to ${event.ingredient} in place of ${event.substitute}${objection(event)}.`,
      };
    case "TimerSet":
      return { kind: "timer", text: text`Timer “${event.label}” set for ${duration(event.seconds)}.` };
    case "TimerCancelled":
      return { kind: "timer", text: text`Timer “${event.label}” cancelled.` };
    case "ClockAdvanced":
      return {
        kind: "clock",
        text: text`The clock moved on ${duration(event.seconds)}, to ${{ time: session.clock }}.`,
      };
    case "Undone": {
      const { tookBack } = session.request;
      return {
        kind: "undo",
        text: tookBack ? text`Took back: ${eventInWords(tookBack, session).text}` : text`Took back the last action.`,
      };
    }
    case "SessionEnded":
      return { kind: "end", text: text`${event.outcome === "served" ? "Dinner is served." : "Dinner was abandoned."}` };
  }
}

export function courseTime(offsetSeconds: number): string {
  if (offsetSeconds === 0) return "with the main course";
  return `${duration(Math.abs(offsetSeconds))} ${offsetSeconds < 0 ? "before" : "after"} the main course`;
}

const CAUSES: Partial<Record<SessionEvent["type"], string>> = {
  StepStarted: "to follow what is really happening",
  StepConfirmed: "to follow what is really happening",
  EarlierStepsSettled: "to follow what is really happening",
  StepExtended: "because a step needs longer",
  StepHandedOver: "because a step changed hands",
  StepsRedone: "to make the ruined food again",
  HeatReported: "because the heat changed",
  CookingResumed: "after the interruption",
  TargetChanged: "for the new time",
  ServingsChanged: "for the new number at table",
  KitchenChanged: "for the kitchen as it now is",
  EquipmentTaken: "around the equipment that is taken",
  AbsencesGiven: "around who is away",
  AbsencesAdded: "around who is away",
  DishAdded: "with the new dish",
  DishDropped: "without that dish",
  DishScaled: "for the new amount",
  DishCorrected: "for your answer",
  DishMoved: "for the new order of courses",
  StepsLinked: "because one dish waits for another",
  IngredientMissing: "for the missing ingredient",
  Substituted: "with the substitute",
  SubstituteWithdrawn: "without the substitute",
};

function replanned(event: SessionEventOf<"Replanned">, session: Session): EventInWords {
  const serveAt = Date.parse(event.serveAt);
  const dinner = dinnerTime(
    serveAt,
    secondsBetween(session.target, serveAt),
    event.holdUp && holdUpName(session, event.holdUp),
  );
  const types = session.request.events.map(({ type }) => type);
  if (types.includes("SessionPlanned")) return { kind: "plan", text: text`Dinner is at ${dinner}.` };
  const cause =
    CAUSES[types.find((type) => type === "CookingResumed") ?? types.find((type) => CAUSES[type]) ?? "Replanned"];
  const how = event.searched ? "Replanned" : "The planner was busy, so the old order was timed again";
  const shift =
    Math.abs(event.delaySeconds) >= MINUTE_SECONDS &&
    `${duration(Math.abs(event.delaySeconds))} ${event.delaySeconds > 0 ? "later" : "sooner"}`;
  return {
    kind: "replan",
    text: text`${how}${cause && ` ${cause}`}. Dinner is ${shift && "now "}at ${dinner}.`,
    more: shift ? text`That is ${shift} than before.` : undefined,
  };
}

function heatReported(event: SessionEventOf<"HeatReported">, step: string): EventInWords {
  const what = { unchanged: "was unchanged", lowered: "was lowered", off: "was off" }[event.heat];
  const since = event.heat !== "unchanged" && event.since !== null && text` from ${time(event.since)}`;
  const moved =
    event.deadline !== event.firstDeadline && text`Back on its full heat, it needs until ${time(event.deadline)}.`;
  const advice = advised(event.advice);
  const more = text`${moved}${moved && advice && " "}${advice}`;
  return {
    kind: "heat",
    text: text`The heat under ${step} ${what}${since}.`,
    more: more.length > 0 ? more : undefined,
  };
}

function advised(advice: (keyof typeof ADVICE)[]): Text | undefined {
  return advice.length > 0 ? text`${advice.map((each) => ADVICE[each]).join(" ")}` : undefined;
}

function kitchenChange(was: StoredKitchen, is: StoredKitchen): string {
  const counts = new Map([["cook", is.cooks], ["oven", is.ovens.length], ...Object.entries(is.equipment)]);
  const changes = [...counts].flatMap(([name, count]) =>
    count === countIn(was, name) ? [] : [count === 0 ? `no ${name}` : counted(count, name)],
  );
  if (changes.length > 0) return `The kitchen now has ${listed(changes, 6)}.`;
  return is.cookNames.join() === was.cookNames.join()
    ? "The ovens changed."
    : `The cooks are ${listed(is.cookNames, 6) || "unnamed"}.`;
}

function equipmentTaken({ equipment, count, until }: SessionEventOf<"EquipmentTaken">, session: Session): Text {
  if (Date.parse(until) <= session.clock) return text`The ${equipment} is free again.`;
  const one = countIn(session.kitchen, equipment) > 1 ? `One ${equipment} is` : `The ${equipment} is`;
  return text`${count > 1 ? `${counted(count, equipment)} are` : one} taken until ${time(until)}.`;
}

function absencesGiven({ away }: SessionEventOf<"AbsencesGiven" | "AbsencesAdded">, session: Session): EventInWords {
  const [first, ...rest] = away.map(({ from, until, cooks }) => {
    const who = cooks
      ? `${listed(cooks.map((cook) => cookName(session, cook)))} ${cooks.length > 1 ? "are" : "is"}`
      : "Everyone is";
    const begun = Date.parse(from) <= session.clock;
    return text`${who} away${!begun && text` from ${time(from)}`} until ${time(until)}.`;
  });
  const more = rest.length > 0 ? rest.reduce((all, each) => text`${all} ${each}`) : undefined;
  return { kind: "change", text: first ?? text`Nobody is away.`, more };
}

function nights({ nights, wakeAt, upUntil }: SessionEventOf<"NightsKeptFree">): Text {
  if (wakeAt) return text`To be on time, the cooking must go on at ${time(wakeAt)}.`;
  if (upUntil) return text`To be on time, stay up until ${time(upUntil)}.`;
  const last = nights.at(-1);
  const which = nights.length > 1 ? "The nights are left free, the last" : "The night is left free,";
  return last ? text`${which} until ${time(last.until)}.` : text`No night is left free.`;
}

function substituted({ swap, savesSeconds, lateSeconds }: SessionEventOf<"Substituted">): EventInWords {
  const saving = savesSeconds === undefined ? "" : `: it saves ${duration(savesSeconds)}`;
  const why =
    swap.reason === "missing" ? `: there is no ${swap.ingredient}, and the pantry has enough ${swap.with}` : saving;
  const without = lateSeconds !== undefined && `Without it dinner would be ${duration(lateSeconds)} late. `;
  return {
    kind: "substitution",
    text: text`Swapped ${swap.ingredient} for ${swap.with}${why}.`,
    more: text`${without}${swap.note}`,
  };
}

function objection({ reason, word, substitute }: SessionEventOf<"SubstituteWithdrawn">): string {
  return {
    chosen: "",
    missing: `: there is no ${substitute}`,
    stock: ": the pantry no longer holds enough",
    allergy: `: someone is allergic to ${word}`,
    diet: `: it is not ${word}`,
    avoid: `: you avoid ${word}`,
    unknown: `: it may hold ${word}`,
  }[reason];
}
