import { isOpen, type Style } from "@potwatch/cooking";
import { Refusal } from "@potwatch/events";
import { listed } from "@potwatch/words";
import { askAboutHeat } from "../answers.ts";
import { type Call, type CommandName, call } from "../meaning.ts";
import { isOver, isToCome, isUnderWay, type Question } from "../scene.ts";
import { MOST_CHARACTERS, understand } from "../understand.ts";
import type { Conversation } from "./conversation.ts";
import { dishesNamed } from "./dishes-named.ts";
import { type Kitchen, type SessionResult, sceneOf, type Tools } from "./kitchen.ts";
import { amountSaid, stepSaid, timeLeftSaid } from "./readings.ts";

const KEPT_TURNS = 20;
const OF_NO_DINNER: CommandName[] = ["planDinner", "searchPantry", "listShopping", "changeShopping"];

/** The answer, and what the next turn must know. */
type Reply = { speech: string } & Omit<Conversation, "turns" | "at">;

export interface Exchange {
  tools: Tools;
  kitchen: Kitchen;
  style: Style;
  conversation: Conversation;
  requestId: string;
  now: number;
}

/** The conversation once these words have been acted on and answered. */
export async function converse(exchange: Exchange, said: string): Promise<Conversation> {
  const { conversation, requestId: id, now } = exchange;
  // Read again in the kitchen that it has changed, a doubled "done" would be about the next step.
  if (conversation.turns.some((turn) => turn.id === id)) return conversation;
  const { speech, ...known } = await reply(exchange, said).catch((error: unknown): Reply => {
    if (!(error instanceof Refusal)) throw error;
    return { speech: error.forCook.speech };
  });
  const turns = [...conversation.turns, { id, said: said.slice(0, MOST_CHARACTERS), answer: speech }];
  return { ...conversation, question: undefined, ...known, turns: turns.slice(-KEPT_TURNS), at: now };
}

async function reply(exchange: Exchange, said: string): Promise<Reply> {
  const { tools, kitchen, style, conversation } = exchange;
  const { focus, question, turns } = conversation;
  const scene = await sceneOf(tools, kitchen, style);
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
      return { speech: amountSaid(meaning.ingredient, scene.ingredients, steps) };
    case "time_left":
      return { speech: timeLeftSaid(kitchen, meaning, style), focus: meaning.step ?? focus };
    case "read":
      return {
        speech: steps.flatMap((step) => (step.id === meaning.step ? stepSaid(step) : [])).join(),
        focus: meaning.step,
      };
    case "plan": {
      const { kind, dishes, ...rest } = meaning;
      const named = await dishesNamed(tools, dishes);
      return "speech" in named ? named : perform(exchange, call("planDinner", { ...rest, dishes: named }));
    }
    case "call":
      return meaning.resume ? comeBack(exchange, meaning) : perform(exchange, meaning);
  }
}

/** Word of the last pan goes with the return, so that it is one action to undo. Word of an earlier one stands alone. */
async function comeBack(exchange: Exchange, report: Call): Promise<Reply> {
  const back = await perform(exchange, call("resume", { ...report.resume, pans: [report.input] }));
  if (back.question?.about !== "heat") return back;
  const reported = await perform(exchange, report);
  return reported.question?.about === "heat" ? reported : { ...reported, ...back };
}

async function perform(exchange: Exchange, asked: Call): Promise<Reply> {
  const { tools, kitchen, conversation, requestId } = exchange;
  const { command, input } = asked;
  if (command === "undo" && conversation.lastChange === "changeShopping") {
    // The log would take back the last thing done at the stove, which is not what was meant.
    const advice = "Say what to add or take off, or say undo again.";
    return { speech: `Undo is for the dinner, and the last change was to the list. ${advice}`, lastChange: command };
  }
  const sessionId = kitchen.session?.sessionId ?? (command === "undo" ? conversation.sessionId : undefined);
  if (command === "status" && !sessionId) {
    const timers = kitchen.timers.length > 0 ? (await tools("listTimers")).speech : "Say “cook” and a recipe's name.";
    return { speech: `No dinner is being cooked. ${timers}` };
  }
  const isOfDinner = !OF_NO_DINNER.includes(command);
  try {
    const result = await tools<SessionResult | object>(command, {
      ...input,
      ...(isOfDinner && { sessionId }),
      requestId,
    });
    // Only a change leaves a receipt.
    const lastChange = "requestId" in result ? command : conversation.lastChange;
    if (!("steps" in result)) return { speech: addedSaid(asked) + result.speech, lastChange };
    return { ...aboutDinner(result, asked, kitchen), sessionId: result.sessionId, lastChange };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "HEAT_REPORT_REQUIRED") throw error;
    const { speech, question } = askAboutHeat(input.awayMinutes as number | undefined);
    return { speech, question };
  }
}

function addedSaid({ input }: Call): string {
  const names = (input.add as { name: string }[] | undefined)?.map(({ name }) => name);
  return names ? `Added ${listed(names, 5)}. ` : "";
}

/** A hands-free briefing leaves out two things: the step just started, read here in full, and the question, put last. */
function aboutDinner(session: SessionResult & { speech: string }, { command, input }: Call, before: Kitchen): Reply {
  if (!isOpen(session)) return { speech: session.speech };
  const acted = session.steps.find((step) => step.id === input.step && isUnderWay(step));
  const wasToCome = before.session?.steps.some((step) => step.id === acted?.id && isToCome(step));
  const started = acted && wasToCome && command === "startStep" && `Started. ${stepSaid(acted)}`;
  // A cook on the way to the door is asked nothing.
  const asked = command === "pause" ? undefined : session.questions[0];
  const question = asked && questionOf(asked, session);
  const focus = question?.about === "ranLong" ? question.step : (acted?.id ?? session.next[0]?.step);
  return { speech: [started, session.speech, asked?.text].filter(Boolean).join(" "), question, focus };
}

function questionOf(
  { kind, choices }: SessionResult["questions"][number],
  { steps }: SessionResult,
): Question | undefined {
  const step = String(choices[0]?.input.step);
  if (kind === "away") return { about: kind, step, awayMinutes: Number(choices.at(-1)?.input.awayMinutes) };
  if (kind === "heat" || kind === "ranLong") return { about: kind, step };
  // Any other question is read out, and answered by an ordinary command.
  if (kind !== "earlier") return undefined;
  const wasConfirmed = steps.filter(isOver).some(({ id }) => id === step);
  return { about: kind, step, command: wasConfirmed ? "confirmStep" : "startStep" };
}
