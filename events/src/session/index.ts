import { z } from "zod";
import { amount, type EventOf, event, instant } from "../stream-events.ts";
import { timerEvents } from "../timers.ts";
import * as shapes from "./shapes.ts";

export type * from "./shapes.ts";

const lateAt = instant.optional().describe("When the cook said so, if that arrived later.");
const step = z.string().describe("As `dish/step`.");
const dish = z.string();
const ovens = z.array(shapes.ovenHeat).optional().describe("The ovens' heat, as far as this shows it.");
const advice = z.array(shapes.safetyAdvice);
const recalled = z.boolean().optional().describe("Its time is remembered or estimated, and is not that of a tap.");
const line = { index: z.int().describe("Of the ingredient in the dish's recipe."), ingredient: z.string() };

/** One cooking session. In a rehearsal, the instants in its events are on the rehearsal's clock. */
export const sessionEvents = {
  SessionPlanned: event(1, "A cook picked dishes and a time to eat.", {
    rehearsal: z.boolean(),
    serveAt: instant.nullable().describe("Null is as soon as possible: the first plan sets the target."),
    servings: z.number(),
    kitchen: shapes.storedKitchen,
    ovens,
    dishes: z.array(shapes.scaledDish),
    links: z.array(shapes.dishLink),
    pretendStock: z.array(amount).optional().describe("What a rehearsal adds to the pantry."),
    pace: shapes.pace.optional(),
  }),
  Replanned: event(1, "A plan was chosen for the steps that were not yet done.", {
    from: instant,
    steps: z.array(shapes.placement),
    serveAt: instant,
    searched: z.boolean().describe("False if the search could not run, and the old order was kept."),
    delaySeconds: z.int().describe("Against the forecast before the change."),
    holdUp: shapes.holdUp.nullable(),
    offers: z.array(shapes.offer),
  }),
  StepStarted: event(1, "A cook started a step.", {
    step,
    at: instant,
    deadline: instant,
    ...shapes.assignment,
    ovens,
    recalled,
  }),
  StepConfirmed: event(1, "A cook said that a step is done.", {
    step,
    startedAt: instant,
    at: instant,
    calledAt: instant.optional().describe("If it was never started: the tap after which it was the thing to do."),
    ...shapes.assignment,
    ovens,
    recalled,
  }),
  StepExtended: event(1, "A step needs longer.", {
    step,
    seconds: z.int(),
    deadline: instant,
    at: instant.optional().describe("When the cook said so."),
  }),
  StepReopened: event(1, "A step that was confirmed was not done after all, and runs again from now.", {
    step,
    seconds: z.int(),
    deadline: instant,
    ...shapes.assignment,
    ovens,
    celsius: z.number().optional().describe("The heat of the oven that it goes back into."),
    again: z.array(step).describe("Later steps that had begun, and are to begin again after it."),
    ahead: z.array(step).describe("Later steps that had begun, and stand."),
    holdsUp: z.array(step).describe("Steps that follow those that stand, and wait for it all the same."),
    advice,
  }),
  StartCorrected: event(1, "A step that is under way began at another time than its tap.", {
    step,
    at: instant,
    deadline: instant,
  }),
  CaughtUp: event(1, "The cook carried on without tapping. The taps that were left out follow, at estimated times.", {
    step,
    stage: z.enum(["next", "begun", "done"]),
    done: z.array(step).describe("The other steps that are taken to be done."),
    begun: z.array(z.object({ step, at: instant })).describe("The other steps that are taken to be under way."),
  }),
  StepHandedOver: event(1, "A step was given to a cook.", { step, cook: z.int() }),
  EarlierStepsSettled: event(1, "The cook skipped ahead, and said what became of the steps before.", {
    step,
    earlier: z.array(step),
    as: z.enum(["done", "skipped", "later"]),
    at: instant,
  }),
  StepsRedone: event(1, "A step's food was ruined, so it and what went into it are to be made again.", {
    step,
    steps: z.array(step),
    wasted: z.array(amount),
    onHeat: z.array(step).optional().describe("Those of them that were then cooking"),
  }),
  StepsKept: event(1, "Food was left from steps that were to be made again, so it was not wasted.", {
    step,
    steps: z.array(step),
    amounts: z.array(amount),
  }),
  CookingPaused: event(1, "The cook was called away. Timers go on.", { note: z.string().optional(), at: lateAt }),
  HeatReported: event(1, "The cook said what happened to the heat under a pan.", {
    step,
    heat: shapes.heatLevel,
    since: instant.nullable().describe("Null is for the whole interruption."),
    leftAt: instant.optional().describe("When an interruption that was never paused began."),
    firstDeadline: instant.describe("What it was before the heat changed."),
    deadline: instant.describe("If the pan goes back on now."),
    advice,
    at: lateAt,
  }),
  TemperatureRead: event(1, "A thermometer showed how hot a step's food is.", {
    step,
    at: instant,
    celsius: z.number(),
    targetCelsius: z.number().optional(),
    probe: z.boolean().describe("A machine sent it. It is no sign of a cook, and no action to undo."),
    alsoProbe: z.int().optional().describe("So many readings before it were taken for the cook's, and were not."),
    verdict: shapes.readingVerdict,
    readyAt: instant.optional().describe("When the readings so far say that it will reach its target."),
    spreadSeconds: z.int().optional().describe("How far out that may be, either way."),
    deadline: instant.optional().describe("The step's new end, if the readings moved it."),
  }),
  CookingResumed: event(1, "The cook came back, from a pause or from an interruption that was never paused.", {
    awaySeconds: z.int(),
    paused: z.boolean(),
    steps: z.array(z.object({ step, deadline: instant, advice })).describe("Each step that was under way."),
    advice,
    at: lateAt,
  }),
  TargetChanged: event(1, "The time to eat was changed.", { serveAt: instant }),
  ServingsChanged: event(1, "The number at table changed.", { servings: z.number() }),
  KitchenChanged: event(1, "Cooks, equipment or ovens came or went.", {
    kitchen: shapes.storedKitchen,
    was: shapes.storedKitchen,
    ovens,
  }),
  PaceChanged: event(1, "The rest of the dinner goes by another pace.", { pace: shapes.pace }),
  OvenSet: event(1, "The cook turned an oven's dial, or said how hot it is.", shapes.ovenHeat.shape),
  EquipmentTaken: event(1, "Equipment is taken for a while. A time that is not ahead frees it.", {
    equipment: z.string(),
    count: z.int(),
    until: instant,
  }),
  AbsencesGiven: event(1, "The cook said who is away when. This replaces earlier absences.", {
    away: z.array(shapes.absence),
  }),
  AbsencesAdded: event(1, "The cook added absences. The earlier ones, and the free nights, stand.", {
    away: z.array(shapes.absence),
  }),
  NightsKeptFree: event(1, "The nights before a distant meal are left for sleep.", {
    nights: z.array(shapes.absence),
    wakeAt: instant.optional().describe("The last night was cut short, to end then."),
    upUntil: instant.optional().describe("The first night was cut short, to begin then."),
  }),
  DishAdded: event(1, "A dish joined the meal.", { dish: shapes.scaledDish }),
  DishDropped: event(1, "A dish was given up. Its steps that are not done are skipped.", {
    dish,
    leftOnHeat: z.array(step),
  }),
  DishScaled: event(1, "What has not begun of a dish was scaled, or gained or lost its chilling.", {
    dish,
    servings: z.number(),
    weightGrams: z.number().optional(),
    steps: z.array(shapes.scaledStep),
    chilled: shapes.chilled,
    retold: z.literal(true).optional().describe("The size is the same, and steps to be made again were worded anew"),
  }),
  DishCorrected: event(1, "What has not begun of a dish follows an answer about its recipe.", {
    ...shapes.reworkedDish,
    recipe: shapes.dishRecipe,
    weightGrams: z.number().optional(),
  }),
  DishDayChosen: event(1, "A dish is to be made the day before, or on the day after all.", {
    dish,
    dayBefore: z.boolean(),
    steps: z.array(shapes.scaledStep),
    chilled: shapes.chilled,
  }),
  DishMoved: event(1, "A dish is to be served at another time.", { dish, serveOffsetSeconds: z.int() }),
  StepsLinked: event(1, "A step must follow one of another dish.", shapes.dishLink.shape),
  IngredientMissing: event(1, "The cook is out of an ingredient.", { ingredient: z.string() }),
  IngredientFound: event(1, "An ingredient turned up after all.", {
    ingredient: z.string(),
    tooLateFor: z.array(dish).describe("The dishes that have gone on without it."),
  }),
  IngredientLeftOut: event(1, "A dish goes without an ingredient.", { ...line, ...shapes.reworkedDish }),
  IngredientPutBack: event(1, "A dish no longer goes without an ingredient.", { ...line, ...shapes.reworkedDish }),
  Substituted: event(1, "One ingredient stands in for another.", {
    swap: shapes.swap,
    savesSeconds: z.int().optional(),
    lateSeconds: z.int().optional().describe("How late dinner would have been without it."),
    ...shapes.reworkedDish,
  }),
  SubstituteWithdrawn: event(1, "A dish went back to its own ingredient.", {
    index: z.int(),
    ingredient: z.string(),
    substitute: z.string(),
    reason: z.enum(["chosen", "missing", "stock", "allergy", "diet", "avoid", "unknown"]),
    word: z.string().optional().describe("The household's word for the allergy, diet or dislike."),
    ...shapes.reworkedDish,
  }),
  ...timerEvents,
  ClockAdvanced: event(1, "A rehearsal's clock was moved ahead.", {
    seconds: z.int(),
    offsetSeconds: z.int().describe("How far it is ahead of real time from now on."),
  }),
  Undone: event(1, "The cook's latest request was taken back, with whatever Potwatch did after it.", {
    request: z.string(),
  }),
  SessionEnded: event(1, "Dinner was served or abandoned.", { outcome: z.enum(["served", "abandoned"]) }),
};

export type SessionEvent = EventOf<typeof sessionEvents>;
export type SessionEventOf<Type extends SessionEvent["type"]> = Extract<SessionEvent, { type: Type }>;

export { dishRecipe, readingVerdict } from "./shapes.ts";
