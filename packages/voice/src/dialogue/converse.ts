import { type IngredientView, isOpen, type Style } from "@potwatch/cooking";
import { Refusal } from "@potwatch/events";
import { listed } from "@potwatch/words";
import { askAboutHeat } from "../answers.ts";
import { isAtHand } from "../certainty.ts";
import { type Call, type CommandName, call } from "../meaning.ts";
import { askWhich } from "../proposals.ts";
import { isOver, isToCome, isUnderWay, type Question, type Scene } from "../scene.ts";
import { MOST_CHARACTERS, type Understood, understand, understandRest } from "../understand.ts";
import type { Conversation } from "./conversation.ts";
import { menusNamed } from "./dishes-named.ts";
import { type Kitchen, kitchenNow, type SessionResult, sceneOf, type Tools } from "./kitchen.ts";
import { amountSaid, stepSaid, timeLeftSaid } from "./readings.ts";
import { type Rephrase, rephrased } from "./rephrased.ts";

const KEPT_TURNS = 20;
const NOT_UNDONE: Record<string, string> = {
  changeShopping: "the last change was to the list. Say what to add or take off",
  changePantry: "the last change was to the pantry. Correct it on the pantry's page",
  setPace: "the last change was to your pace. Say “reset my pace”",
  cancelTimer: "the last change was to a timer. Set it again",
};
const OF_NO_DINNER: CommandName[] = [
  "planDinner",
  "searchPantry",
  "changePantry",
  "listShopping",
  "changeShopping",
  "getPace",
  "setPace",
  "resetPace",
];

/** The answer, and what the next turn must know. */
type Reply = { speech: string; asks?: string } & Omit<Conversation, "turns" | "at">;

export interface Exchange {
  tools: Tools;
  kitchen: Kitchen;
  style: Style;
  /** Alarms are not in the log, so no command reaches them. */
  alarms: { areRinging: boolean; quiet(): void };
  /** A model, for words that the grammar does not know. */
  rephrase?: Rephrase;
  conversation: Conversation;
  requestId: string;
  now: number;
}

/** The conversation once these words have been acted on and answered. */
export async function converse(exchange: Exchange, said: string): Promise<Conversation> {
  const { conversation, requestId: id, now } = exchange;
  // Read again in the kitchen that it has changed, a doubled "done" would be about the next step.
  if (conversation.turns.some((turn) => turn.id === id)) return conversation;
  const { speech, asks, ...known } = await reply(exchange, said).catch(refusalSaid);
  const answer = [speech, asks].filter(Boolean).join(" ");
  const turns = [...conversation.turns, { id, said: said.slice(0, MOST_CHARACTERS), answer }];
  const sessionId = exchange.kitchen.session?.sessionId ?? conversation.sessionId;
  return { ...conversation, sessionId, question: undefined, ...known, turns: turns.slice(-KEPT_TURNS), at: now };
}

function refusalSaid(error: unknown): Reply {
  if (!(error instanceof Refusal)) throw error;
  return { speech: error.forCook.speech };
}

async function reply(exchange: Exchange, said: string): Promise<Reply> {
  const { tools, kitchen, style, conversation, alarms, requestId } = exchange;
  // What was asked or said of one dinner must not be answered in another.
  const isSameDinner = !kitchen.session || kitchen.session.sessionId === conversation.sessionId;
  const { focus, question }: Partial<Conversation> = isSameDinner ? conversation : {};
  const seen = await sceneOf(tools, kitchen, style);
  const scene = { ...seen, isRinging: seen.isRinging || alarms.areRinging, focus, question };
  const known = understand(said, scene);
  const { rephrase } = exchange;
  const meaning =
    (known.kind === "say" && known.isUnknown && rephrase && (await rephrased(said, scene, rephrase))) || known;
  const first = await act(exchange, meaning, scene);
  if (meaning.kind !== "call" || !meaning.rest || !kitchen.session) return first;
  const after = { ...(await kitchenNow(tools, kitchen.session.sessionId, true)), cook: kitchen.cook };
  const sceneAfter = await sceneOf(tools, after, style);
  const more = understandRest(meaning.rest, meaning, sceneAfter);
  if (!more) return first;
  const second = await act({ ...exchange, kitchen: after, requestId: `${requestId}+` }, more, sceneAfter).catch(
    refusalSaid,
  );
  // The second answer has the briefing, and the first's is out of date.
  const step = after.session?.steps.find(({ id }) => id === meaning.input.step);
  const isBrief =
    step && more.kind === "call" && (meaning.command === "startStep" || meaning.command === "confirmStep");
  const opening = isBrief ? `“${step.label}” is ${isOver(step) ? "done" : "under way"}.` : first.speech;
  return { ...first, asks: undefined, question: undefined, ...second, speech: `${opening} ${second.speech}` };
}

async function act(
  exchange: Exchange,
  meaning: Understood,
  scene: Scene & { ingredients: IngredientView[] },
): Promise<Reply> {
  const { tools, kitchen, style, conversation } = exchange;
  const { focus, question } = scene;
  const steps = kitchen.session?.steps ?? [];
  switch (meaning.kind) {
    case "say":
      return { speech: meaning.speech };
    case "ask":
      return { speech: meaning.speech, question: meaning.question };
    case "repeat":
      return { speech: conversation.turns.at(-1)?.answer ?? "I have said nothing yet.", question };
    case "quiet":
      return quiet(exchange, meaning.labels);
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
      const { kind, dishes, isClear, ...rest } = meaning;
      const menus = await menusNamed(tools, dishes);
      if ("speech" in menus) return menus;
      const options = menus.flatMap((menu) => {
        const [ids, titles] = [menu.map(({ recipeId }) => recipeId), menu.map(({ title }) => title)];
        const mayJoin = !isClear && isAtHand(scene) && ids.length === 1 && !rest.serveAt;
        const calls = [
          ...(mayJoin ? [call("change", { addDish: ids[0] })] : []),
          call("planDinner", { ...rest, dishes: ids }),
        ];
        return calls.map((each) => ({ ...each, titles }));
      });
      const [only, other] = options;
      return act(exchange, isClear && only && !other ? only : askWhich(options, scene), scene);
    }
    case "call":
      return meaning.resume ? comeBack(exchange, meaning) : perform(exchange, meaning);
  }
}

async function quiet({ tools, kitchen, alarms, requestId }: Exchange, labels: string[]): Promise<Reply> {
  alarms.quiet();
  const sessionId = kitchen.session?.sessionId;
  for (const [at, label] of labels.entries())
    await tools("cancelTimer", { label, sessionId, requestId: `${requestId}+${at}` });
  const names = (some: string[]): string => listed(some.map((label) => `“${label}”`));
  const due = kitchen.timers.flatMap(({ step, due, label }) => (step && due ? label : []));
  const stopped = labels.length > 0 ? `Stopped ${names(labels)}.` : "Quiet.";
  const open = due.length > 0 ? ` Tell me when ${names(due)} ${due.length > 1 ? "are" : "is"} done.` : "";
  return { speech: stopped + open, ...(labels.length > 0 && { lastChange: "cancelTimer" }) };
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
  const beyondUndo = NOT_UNDONE[conversation.lastChange ?? ""];
  // The log would take back the last thing done at the stove, which is not what was meant.
  if (command === "undo" && beyondUndo)
    return { speech: `Undo is for the dinner, and ${beyondUndo}, or say undo again.`, lastChange: command };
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
      ...speakerIn(command, kitchen),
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

function speakerIn(command: CommandName, { cook, session }: Kitchen): { cook?: string; own?: true } {
  if (command === "status" || command === "startStep" || command === "confirmStep") return { cook };
  // The first cook, unless named, has the household's own pace.
  const helper = session?.kitchen.namedCooks === 0 && cook === session.kitchen.cookNames[0] ? undefined : cook;
  if (command === "setPace") return { cook: helper };
  if (command === "resetPace") return helper ? { cook: helper } : { own: true };
  return {};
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
  const focus = question?.about === "ranLong" ? question.step : acted?.id;
  return { speech: [started, session.speech].filter(Boolean).join(" "), asks: asked?.text, question, focus };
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
