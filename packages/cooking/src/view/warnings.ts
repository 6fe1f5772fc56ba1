import { lineConflicts, type Preferences } from "@potwatch/food";
import { equipmentFor } from "@potwatch/recipes";
import { isMissing } from "../decide/ingredients.ts";
import { isLeftOut, shortSteps } from "../dish/rework.ts";
import { takes } from "../dish/swap.ts";
import { isHeld, reportSince } from "../forecast/deadline.ts";
import { countIn } from "../forecast/lacks.ts";
import { absences } from "../forecast/outages.ts";
import { isHeatUnknown, mayBeLeftAlone, needsWatching } from "../heat.ts";
import { onceForSettings } from "../once.ts";
import { ADVICE, isSpoilt } from "../safety.ts";
import { type Dish, dishesOn, type Session } from "../session.ts";
import { type BegunStep, isDone, pansOnHeat, stepsOf } from "../steps.ts";
import { HOUR_SECONDS, MINUTE_SECONDS, plus } from "../time.ts";
import { actionSaid } from "../words/journal.ts";
import { labelOf } from "../words/label.ts";
import { counted, duration, listed, quoted } from "../words/phrases.ts";
import { render, text } from "../words/text.ts";
import { behind } from "./behind.ts";
import { clockChange } from "./clock-change.ts";
import { type Scene, WARNING_KINDS, type Warning } from "./shapes.ts";
import { waiting } from "./waiting.ts";

const UNDO_TOLD_SECONDS = 10 * MINUTE_SECONDS;
const SIZED_TIN = /\d(?: ?[x×] ?\d+|[ -]?(?:inch|cm|in\b|["”]))[^.]{0,30}\b(?:tins?|pans?|dish)\b/i;
const THAWING = /\b(?:thaw|defrost)/i;

/** What the cook should know and need not answer, the gravest first. */
export function warnings(scene: Scene): Warning[] {
  const ofDinner = [safety, unattended, withoutHeat, lacking, thawing, undone, behind, clockChange].flatMap((find) =>
    find(scene),
  );
  const ofDishes = dishesOn(scene.session).flatMap((dish) =>
    [conflicting, missingFrom, fallingShort, wrongTin]
      .flatMap((find) => find(scene, dish))
      .map((warning) => ({
        ...warning,
        dish: dish.id,
      })),
  );
  const gravity = ({ kind }: Warning): number => WARNING_KINDS.indexOf(kind);
  return [...ofDinner, ...ofDishes, ...waiting(scene.outlook, scene.session)].sort((a, b) => gravity(a) - gravity(b));
}

const namesOf = (pans: BegunStep[], most?: number): string =>
  listed(
    pans.map(({ step }) => quoted(step)),
    most,
  );

/** An undo on one device takes back a tap that may have been made on another, whose cook must hear of it. */
function undone({ session, now, audience }: Scene): Warning[] {
  return session.undone
    .filter(({ at }) => session.kitchen.cooks > 1 && now < plus(at, UNDO_TOLD_SECONDS))
    .map(({ action, at }) => ({
      kind: "undone",
      text: render(text`Taken back at ${{ time: at }}: ${actionSaid(session, action)}`, audience, now),
    }));
}

/** A check is over once its pan is done. Food that is to be thrown away stays so until it is made again. */
function safety({ session }: Scene): Warning[] {
  const spoilt = stepsOf(session).flatMap((meal): BegunStep[] => {
    const progress = session.progress[meal.id];
    return progress?.doneAt !== undefined && isSpoilt(progress.advice) ? [{ ...meal, progress }] : [];
  });
  const pans = [...pansOnHeat(session), ...spoilt];
  const adviceOn = ({ progress }: BegunStep): string => (progress.advice ?? []).map((each) => ADVICE[each]).join(" ");
  const ofPans = [...new Set(pans.map(adviceOn))].filter(Boolean).map((advice): Warning => {
    const own = pans.filter((pan) => adviceOn(pan) === advice);
    const only = own.length === 1 ? own[0] : undefined;
    return { kind: "safety", text: `${namesOf(own, own.length)}: ${advice}`, dish: only?.dish.id, step: only?.id };
  });
  return [...ofPans, ...session.advice.map((advice): Warning => ({ kind: "safety", text: ADVICE[advice] }))];
}

export const stayWith = ({ label, heatUnknown }: { label: string; heatUnknown?: boolean }): string =>
  `Do not leave “${label}” alone${heatUnknown ? " if it is on the heat" : ""}: stay with it, or turn the heat off.`;

function unattended({ session, now, audience }: Scene): Warning[] {
  const pans = pansOnHeat(session).filter((pan) => !isHeld(session, pan) && !mayBeLeftAlone(pan.step));
  const { cooks } = session.kitchen;
  const empty = absences(session, now).filter((away) => away.cooks.length === cooks);
  return pans.flatMap((pan): Warning[] => {
    const { id, dish, step, progress } = pan;
    const about = { kind: "unattended", dish: dish.id, step: id } as const;
    if (session.pause && needsWatching(step) && !reportSince(pan, session.pause.since)) {
      return [{ ...about, text: stayWith({ label: labelOf(step), heatUnknown: isHeatUnknown(step) }) }];
    }
    const leaving = empty.find(({ from }) => from < progress.deadline);
    const words =
      leaving &&
      text`${quoted(step)} ${isHeatUnknown(step) ? "may need" : "needs"} heat until ${{ time: progress.deadline }}, when nobody is in the kitchen. Stay with it, or turn it off.`;
    return words ? [{ ...about, text: render(words, audience, now) }] : [];
  });
}

function thawing({ session, outlook }: Scene): Warning[] {
  const cause = session.plan?.holdUp;
  if (outlook.lateSeconds < MINUTE_SECONDS) return [];
  return stepsOf(session)
    .filter(({ id, step }) => step.seconds >= HOUR_SECONDS && THAWING.test(step.text) && !isDone(session, id))
    .filter(({ dish }) => outlook.lateSeconds >= HOUR_SECONDS || (cause?.kind === "dish" && cause.dish === dish.id))
    .map(({ id, dish, step }) => ({
      kind: "thaw",
      text: `It is too late to thaw for ${dish.recipe.title}: that takes ${duration(step.seconds)}. Buy it fresh, or thaw it in cold water changed every half hour.`,
      dish: dish.id,
      step: id,
    }));
}

/** The timer of a pan runs on when what heats it is lost, so the cook must hear of it. */
function withoutHeat({ session, now }: Scene): Warning[] {
  const pans = pansOnHeat(session).filter(({ progress }) => progress.deadline > now);
  const lossOf = ({ step }: BegunStep): string | undefined =>
    [...(step.ovenCelsius === undefined ? [] : ["oven"]), ...equipmentFor(step)].find(
      (name) => countIn(session.kitchen, name) === 0,
    );
  return [...new Set(pans.flatMap((pan) => lossOf(pan) ?? []))].flatMap((name): Warning[] => {
    const own = pans.filter((pan) => lossOf(pan) === name);
    const needs = `${namesOf(own)} still ${own.length > 1 ? "need" : "needs"} heat`;
    return [{ kind: "lacks", text: `${needs}, and there is no ${name}. Finish it another way, or drop the dish.` }];
  });
}

/** One warning for each thing that is lacking, however many dishes need it. */
function lacking({ session, outlook: { blocked } }: Scene): Warning[] {
  const lacksOf = (dish: Dish): string[] => dish.steps.flatMap(({ id }) => blocked.get(`${dish.id}/${id}`) ?? []);
  const rest = dishesOn(session).some((dish) => lacksOf(dish).length === 0) ? " The rest is planned." : "";
  return [...new Set(blocked.values())].map((lack) => {
    const dishes = dishesOn(session).filter((dish) => lacksOf(dish).includes(lack));
    const titles = dishes.map(({ recipe }) => recipe.title);
    const dish = dishes.length === 1 ? dishes[0]?.id : undefined;
    const ways = dishes.map((each) => otherWays(each, dish ? "It" : each.recipe.title)).join("");
    return { kind: "lacks", text: `${listed(titles, 5)} cannot be finished: there is no ${lack}.${ways}${rest}`, dish };
  });
}

function otherWays({ recipe: { ways = [] } }: Dish, subject: string): string {
  const others = ways.slice(1).map((way) => `the ${way}`);
  return others.length > 0 ? ` ${subject} can also be cooked with ${others.join(" or ")}.` : "";
}

const CONFLICTS = {
  allergy: (title: string, foods: string, word: string) => `Allergy warning for ${word}: ${title} has ${foods}.`,
  diet: (title: string, foods: string, word: string) => `${title} is not ${word}: it has ${foods}.`,
  avoid: (title: string, foods: string, word: string) => `You avoid ${word}, and ${title} has ${foods}.`,
  unknown: (title: string, foods: string, word: string) =>
    `Check the label for ${word}: Potwatch does not know ${foods}, in ${title}.`,
};

const conflictsOf = onceForSettings<Dish, Warning[]>();

function conflicting({ audience: { diet, allergies, avoid } }: Scene, dish: Dish): Warning[] {
  const preferences = { diet, allergies, avoid };
  return conflictsOf(dish, JSON.stringify(preferences), () => conflictsIn(dish, preferences));
}

function conflictsIn(dish: Dish, preferences: Preferences): Warning[] {
  const found = new Map<string, { kind: keyof typeof CONFLICTS; word: string; foods: Set<string> }>();
  for (const line of dish.ingredients.filter((_, index) => !isLeftOut(dish, index))) {
    for (const { kind, word, food } of lineConflicts(line, preferences)) {
      const known = found.get(kind + word) ?? { kind, word, foods: new Set() };
      found.set(kind + word, { ...known, foods: known.foods.add(food) });
    }
  }
  return [...found.values()].map(({ kind, word, foods }) => ({
    kind,
    text: CONFLICTS[kind](dish.recipe.title, listed(foods), word),
  }));
}

function missingFrom({ session }: Scene, dish: Dish): Warning[] {
  // A cook who has gone past the step that takes it has chosen to go without.
  const missing = dish.ingredients
    .filter(
      ({ name }, index) =>
        isMissing(session, name) && !dish.leftOut?.includes(index) && !isUsedUp(session, dish, index),
    )
    .map(({ name }) => name);
  const without = (name: string): string =>
    `There is no ${name} for ${dish.recipe.title}. Name a substitute, go without, or drop the dish.`;
  return [...new Set(missing)].map((name) => ({ kind: "missing", text: without(name), ingredient: name }));
}

function isUsedUp(session: Session, dish: Dish, index: number): boolean {
  const own = dish.steps.filter((step) => takes(step, index));
  return (own.length > 0 ? own : dish.steps).every(({ id }) => isDone(session, `${dish.id}/${id}`));
}

function fallingShort({ session }: Scene, dish: Dish): Warning[] {
  const [least] = shortSteps(session, dish).sort((a, b) => a.servings - b.servings);
  if (!least) return [];
  const made = `${quoted(least.step)} was begun for ${Math.round(least.servings)}`;
  const short = `${dish.recipe.title} falls short of ${counted(dish.servings, "serving")}`;
  return [{ kind: "short", text: `${short}: ${made}.`, step: `${dish.id}/${least.step.id}` }];
}

/** Amounts scale, but tins and times do not: a third of a cake burns in the whole one's tin. */
function wrongTin({ session }: Scene, { id, recipe, servings, steps }: Dish): Warning[] {
  const factor = servings / recipe.servings;
  const bakes = steps.some((step) => step.ovenCelsius !== undefined && !session.progress[`${id}/${step.id}`]);
  if (!bakes || (factor > 0.7 && factor < 1.4) || !steps.some((step) => SIZED_TIN.test(step.text))) return [];
  const sizes = `${recipe.title} is made for ${servings}, but its tin and baking time are for ${recipe.servings}.`;
  return [
    {
      kind: "tin",
      text: `${sizes} Use ${factor < 1 ? "a smaller tin" : "a larger tin, or more"}, so that it is as deep.`,
    },
  ];
}
