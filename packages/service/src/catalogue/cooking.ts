import { type CookingReason, duration, type NamedStep } from "@potwatch/cooking";
import { type Entries, type Listener, quoted } from "./listener.ts";

const [INVALID, NOT_FOUND] = ["INVALID_INPUT", "NOT_FOUND"];

const steps = (some: NamedStep[], to: Listener): string[] => some.map((step) => to.either(step.id, quoted(step)));
const absence = ({ from, until }: { from: number; until: number }, to: Listener): string =>
  `The absence from ${to.time(from)} until ${to.time(until)}`;

// biome-ignore format: a table, one refusal to a row
export const COOKING: Entries<CookingReason> = {
  dinnerEnded: ["SESSION_ENDED", ({ status }, to) =>
    `This dinner was ${status}.${to.either(" Call cook_undo to reopen it, or cook_plan for a new one.")}`],
  nothingToUndo: ["NOTHING_TO_UNDO", (_, to) =>
    `Nothing has been done since this dinner was planned.${to.either(" Call cook_end to abandon it.")}`],
  notARehearsal: [INVALID, (_, to) =>
    `Only a rehearsal's clock can be moved.${to.either(" Call cook_plan with rehearsal: true to try a dinner out.")}`],
  clockTooFar: [INVALID, ({ mostDays }) => `A rehearsal can run at most ${mostDays} days ahead.`],

  noSuchStep: [NOT_FOUND, ({ said, steps: toDo }, to) =>
    `This dinner has no step "${said}".${toDo.length > 0 ? ` Those still to do are ${to.list(steps(toDo, to))}.` : ""}`],
  ambiguousStep: [INVALID, (it, to) => `"${it.said}" could mean ${steps(it.steps, to).join(" or ")}. Say which.`],
  stepGone: [NOT_FOUND, ({ step }, to) =>
    `${quoted(step)} is no longer part of this dinner.${to.either(" Call cook_status to see what is.")}`],
  stepNotBegun: ["STEP_NOT_RUNNING", ({ step }, to) =>
    `${quoted(step)} has not begun. ${to.either("Call cook_start_step", "Start it")} first.`],
  tooLateToHandOver: [INVALID, ({ step }) => `${quoted(step)} is already done.`],
  staleTap: ["STALE_REVISION", ({ step }) =>
    `Since that tap was made, ${quoted(step)} was redone, undone or replaced. Look at the plan again.`,
    ({ revision }) => ({ revision })],
  doneSince: ["STALE_REVISION", ({ step }) => `Since that tap was made, someone has said that ${quoted(step)} is done.`],
  extendedSince: ["STALE_REVISION", ({ step }) =>
    `Since that tap was made, someone has given ${quoted(step)} more time. Look at it, and say again when it is done.`],
  interruptionOver: ["STALE_REVISION", () =>
    "Someone else has since said that they were back, or has paused again. Check that the timers suit the pans."],
  notTheLastAction: ["STALE_REVISION", () => "That is no longer the last thing that was done, so nothing was taken back."],
  tapInFuture: [INVALID, ({ now }, to) =>
    `${to.either("occurredAt", "That tap's time")} is in the future: it is now ${to.time(now)}. ${to.either("Leave it out for now.", "Check this device's clock.")}`],
  tapTooEarly: [INVALID, ({ plannedAt }, to) =>
    `${to.either("occurredAt", "That tap's time")} is long before this dinner was planned, at ${to.time(plannedAt)}.`],

  notOnHeat: [INVALID, ({ step, pans }, to) =>
    `${quoted(step)} is not on the heat. ${pans.length > 0 ? `Report on ${to.list(steps(pans, to), 8)}.` : "Nothing is."}`],
  tooManyReadings: [INVALID, ({ step, most }) => `${quoted(step)} already has ${most} readings, which is the most.`],
  heatBeforeStart: [INVALID, ({ step, onSeconds, minutesAgo }, to) =>
    `${quoted(step)} began only ${duration(onSeconds)} ago, so its heat cannot have changed ${duration(minutesAgo * 60)} ago. Did it change as it began, or did it begin earlier? ${to.either("Ask the cook, then give a smaller minutesAgo, or first correct the start", "Give fewer minutes, or first say when it began")}.`],
  heatUnreported: ["HEAT_REPORT_REQUIRED", ({ pans }, to) =>
    `First ${to.either("ask", "say")} what happened to the heat under ${to.list(pans.map((pan) => quoted(pan) + to.either(` (${pan.id})`)), 8)}: unchanged, lowered or off, and since when.${to.either(" Call cook_report_heat for each, or give cook_resume one heat for all.")}`,
    ({ pans }) => ({ steps: pans.map(({ id }) => id) })],

  targetPast: [INVALID, ({ serveAt, now }, to) =>
    `${to.either("serveAt ")}${to.time(serveAt)} is in the past: it is now ${to.time(now)}. Give a time to come.`],
  targetTooFar: [INVALID, ({ serveAt }, to) => `${to.either(`serveAt ${to.time(serveAt)}`, "That")} is more than a year away. Check the date.`],
  absenceBackwards: [INVALID, (away, to) => `${absence(away, to)} must end after it begins.`],
  absenceOver: [INVALID, (away, to) => `${absence(away, to)} was over before this dinner was planned.`],
  absenceTooLong: [INVALID, (away, to) => `${absence(away, to)} ends more than a year from now.`],
  tooManyAway: [INVALID, (it, to) => `${absence(it, to)} is of ${it.away} cooks, but there are only ${it.cooks}.`],

  noCooks: [INVALID, (_, to) =>
    `Someone must cook. If everyone leaves for a while, ${to.either("give away", "say when you are away")} instead.`],
  moreNamesThanCooks: [INVALID, ({ names, cooks }) => `There are ${names} names, but cooks is ${cooks}.`],
  sameCookNames: [INVALID, () => "Two cooks have the same name. Give each their own."],
  noSuchCook: [NOT_FOUND, ({ said, names }, to) => `No cook is called "${said}". The cooks are ${to.list(names)}.`],
  noSuchOven: [NOT_FOUND, ({ oven, ovens }, to) =>
    `There is no oven ${to.either(`${oven}. This kitchen's are counted from 0, and it`, `${oven + 1}. This kitchen`)} has ${ovens}.`],
  noSuchEquipment: [INVALID, ({ said, names }, to) => `This kitchen has no "${said}". It has: ${to.list(names, 10) || "nothing"}.`],

  noSuchDish: [NOT_FOUND, ({ said, dishes }, to) =>
    `This dinner has no dish "${said}". It has ${to.list(dishes.map(({ id, title }) => to.either(id, title)))}.`],
  onlyDish: [INVALID, ({ dish }, to) => `${dish} is the only dish. Add another first, or ${to.either("call cook_end to ")}abandon dinner.`],
  weightInUse: [INVALID, ({ dish }, to) =>
    `${dish} is already cooking by its weight. ${to.either("Call cook_extend_step", "Give the step more time")} if it needs longer.`],
  weightNeeded: [INVALID, ({ dish }, to) => `${dish} is timed by its weight. Give ${to.either("the dish's weightGrams", "its weight")}.`],
  noTimeToMakeAhead: [INVALID, ({ dish }, to) =>
    `There is no time to make ${dish} ahead and chill it: that takes two hours to spare. Give a later ${to.either("serveAt", "time to eat")}.`],
  tooLateToChangeDay: [INVALID, ({ dish }) => `${dish} is too far on to change the day that it is made.`],
  needsTheDay: [INVALID, ({ dish, step, of }) =>
    `${dish} waits for ${quoted(step)}, which is done on the day. Make ${of} the day before first.`],
  noSteps: [INVALID, ({ dish }) => `${dish} has no steps to plan.`],
  tooManyBatches: [INVALID, ({ dish, batches, most }) => `${dish} would take ${batches} batches, and the most is ${most}. Plan fewer servings.`],
  unknownLink: [INVALID, ({ step, after }) => `Step ${step} follows an unknown step, "${after}".`],

  noSuchIngredient: [NOT_FOUND, ({ said, names }, to) =>
    `This dinner has no ingredient "${said}". ${names.length > 0 ? `It uses ${to.list(names, 30)}.` : "Its dishes list no ingredients."}`],
  ambiguousIngredient: [INVALID, ({ said, names }) => `"${said}" could mean ${names.join(" or ")}. Say which.`],
  alreadyIn: [INVALID, ({ food, dish }) => `The ${food} is taken to be in ${dish} already. If there was none, first say that it is missing.`],
  nothingLeft: [INVALID, ({ food, dish }) => `Without the ${food} nothing is left of ${dish}. Name a substitute, or drop the dish.`],
  goneOnWithout: [INVALID, ({ food, dish }) => `${dish} has gone on without the ${food}, and it is too late to put that in.`],
  allergenInSubstitute: ["ALLERGEN_CONFLICT", ({ allergy, substitute }) =>
    `Someone here is allergic to ${allergy}, which is in ${substitute}. Choose another substitute.`],

  tooManyTimers: [INVALID, ({ most }) => `There are already ${most} timers, which is the most. Cancel one first.`],
  noSuchTimer: [NOT_FOUND, ({ said, labels, stepsRunning }, to) => {
    const others = labels.length > 0 ? ` There ${labels.length > 1 ? "are" : "is"} ${to.list(labels.map((label) => `"${label}"`), 8)}.` : "";
    const ofSteps = stepsRunning ? ` A step's timer ends ${to.either("with cook_confirm_step", "when the step is done")}.` : "";
    return `No timer was set with the label "${said}".${others}${ofSteps}`;
  }],
};
