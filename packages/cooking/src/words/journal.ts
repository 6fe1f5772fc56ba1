import type { SessionEvent, SessionEventOf, StoredKitchen } from "@potwatch/events";
import { counted, listed, minutesLate } from "@potwatch/words";
import { countIn } from "../forecast/lacks.ts";
import type { JournalEntry } from "../journal.ts";
import { ADVICE } from "../safety.ts";
import type { Session } from "../session.ts";
import { type Instant, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";
import { cookName, dinnerTime, dishName, duration, exactDuration, holdUpName, ovenName, stepName } from "./phrases.ts";
import { type Text, text } from "./text.ts";
import { foodRead, outlookSaid } from "./thermometer.ts";

export const ENTRY_KINDS = [
  "plan",
  "step",
  "interruption",
  "heat",
  "temperature",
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

/** Whom and what an event is about, in words. `session` is as the event left it. */
interface About {
  session: Session;
  step: string;
  dish: string;
}

type Words = Text | (Partial<EventInWords> & { text: Text });

/** Its kind, its words, and how a replan that it causes is explained. */
type Row<Event> = [kind: EventInWords["kind"], words: (event: Event, about: About) => Words, cause?: string];

const FOLLOWING = "to follow what is really happening";
const VERDICTS = { done: "Also done", skipped: "Skipped", later: "Still to do" };

// biome-ignore format: a table, one event to a row
const EVENTS: { [Type in SessionEvent["type"]]: Row<SessionEventOf<Type>> } = {
  SessionPlanned: ["plan", ({ dishes, servings }) =>
    text`Planned ${listed(dishes.map(({ recipe }) => recipe.title))} for ${counted(servings, "person", "people")}.`],
  Replanned: ["replan", replanned],
  StepStarted: ["step", ({ at, recalled }, { step }) => text`Started ${step}${recalled && text` at about ${time(at)}`}.`, FOLLOWING],
  StepConfirmed: ["step", (_, { step }) => text`${step} is done.`, FOLLOWING],
  StepExtended: ["step", ({ seconds, deadline }, { step }) =>
    text`${step} gets ${exactDuration(seconds)} more, until ${time(deadline)}.`, "because a step needs longer"],
  StepReopened: ["step", reopened, "because a step was not done"],
  StartCorrected: ["step", ({ at }, { step }) => text`${step} began at ${time(at)}.`, FOLLOWING],
  CaughtUp: ["step", caughtUp, FOLLOWING],
  StepHandedOver: ["change", ({ cook }, { session, step }) =>
    text`${cookName(session, cook)} takes ${step}.`, "because a step changed hands"],
  EarlierStepsSettled: ["step", ({ as, earlier }, { session }) =>
    text`${VERDICTS[as]}: ${stepNames(session, earlier)}.`, FOLLOWING],
  StepsRedone: ["redo", redone, "to make the ruined food again"],
  StepsKept: ["redo", (_, { step }) => text`Using what is left from ${step}.`, "with what was left"],

  CookingPaused: ["interruption", ({ note }) =>
    ({ text: text`Paused. Timers keep running.`, more: note ? text`Note: ${note}` : undefined })],
  HeatReported: ["heat", heatReported, "because the heat changed"],
  TemperatureRead: ["temperature", (reading, { session }) =>
    text`${foodRead(session, reading.step)} reads ${{ reading: reading.celsius }}. ${outlookSaid(reading, session)}`, "to suit the thermometer"],
  CookingResumed: ["interruption", resumed, "after the interruption"],

  TargetChanged: ["change", ({ serveAt }) => text`The time to eat is now ${time(serveAt)}.`, "for the new time"],
  ServingsChanged: ["change", ({ servings }) =>
    text`Now cooking for ${counted(servings, "person", "people")}.`, "for the new number at table"],
  KitchenChanged: ["change", ({ was, kitchen }) => [kitchenChange(was, kitchen)], "for the kitchen as it now is"],
  PaceChanged: ["change", () => text`The rest is timed at your new pace.`, "for your pace"],
  OvenSet: ["change", ({ oven, celsius }, { session }) => celsius === null
    ? text`Switched ${ovenName(session, oven)} off.`
    : text`Set ${ovenName(session, oven)} to ${{ celsius }}.`],
  EquipmentTaken: ["change", equipmentTaken, "around the equipment that is taken"],
  AbsencesGiven: ["change", absences, "around who is away"],
  AbsencesAdded: ["change", absences, "around who is away"],
  NightsKeptFree: ["change", nights],

  DishAdded: ["change", ({ dish }) => text`Added ${dish.recipe.title}.`, "with the new dish"],
  DishDropped: ["change", ({ leftOnHeat: pans }, { session, dish }) =>
    text`Dropped ${dish}.${pans.length > 0 && ` Take ${stepNames(session, pans)} off the heat.`}`, "without that dish"],
  DishScaled: ["change", scaled, "for the new amount"],
  DishCorrected: ["change", (_, { dish }) =>
    text`What has not begun of ${dish} now follows your answer.`, "for your answer"],
  DishDayChosen: ["change", ({ dayBefore }, { dish }) =>
    text`Making ${dish} ${dayBefore ? "ahead" : "on the day"}.`, "for the day that a dish is made"],
  DishMoved: ["change", ({ serveOffsetSeconds }, { dish }) =>
    text`${dish} is to be served ${courseTime(serveOffsetSeconds)}.`, "for the new order of courses"],
  StepsLinked: ["change", ({ after }, { session, step }) =>
    text`${step} now waits for ${stepName(session, after)}.`, "because one dish waits for another"],
  IngredientMissing: ["change", ({ ingredient }) => text`Out of ${ingredient}.`, "for the missing ingredient"],
  IngredientFound: ["change", found, "with the ingredient that was found"],
  IngredientLeftOut: ["change", ({ ingredient }, { dish }) => text`${dish} goes without ${ingredient}.`, "without that ingredient"],
  IngredientPutBack: ["change", ({ ingredient }, { dish }) => text`${dish} has its ${ingredient} again.`],
  Substituted: ["substitution", substituted, "with the substitute"],
  SubstituteWithdrawn: ["substitution", (event) =>
    text`Back to ${event.ingredient} in place of ${event.substitute}${objection(event)}.`, "without the substitute"],

  TimerSet: ["timer", ({ label, seconds }) => text`Timer “${label}” set for ${exactDuration(seconds)}.`],
  TimerCancelled: ["timer", ({ label }) => text`Timer “${label}” cancelled.`],
  ClockAdvanced: ["clock", ({ seconds }, { session }) =>
    text`The clock moved on ${duration(seconds)}, to ${{ time: session.clock }}.`],
  Undone: ["undo", (_, { session }) => session.request.tookBack
    ? text`Took back: ${actionSaid(session, session.request.tookBack)}`
    : text`Took back the last action.`],
  SessionEnded: ["end", ({ outcome }) => (outcome === "served" ? text`Dinner is served.` : text`Dinner was abandoned.`)],
};

/** An event in a cook's words. `session` is as the event left it. */
export function eventInWords(event: SessionEvent, session: Session): EventInWords {
  const step = "step" in event ? stepName(session, event.step) : "";
  const dish = "dish" in event && typeof event.dish === "string" ? dishName(session, event.dish) : "";
  const [kind, wordsFor] = EVENTS[event.type] as Row<SessionEvent>;
  const words = wordsFor(event, { session, step, dish });
  return Array.isArray(words) ? { kind, text: words } : { kind, ...words };
}

/** Whose step an action was on. With one cook that goes without saying. */
export function whoseAction(session: Session, action: SessionEvent): string | undefined {
  if (action.type === "TemperatureRead") return undefined;
  const own = "cook" in action && action.type !== "StepHandedOver" ? action.cook : undefined;
  const cook = own ?? ("step" in action ? session.progress[action.step]?.cook : undefined);
  return session.kitchen.cooks > 1 && cook !== undefined ? cookName(session, cook) : undefined;
}

/** An action, as an undo names it. */
export function actionSaid(session: Session, action: SessionEvent): Text {
  const whose = whoseAction(session, action);
  return text`${whose && `(${whose}) `}${eventInWords(action, session).text}`;
}

/** An entry as the journal gives it, which is with all that speech has no room for. */
export function entryInWords({ event, session }: JournalEntry): EventInWords & { revision: number; at: Instant } {
  const { kind, text: words, more } = eventInWords(event, session);
  const at = notedAt(event) ?? session.clock;
  const earlier = secondsBetween(at, session.clock) >= MINUTE_SECONDS && text` Noted at ${{ time: at }}.`;
  return {
    revision: session.revision,
    at: session.clock,
    kind,
    text: text`${words}${earlier}${more && text` ${more}`}`,
  };
}

/** Entries stand in the order of their arrival, and a tap may have waited offline. A time from memory is no tap's. */
function notedAt(event: SessionEvent): Instant | undefined {
  if (event.type === "TimerSet") return plus(Date.parse(event.deadline), -event.seconds);
  if (
    event.type === "StartCorrected" ||
    event.type === "EarlierStepsSettled" ||
    ("recalled" in event && event.recalled)
  )
    return undefined;
  return "at" in event && event.at ? Date.parse(event.at) : undefined;
}

const stepNames = (session: Session, ids: string[]): string => listed(ids.map((id) => stepName(session, id)));

export function courseTime(offsetSeconds: number): string {
  if (offsetSeconds === 0) return "with the main course";
  return `${duration(Math.abs(offsetSeconds))} ${offsetSeconds < 0 ? "before" : "after"} the main course`;
}

function reopened({ seconds, deadline, celsius, again, advice }: SessionEventOf<"StepReopened">, about: About): Words {
  const where = celsius !== undefined && text` in the oven at ${{ celsius }}`;
  const waits = again.length > 0 && ` ${stepNames(about.session, again)} must wait, and begin again.`;
  return {
    text: text`${about.step} was not done, and gets ${exactDuration(seconds)} more${where}, until ${time(deadline)}.${waits}`,
    more: advised(advice),
  };
}

/** What is guessed is said to be, so that the cook can put it right. */
function caughtUp({ stage, done, begun }: SessionEventOf<"CaughtUp">, { session, step }: About): Text {
  const here = `Caught up: ${step} is ${{ next: "next", begun: "under way", done: "done" }[stage]}`;
  const others =
    done.length > 0 && `, and ${counted(done.length, "step")} before it ${done.length > 1 ? "are" : "is"} done`;
  const [only, ...more] = begun;
  const since = only && more.length === 0 && text` since about ${time(only.at)}`;
  const ids = begun.map((each) => each.step);
  return text`${here}${others}.${only && text` Taken to be under way${since || ", with estimated times"}: ${stepNames(session, ids)}.`}`;
}

function found({ ingredient, tooLateFor }: SessionEventOf<"IngredientFound">, { session }: About): Text {
  const dishes = listed(tooLateFor.map((id) => dishName(session, id)));
  return text`Found the ${ingredient}.${dishes && ` It is too late for ${dishes}.`}`;
}

function redone(event: SessionEventOf<"StepsRedone">, { step, session }: About): Text {
  const others = event.steps.filter((id) => id !== event.step).map((id) => stepName(session, id));
  return text`${step} is to be made again${others.length > 0 && `, with ${listed(others)}`}.`;
}

function scaled({ chilled, retold, servings, weightGrams }: SessionEventOf<"DishScaled">, { dish }: About): Text {
  if (retold) return text`What is made again of ${dish} follows the changes since.`;
  if (chilled) return text`${dish} is now made ahead and chilled.`;
  if (chilled === false) return text`${dish} no longer waits in the fridge.`;
  const weight = weightGrams && `, at ${counted(weightGrams / 1000, "kilogram")}`;
  return text`Scaled what has not begun of ${dish} for ${servings}${weight}.`;
}

const causeOf = (type: SessionEvent["type"]): string | string[] => EVENTS[type][2] ?? [];

function replanned(event: SessionEventOf<"Replanned">, { session }: About): Words {
  const serveAt = Date.parse(event.serveAt);
  const dinner = dinnerTime(
    serveAt,
    secondsBetween(session.target, serveAt),
    event.holdUp && holdUpName(session, event.holdUp),
  );
  const types = session.request.events.map(({ type }) => type);
  if (types.includes("SessionPlanned")) return { kind: "plan", text: text`Dinner is at ${dinner}.` };
  const [cause] = (types.includes("CookingResumed") ? ["CookingResumed" as const] : types).flatMap(causeOf);
  const how = event.searched ? "Replanned" : "The planner was busy, so the old order was timed again";
  const shift =
    Math.abs(event.delaySeconds) >= MINUTE_SECONDS &&
    `${duration(Math.abs(minutesLate(serveAt, event.delaySeconds)) * MINUTE_SECONDS)} ${event.delaySeconds > 0 ? "later" : "sooner"}`;
  return {
    text: text`${how}${cause && ` ${cause}`}. Dinner is ${shift && "now "}at ${dinner}.`,
    more: shift ? text`That is ${shift} than before.` : undefined,
  };
}

function resumed({ awaySeconds, advice }: SessionEventOf<"CookingResumed">, { session }: About): Words {
  if (session.request.events[0]?.type === "CaughtUp") return text`The pause is over.`;
  return { text: text`Back after ${duration(awaySeconds)}.`, more: advised(advice) };
}

function heatReported(event: SessionEventOf<"HeatReported">, { step }: About): Words {
  const since = event.heat !== "unchanged" && event.since !== null && text` from ${time(event.since)}`;
  const moved =
    event.deadline !== event.firstDeadline && text`Back on its full heat, it needs until ${time(event.deadline)}.`;
  const advice = advised(event.advice);
  const more = text`${moved}${moved && advice && " "}${advice}`;
  return { text: text`The heat under ${step} was ${event.heat}${since}.`, more: more.length > 0 ? more : undefined };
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

function equipmentTaken({ equipment, count, until }: SessionEventOf<"EquipmentTaken">, { session }: About): Text {
  if (Date.parse(until) <= session.clock) return text`The ${equipment} is free again.`;
  const one = countIn(session.kitchen, equipment) > 1 ? `One ${equipment} is` : `The ${equipment} is`;
  return text`${count > 1 ? `${counted(count, equipment)} are` : one} taken until ${time(until)}.`;
}

function absences({ away }: SessionEventOf<"AbsencesGiven" | "AbsencesAdded">, { session }: About): Words {
  const [first, ...rest] = away.map(({ from, until, cooks }) => {
    const who = cooks
      ? `${listed(cooks.map((cook) => cookName(session, cook)))} ${cooks.length > 1 ? "are" : "is"}`
      : "Everyone is";
    const begun = Date.parse(from) <= session.clock;
    return text`${who} away${!begun && text` from ${time(from)}`} until ${time(until)}.`;
  });
  const more = rest.length > 0 ? rest.reduce((all, each) => text`${all} ${each}`) : undefined;
  return { text: first ?? text`Nobody is away.`, more };
}

function nights({ nights, wakeAt, upUntil }: SessionEventOf<"NightsKeptFree">): Text {
  if (wakeAt) return text`To be on time, the cooking must go on at ${time(wakeAt)}.`;
  if (upUntil) return text`To be on time, stay up until ${time(upUntil)}.`;
  const last = nights.at(-1);
  const which = nights.length > 1 ? "The nights are left free, the last" : "The night is left free,";
  return last ? text`${which} until ${time(last.until)}.` : text`No night is left free.`;
}

function substituted({ swap, savesSeconds, lateSeconds }: SessionEventOf<"Substituted">): Words {
  const saving = savesSeconds === undefined ? "" : `: it saves ${duration(savesSeconds)}`;
  const why =
    swap.reason === "missing" ? `: there is no ${swap.ingredient}, and the pantry has enough ${swap.with}` : saving;
  const without = lateSeconds !== undefined && `Without it dinner would be ${duration(lateSeconds)} late. `;
  return { text: text`Swapped ${swap.ingredient} for ${swap.with}${why}.`, more: text`${without}${swap.note}` };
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
