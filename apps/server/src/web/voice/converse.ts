import { listed } from "@potwatch/cooking";
import { OPERATIONS, Refusal, type Result, type SessionResult } from "@potwatch/service";
import { askAboutHeat, type Meaning, type Question, understand } from "@potwatch/voice";
import type { Context } from "hono";
import type { Env } from "../../env.ts";
import { timesOf } from "../kit/index.ts";
import type { Conversation } from "./conversations.ts";
import { dishesNamed } from "./dishes-named.ts";
import { isOpen, type Kitchen, sceneOf } from "./kitchen.ts";
import { amountSaid, stepSaid, timeLeftSaid } from "./readings.ts";

type Call = Extract<Meaning, { kind: "call" }>;

/** The answer, and what the next turn must know. */
export type Reply = { speech: string } & Pick<Conversation, "question" | "focus" | "sessionId" | "lastChange">;

interface Exchange {
  c: Context<Env>;
  kitchen: Kitchen;
  conversation: Conversation;
  requestId: string;
}

export async function converse(exchange: Exchange, said: string): Promise<Reply> {
  try {
    return await reply(exchange, said);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { speech: error.forCook.speech };
  }
}

async function reply(exchange: Exchange, said: string): Promise<Reply> {
  const { c, kitchen, conversation } = exchange;
  const { focus, question, turns } = conversation;
  const { scene, ingredients } = await sceneOf(c, kitchen);
  const meaning = understand(said, { ...scene, focus, question });
  const steps = kitchen.session?.steps ?? [];
  switch (meaning.kind) {
    case "say":
      return { speech: meaning.speech };
    case "ask":
      return { speech: meaning.speech, question: meaning.question };
    case "repeat":
      return { speech: turns.at(-1)?.answer ?? "I have said nothing yet.", question };
    case "amount":
      return { speech: amountSaid(meaning.ingredient, ingredients, steps) };
    case "time_left":
      return { speech: timeLeftSaid(kitchen, meaning, timesOf(c)), focus: meaning.step ?? focus };
    case "read":
      return {
        speech: steps.flatMap((step) => (step.id === meaning.step ? stepSaid(step) : [])).join(),
        focus: meaning.step,
      };
    case "plan": {
      const { kind, dishes, ...rest } = meaning;
      return perform(exchange, {
        kind: "call",
        tool: "cook_plan",
        input: { ...rest, dishes: await dishesNamed(c, dishes) },
      });
    }
    case "call":
      return perform(exchange, meaning);
  }
}

async function perform(exchange: Exchange, call: Call): Promise<Reply> {
  const { c, kitchen, conversation, requestId } = exchange;
  const { tool, input, resume } = call;
  if (tool === "cook_undo" && conversation.lastChange === "shop_list_change") {
    // The log would take back the last thing done at the stove, which is not what was meant.
    return {
      speech:
        "Undo is for the dinner, and the last change was to the list. Say what to add or take off, or say undo again.",
      lastChange: tool,
    };
  }
  const changes = OPERATIONS.some(({ name, kind }) => name === tool && kind === "mutation");
  const sessionId = kitchen.session?.sessionId ?? (tool === "cook_undo" ? conversation.sessionId : undefined);
  const send = (name: string, fields: object): Promise<Result> => c.var.service.call(name, fields, c.var.caller);
  if (tool === "cook_status" && !sessionId) {
    const timers =
      kitchen.timers.length > 0 ? (await send("timer_list", {})).speech : "Say “cook” and a recipe's name.";
    return { speech: `No dinner is being cooked. ${timers}` };
  }
  const isOfDinner = /^(?:cook|timer)_/.test(tool) && tool !== "cook_plan" && sessionId !== undefined;
  let result: Result;
  try {
    result = await send(tool, { ...input, ...(isOfDinner && { sessionId }), ...(changes && { requestId }) });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "HEAT_REPORT_REQUIRED") throw error;
    const { speech, question } = askAboutHeat(input.awayMinutes as number | undefined);
    return { speech, question };
  }
  const lastChange = changes ? tool : conversation.lastChange;
  if (!("steps" in result)) return { speech: addedSaid(call) + result.speech, lastChange };
  const session = result as Result & SessionResult;
  const told = { ...aboutDinner(session, call), sessionId: session.sessionId, lastChange };
  if (!resume || session.questions.some(({ kind }) => kind === "heat")) return told;
  return perform({ ...exchange, requestId: `${requestId}-back` }, { kind: "call", tool: "cook_resume", input: resume });
}

function addedSaid({ input }: Call): string {
  const added = input.add as { name: string }[] | undefined;
  return added
    ? `Added ${listed(
        added.map(({ name }) => name),
        5,
      )}. `
    : "";
}

function aboutDinner(session: Result & SessionResult, { tool, input }: Call): Reply {
  if (!isOpen(session)) return { speech: session.speech };
  const acted = session.steps.find(({ id, status }) => id === input.step && (status === "running" || status === "due"));
  const focus = acted?.id ?? session.next[0]?.step;
  // The tools name a step by its opening words. A cook who starts it without looking needs all of them, once.
  const started = tool === "cook_start_step" ? acted : undefined;
  const told = started
    ? session.speech.replace(`Started “${started.label}”.`, () => `Started. ${stepSaid(started)}`)
    : session.speech;
  const [asked] = session.questions;
  // Only a question that was heard can be answered, and it is easiest to answer if it comes last.
  if (!asked || !session.speech.includes(asked.text)) return { speech: told, focus };
  const question = questionOf(asked);
  const speech = `${told.replace(asked.text, "").replace(/ {2,}/, " ").trim()} ${asked.text}`;
  return { speech, question, focus: question.about === "ranLong" ? question.step : focus };
}

function questionOf({ kind, choices }: SessionResult["questions"][number]): Question {
  const step = String(choices[0]?.input.step);
  switch (kind) {
    case "earlier":
      return {
        about: kind,
        step,
        tool: choices[0]?.tool === "cook_start_step" ? "cook_start_step" : "cook_confirm_step",
      };
    case "away":
      return { about: kind, step, awayMinutes: Number(choices.at(-1)?.input.awayMinutes) };
    default:
      return { about: kind, step };
  }
}
