import type { OpenQuestion } from "@potwatch/recipes";
import type { Checkpoint, MealView, SessionResult } from "@potwatch/service";
import type { Dice } from "./dice.ts";

export type Input = Record<string, unknown>;

/** A phone or an assistant. It knows only what it was last told, which may be long out of date. */
export interface Client {
  household: string;
  session?: SessionResult;
  task?: Checkpoint;
  recipeId?: string;
  /** The first that is open about that recipe. */
  question?: OpenQuestion;
  menuId?: string;
  meals: MealView[];
  listed: string[];
}

export interface Request {
  client: Client;
  tool: string;
  input: Input & { requestId: string };
}

/** What a command is made from. */
export interface Scene {
  dice: Dice;
  client: Client;
  now: number;
}

/** For each tool, how often it is sent, and its input. No input means that the client has nothing to send it about. */
export type Commands<Given = Scene> = Record<string, [weight: number, input: (scene: Given) => Input | undefined]>;

export const minutesAfter = (instant: number, minutes: number): string =>
  new Date(instant + minutes * 60_000).toISOString();

export function learn(client: Client, answer: Input): void {
  if (answer.sessionId && answer.steps) client.session = answer as SessionResult;
  if (answer.taskId) client.task = answer as unknown as Checkpoint;
  if (typeof answer.recipeId === "string") client.recipeId = answer.recipeId;
  if (answer.recipe) client.question = (answer.recipe as { questions: OpenQuestion[] }).questions[0];
  if (typeof answer.menuId === "string") client.menuId = answer.menuId;
  if (answer.meals) client.meals = answer.meals as MealView[];
  if (answer.items) client.listed = (answer.items as { name: string }[]).map(({ name }) => name);
}
