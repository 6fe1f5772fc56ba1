import { foodKey } from "@potwatch/food";
import { type Service, TOOLS } from "@potwatch/service";
import { type Conversation, converse, kitchenNow, namesMeant, type Tools } from "@potwatch/voice";

interface Effect {
  /** A tool's name, or quiet, time_left, amount, ask or none. */
  tool: string;
  input?: Record<string, unknown>;
}

export interface Phrase extends Effect {
  /** The situation that it is said in. */
  in: string;
  say: string;
  /** Other readings that are as right. */
  or?: Effect[];
}

export const VERDICTS = ["understood", "asked about", "asked something else", "not followed", "wrong change"] as const;
export type Verdict = (typeof VERDICTS)[number];

const READINGS = new Set(["cook_status", "shop_list_get", "pantry_query", "time_left", "amount", "ask", "none"]);
const FOOD_FIELDS = /^(?:name|label|q|with|tick|remove|goWithout|.*ingredient)$/i;

function isSame(field: string, wanted: unknown, got: unknown): boolean {
  if (Array.isArray(wanted))
    return (
      Array.isArray(got) && got.length === wanted.length && wanted.every((each, at) => isSame(field, each, got[at]))
    );
  if (typeof wanted === "object" && wanted !== null)
    return Object.entries(wanted).every(([key, value]) => isSame(key, value, (got as Record<string, unknown>)?.[key]));
  if (field === "celsius") return Math.abs(Number(wanted) - Number(got)) <= 1;
  if (typeof wanted !== "string" || typeof got !== "string") return wanted === got;
  if (field === "serveAt") return Date.parse(wanted) === Date.parse(got);
  if (!FOOD_FIELDS.test(field)) return wanted === got;
  // "Stock" is the dinner's vegetable stock.
  return foodKey(wanted) === foodKey(got) || namesMeant(wanted, [got]).length + namesMeant(got, [wanted]).length > 0;
}

function fits({ tool, input = {} }: Effect, got: Effect): boolean {
  // One pan's report goes with the return.
  const [pan] = (got.input?.pans ?? []) as Effect["input"][];
  if (tool === "cook_report_heat" && pan) return isSame("", input, pan);
  return tool === got.tool && isSame("", input, got.input);
}

/** Says the phrase through the dialogue, and judges it by the calls that wrote to the log. */
export async function judge(phrase: Phrase, service: Service, cook: string | undefined) {
  const changes: Effect[] = [];
  const calls: Effect[] = [];
  const tools = (async (command, input) => {
    const before = service.log.events.lastPosition();
    const made = { tool: TOOLS[command], input: input as Effect["input"] };
    if (made.input?.requestId) calls.push(made);
    const result = await service.call(made.tool, input, { handsFree: true }).catch((error: unknown) => {
      // Coming back is understood when it is answered with the question about the heat.
      if (made.tool === "cook_resume") unchanged.push(made);
      throw error;
    });
    if (service.log.events.lastPosition() > before) changes.push(made);
    else if (made.input?.requestId && !READINGS.has(made.tool)) unchanged.push(made);
    return result;
  }) as Tools;
  const unchanged: Effect[] = [];
  const kitchen = { ...(await kitchenNow(tools, undefined, false)), cook };
  const now = service.clock();
  const conversation: Conversation = { turns: [], at: now };
  const alarms = { areRinging: false, quiet: () => void unchanged.push({ tool: "quiet" }) };
  const style = { timeZone: "UTC", clock: "24", units: "original" } as const;
  const { turns, question } = await converse(
    { tools, kitchen, style, alarms, conversation, requestId: "turn", now },
    phrase.say,
  );
  const answer = turns[0]?.answer ?? "";

  const readings = [phrase, ...(phrase.or ?? [])];
  const isSecondOf = ({ input }: Effect, got: Effect): boolean =>
    got.input?.another === true && kitchen.timers.some(({ label }) => label === input?.label);
  const isWanted = (got: Effect): boolean =>
    readings.some((reading) => fits(reading, got) && !isSecondOf(reading, got));
  const isDismissal = ({ tool, input }: Effect): boolean =>
    tool === "timer_cancel" &&
    isWanted({ tool: "quiet" }) &&
    kitchen.timers.some(({ label, due }) => due && label === input?.label);
  const nameOf = (step: unknown): string => kitchen.session?.steps.find(({ id }) => id === step)?.label ?? "";

  function isRead({ tool, input = {} }: Effect): boolean {
    if (tool === "time_left") return answer.includes(`“${input.label ?? nameOf(input.step)}”`);
    if (tool === "amount")
      return (
        !question &&
        answer.toLowerCase().includes(String(input.ingredient).split(" ").at(-1)?.replace(/e?s$/, "") ?? "")
      );
    if (tool === "ask") return question !== undefined;
    return tool === "none"
      ? !question || calls.length > 0
      : READINGS.has(tool) && calls.some((got) => fits({ tool, input }, got));
  }

  function verdict(): Verdict {
    if (changes.some((got) => !isWanted(got) && !isDismissal(got))) return "wrong change";
    if ([...changes, ...unchanged].some(isWanted) || readings.some(isRead)) return "understood";
    if (!question) return "not followed";
    if (question.about !== "choice" || phrase.tool === "none") return "asked about";
    const offered = question.options.map(({ command, input }) => ({ tool: TOOLS[command], input }));
    return offered.some(isWanted) ? "asked about" : "asked something else";
  }
  return { verdict: verdict(), answer, changes };
}
