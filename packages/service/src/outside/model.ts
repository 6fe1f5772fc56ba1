import type { ModelChoice } from "../settings.ts";
import { converse } from "./bedrock.ts";
import type { Question, Reply } from "./question.ts";

/** The household's language model. */
export interface Model {
  source: "model" | "bedrock";
  name: string;
  /** Where questions go, as a cook is told it. */
  place: string;
  /** It never throws, and never takes longer than the question's timeout. */
  ask(question: Question): Promise<Reply>;
}

const THIS_MACHINE = ["127.0.0.1", "localhost", "[::1]"];

type Call = (question: Question, signal: AbortSignal) => Promise<Reply>;

function inTime(who: string, call: Call, timeoutMs?: number): Model["ask"] {
  return async (question) => {
    const limit = timeoutMs ?? question.timeoutMs;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, limit);
    question.signal?.addEventListener("abort", abort);
    // A search for credentials, and Bedrock's waits between retries, do not heed the signal.
    const late = new Promise<Reply>((resolve) => {
      stop.signal.onabort = () => resolve({ error: `${who} did not answer within ${limit / 1000} seconds.` });
    });
    try {
      return await Promise.race([late, call(question, stop.signal)]);
    } finally {
      clearTimeout(timer);
      question.signal?.removeEventListener("abort", abort);
    }
  };
}

/** With both set, the OpenAI-compatible server is the one. Its client is loaded at the first question. */
export function modelOf({ model, bedrock }: ModelChoice): Model | undefined {
  if (model) {
    const { hostname, host } = new URL(model.url);
    const call: Call = async (question, signal) => (await import("./chat.ts")).chat(model, question, signal);
    const place = THIS_MACHINE.includes(hostname) ? `${host}, on the machine that runs Potwatch` : host;
    return { source: "model", name: model.name, place, ask: inTime("The model", call, model.timeoutMs) };
  }
  if (!bedrock) return undefined;
  return {
    source: "bedrock",
    // An ARN holds the AWS account.
    name: bedrock.modelId.slice(bedrock.modelId.lastIndexOf("/") + 1),
    place: `Amazon Bedrock in ${bedrock.region}`,
    ask: inTime("Bedrock", (question, signal) => converse(bedrock, question, signal), bedrock.timeoutMs),
  };
}
