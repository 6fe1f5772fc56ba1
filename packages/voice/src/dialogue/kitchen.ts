import {
  type IngredientView,
  isOpen,
  type Question,
  type SessionView,
  type StepView,
  type Style,
} from "@potwatch/cooking";
import { findFood } from "@potwatch/food";
import { APPLIANCES, countOf } from "@potwatch/recipes";
import type { Call, CommandName } from "../meaning.ts";
import { type Dinner, isUnderWay, type Scene } from "../scene.ts";

/** The dialogue reaches the kitchen by giving commands. It is handed the way to give them. */
export type Tools = <Result>(command: CommandName, input?: object) => Promise<Result & { speech: string }>;

export interface SessionResult extends Omit<SessionView, "questions" | "offers"> {
  sessionId: string;
  questions: { kind: Question["kind"]; text: string; choices: Pick<Call, "input">[] }[];
}

export interface Kitchen extends Pick<SessionView, "timers" | "now"> {
  /** The open dinner that is being spoken of. */
  session?: SessionResult;
  /** Who speaks, if the dinner has several cooks and this is the device of one. */
  cook?: string;
}

const isBeingCooked = ({ steps }: SessionResult): boolean => steps.some(isUnderWay);

/** With the dinner last spoken of, unless that one is idle and another is on the stove. A pinned talk never goes on to another. */
export async function kitchenNow(tools: Tools, spokenOf: string | undefined, isPinned: boolean): Promise<Kitchen> {
  const { sessions = [] } = isPinned ? {} : await tools<{ sessions: SessionResult[] }>("listDinners");
  const open = sessions.filter(isOpen).map(({ sessionId }) => sessionId);
  const ids = isPinned ? [spokenOf] : [...new Set([...open.filter((id) => id === spokenOf), ...open.slice(0, 1)])];
  const [wanted, first] = await Promise.all(ids.map((id) => tools<SessionResult>("status", { sessionId: id })));
  const session =
    wanted && first && !wanted.rehearsal && !isBeingCooked(wanted) && isBeingCooked(first) ? first : wanted;
  return session && isOpen(session) ? { session, timers: session.timers, now: session.now } : tools("listTimers");
}

const PROBED = /^(?:poultry|red meat|ground meat|fish)$/;

function dinnerOf(session: SessionResult, ingredients: IngredientView[], cook?: string): Dinner {
  const { title, status, rehearsal, servings, kitchen } = session;
  const dishes = session.dishes.filter(({ dropped }) => !dropped);
  const secondsOf = ({ start, end }: StepView): number => (Date.parse(end ?? "") - Date.parse(start ?? "")) / 1000;
  return {
    title,
    undoCook: session.undoCook,
    paused: status === "paused",
    rehearsal,
    target: Date.parse(session.targetServeAt),
    servings,
    cooks: kitchen.cooks,
    ovens: kitchen.ovens.length,
    equipment: kitchen.equipment,
    appliances: APPLIANCES.map(({ name, called }) => ({ name, called, count: countOf(kitchen.equipment, name) })),
    dishes: dishes.map(({ id, title }) => {
      const own = ingredients.filter((each) => each.dishes.includes(id));
      return { id, title, ingredients: own.map(({ name }) => name) };
    }),
    steps: session.steps.flatMap((step) => {
      const dish = dishes.find(({ id }) => id === step.dish);
      const heatedBy = step.ovenCelsius !== undefined ? "oven" : step.heated ? "burner" : null;
      const handsOn = !step.timed || step.handsOnSeconds >= secondsOf(step);
      const hasMeat = ingredients.some(
        (each) => each.dishes.includes(step.dish) && PROBED.test(findFood(each.name)?.kind ?? ""),
      );
      const [startsAt, endsAt] = [step.start, step.end].map((at) => (at ? Date.parse(at) : undefined));
      const whose = step.status === "due" ? (step.endCook ?? step.cook) : step.cook;
      const facts = { ingredients: step.foods, heatedBy, handsOn, hasMeat, startsAt, endsAt, cook: whose } as const;
      return dish ? { ...step, dishTitle: dish.title, ...facts } : [];
    }),
    next: session.next.flatMap((next) => (cook === undefined || next.cook === cook ? next.step : [])),
    lacking: ingredients.flatMap(
      ({ name, missing, leftOut, inPlaceOf }) => inPlaceOf ?? (missing || leftOut ? name : []),
    ),
  };
}

export async function sceneOf(
  tools: Tools,
  { session, timers, now, cook }: Kitchen,
  style: Style,
): Promise<Scene & { ingredients: IngredientView[] }> {
  const { ingredients = [] } = session
    ? await tools<{ ingredients: IngredientView[] }>("listIngredients", { sessionId: session.sessionId })
    : {};
  return {
    now: Date.parse(now),
    style,
    cook,
    isRinging: timers.some(({ due }) => due),
    dinner: session && dinnerOf(session, ingredients, cook),
    timers: timers.flatMap(({ step, label, deadline }) => (step ? [] : { label, deadline: Date.parse(deadline) })),
    shopping: (await tools<{ items: { name: string }[] }>("listShopping")).items.map(({ name }) => name),
    ingredients,
  };
}
