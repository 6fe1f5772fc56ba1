import { Refusal } from "@potwatch/service";
import type { Context, Handler } from "hono";
import type { Env } from "../../env.ts";
import { action, type Outcome, type Posted, timesOf } from "../kit/index.ts";

const INSTANT = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;
const ADVICE_TO_CALL = /\s*Call [a-z]+_[a-z_]+[^.]*\./g;

/** Refusals are worded for assistants. A cook is spared the names of tools and fields, and reads local times. */
export async function inCooksWords<Answer>(c: Context<Env>, act: () => Promise<Answer>): Promise<Answer> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const times = timesOf(c);
    const message = error.message
      .replace(ADVICE_TO_CALL, "")
      .replace(INSTANT, (at) => `${times.time(at)} on ${times.date(at)}`)
      .replace(/^serveAt /, "");
    throw new Refusal(error.code, message, error.details);
  }
}

// biome-ignore lint/suspicious/noConfusingVoidType: most actions have nothing to return
type Act<Path extends string> = (form: Posted, c: Context<Env, Path>) => Promise<Outcome | void>;

export function cookAction<Path extends string = "/cook/:id">(act: Act<Path>): Handler<Env, Path> {
  return action<Path>((form, c) => inCooksWords(c, () => act(form, c)));
}
