import {
  type IngredientView,
  isOpen,
  type Question,
  type SessionView,
  type StepView,
  type Style,
} from "@potwatch/cooking";
import { APPLIANCES, countOf } from "@potwatch/recipes";
import type { Call, CommandName } from "../meaning.ts";
import type { Dinner, Scene } from "../scene.ts";

/** The dialogue reaches the kitchen by giving commands. It is handed the way to give them. */
export type Tools = <Result>(command: CommandName, input?: object) => Promise<Result & { speech: string }>;

export interface SessionResult extends Omit<SessionView, "questions" | "offers"> {
  sessionId: string;
  questions: { kind: Question["kind"]; text: string; choices: Pick<Call, "input">[] }[];
}

export interface Kitchen extends Pick<SessionView, "timers" | "now"> {
  /** The open dinner that is being spoken of. */
  session?: SessionResult;
}

/** With the `wanted` dinner while it is open, or else the one being cooked. A pinned talk never goes on to another. */
export async function kitchenNow(tools: Tools, wanted: string | undefined, isPinned: boolean): Promise<Kitchen> {
  const { sessions = [] } = isPinned ? {} : await tools<{ sessions: SessionResult[] }>("listDinners");
  const open = sessions.filter(isOpen).map(({ sessionId }) => sessionId);
  const sessionId = isPinned || open.includes(wanted ?? "") ? wanted : open[0];
  const session = sessionId === undefined ? undefined : await tools<SessionResult>("status", { sessionId });
  return session && isOpen(session) ? { session, timers: session.timers, now: session.now } : tools("listTimers");
}

function dinnerOf(session: SessionResult, ingredients: IngredientView[]): Dinner {
  const { status, rehearsal, servings, kitchen } = session;
  const dishes = session.dishes.filter(({ dropped }) => !dropped);
  const secondsOf = ({ start, end }: StepView): number => (Date.parse(end ?? "") - Date.parse(start ?? "")) / 1000;
  return {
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
      return dish ? { ...step, dishTitle: dish.title, ingredients: step.foods, heatedBy, handsOn } : [];
    }),
  };
}

export async function sceneOf(
  tools: Tools,
  { session, timers, now }: Kitchen,
  { timeZone, units }: Style,
): Promise<Scene & { ingredients: IngredientView[] }> {
  const { ingredients = [] } = session
    ? await tools<{ ingredients: IngredientView[] }>("listIngredients", { sessionId: session.sessionId })
    : {};
  return {
    now: Date.parse(now),
    timeZone,
    fahrenheit: units === "us",
    dinner: session && dinnerOf(session, ingredients),
    timers: timers.flatMap(({ step, label, deadline }) => (step ? [] : { label, deadline: Date.parse(deadline) })),
    shopping: (await tools<{ items: { name: string }[] }>("listShopping")).items.map(({ name }) => name),
    ingredients,
  };
}
