import { Refusal } from "@potwatch/events";
import { type Recipe, wasRead } from "@potwatch/recipes";
import type { Reader } from "../kernel/context.ts";
import type { Operation } from "../kernel/operation.ts";
import { ownRecipes } from "./library.ts";
import { modelReadUntil } from "./model-read.ts";
import { loadOwn } from "./stream.ts";

/** A larger import is not sent, and perhaps paid for, unasked. */
export const MOST_READ_UNASKED = 20;
/** By then the fault is the server's, and not that of one recipe. */
const MOST_FAILURES_IN_A_ROW = 3;
const LISTED_FAILURES = 100;

/** One household's recipes on their way through the model. Each outcome is in the log; a restart forgets the rest. */
export interface ReadingRun {
  /** The first is being read. */
  waiting: Set<string>;
  taken: number;
  /** How many keep the steps that they had, and the first of them. */
  kept: number;
  failures: { recipeId: string; reason: string }[];
  /** The model kept failing, and the rest were not tried. */
  gaveUp: boolean;
  /** It never rejects. */
  ended: Promise<void>;
}

export interface ReadingQueue {
  /** They are read one at a time, after those that already wait. */
  add(household: string, recipeIds: string[]): ReadingRun;
  /** The same for a few new recipes, unless the model is only to read when asked. */
  imported(household: string, recipeIds: string[]): ReadingRun | undefined;
  /** The household's present run, or its last. */
  of(household: string): ReadingRun | undefined;
  stop(household: string): Promise<void>;
  close(): Promise<void>;
}

interface Kitchen {
  read(household: string): Reader;
  run<Given, Answer>(operation: Operation<Given, Answer>, input: Given, caller: { household: string }): Promise<Answer>;
  onError(error: unknown): void;
}

export const isUnread = (recipe: Recipe): boolean => wasRead(recipe) && !recipe.reading;

/** Those that no model has read, less those whose reading the cook dropped. Any that failed before come last. */
export function unreadRecipes(read: Reader): string[] {
  const tried = ownRecipes(read)
    .filter(isUnread)
    .map(({ id }) => ({ id, outcome: loadOwn(read, id).state.lastRead?.outcome }))
    .filter(({ outcome }) => outcome !== "dropped");
  return tried.sort((a, b) => Number(!!a.outcome) - Number(!!b.outcome)).map(({ id }) => id);
}

export function readingQueue({ read, run, onError }: Kitchen): ReadingQueue {
  const runs = new Map<string, { state: ReadingRun; stop: AbortController }>();

  async function work(household: string, state: ReadingRun, signal: AbortSignal): Promise<void> {
    let inARow = 0;
    for (const recipeId of state.waiting) {
      const { outcome, reasons } = await run(modelReadUntil(signal), { recipeId }, { household }).catch(
        (error: unknown) => {
          if (!(error instanceof Refusal) && !signal.aborted) onError(error);
          return {
            outcome: "refused",
            reasons: [error instanceof Refusal ? error.forCook.page : "Potwatch itself failed."],
          };
        },
      );
      if (signal.aborted) break;
      state.waiting.delete(recipeId);
      if (outcome === "taken") state.taken++;
      else if (state.kept++ < LISTED_FAILURES) state.failures.push({ recipeId, reason: reasons[0] ?? "" });
      inARow = outcome === "failed" ? inARow + 1 : 0;
      state.gaveUp = inARow >= MOST_FAILURES_IN_A_ROW && state.waiting.size > 0;
      if (state.gaveUp) break;
    }
    state.waiting.clear();
  }

  function add(household: string, recipeIds: string[]): ReadingRun {
    const going = runs.get(household);
    if (going?.state.waiting.size && !going.stop.signal.aborted) {
      for (const id of recipeIds) going.state.waiting.add(id);
      return going.state;
    }
    const stop = new AbortController();
    const state = {
      waiting: new Set(recipeIds),
      taken: 0,
      kept: 0,
      failures: [],
      gaveUp: false,
      ended: Promise.resolve(),
    };
    state.ended = work(household, state, stop.signal);
    runs.set(household, { state, stop });
    return state;
  }

  async function stop(household: string): Promise<void> {
    runs.get(household)?.stop.abort();
    await runs.get(household)?.state.ended;
  }

  return {
    add,
    imported(household, recipeIds) {
      const reader = read(household);
      if (!reader.settings.model || recipeIds.length > MOST_READ_UNASKED) return undefined;
      const unread = recipeIds.filter((id) => {
        const { recipe } = loadOwn(reader, id).state;
        return recipe && isUnread(recipe);
      });
      return unread.length > 0 ? add(household, unread) : undefined;
    },
    of: (household) => runs.get(household)?.state,
    stop,
    close: async () => void (await Promise.all([...runs.keys()].map(stop))),
  };
}
