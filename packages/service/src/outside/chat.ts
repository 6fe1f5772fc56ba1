import { setTimeout } from "node:timers/promises";
import { APIConnectionError, APIError, OpenAI } from "openai";
import { z } from "zod";
import type { ModelSettings } from "../settings.ts";
import { CUT_OFF, FILTERED, type Question, type Reply } from "./question.ts";

const MOST_TRIES = 3;
/** The client would sleep for as long as a server tells it to, and nothing could wake it. */
const LONGEST_PAUSE_SECONDS = 20;

/** A server's own message may quote the key, so only its status is passed on. */
const FAILURES: Record<number, string> = {
  400: "The model server refused the request (400). The model must take a JSON schema, a request of this length and, for a photo, pictures.",
  401: "The model server did not accept the key (401). Check MODEL_API_KEY.",
  403: "The model server denied access (403). Check MODEL_API_KEY, and that it may use this model.",
  404: "The model server does not know that address or model (404). Check MODEL_NAME, and MODEL_URL, which usually ends in /v1.",
  413: "The request was too large for the model server (413).",
  429: "The model server is limiting requests, or its quota is used up (429). Try again later.",
};

const completion = z.object({
  choices: z.tuple(
    [
      z.object({
        finish_reason: z.string().nullish(),
        message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
      }),
    ],
    z.unknown(),
  ),
});

const NO_COMPLETION = "What came back was no chat completion. Check MODEL_URL, which usually ends in /v1.";

function messagesOf({ system, turns, picture }: Question): OpenAI.ChatCompletionMessageParam[] {
  const url = picture && `data:image/${picture.format};base64,${Buffer.from(picture.bytes).toString("base64")}`;
  return [
    { role: "system", content: system },
    ...turns.map((text, at): OpenAI.ChatCompletionMessageParam => {
      if (at % 2) return { role: "assistant", content: text };
      if (at > 0 || !url) return { role: "user", content: text };
      return {
        role: "user",
        content: [
          { type: "text", text },
          { type: "image_url", image_url: { url } },
        ],
      };
    }),
  ];
}

function replyIn(body: unknown): Reply {
  const [choice] = completion.safeParse(body).data?.choices ?? [];
  if (!choice) return { error: NO_COMPLETION };
  if (choice.message.refusal) return { error: "The model refused to answer." };
  if (choice.finish_reason === "length") return { error: `${CUT_OFF} The model may need a longer context.` };
  if (choice.finish_reason === "content_filter") return { error: FILTERED };
  return choice.message.content?.trim() ? { text: choice.message.content } : { error: "The model's answer was empty." };
}

function failureOf(error: unknown): string {
  if (error instanceof APIConnectionError)
    return "The model server could not be reached. Check MODEL_URL, and that it is running.";
  if (error instanceof APIError) return FAILURES[error.status] ?? `The model server failed (${error.status}).`;
  return error instanceof SyntaxError ? NO_COMPLETION : "The call to the model server broke off.";
}

/** How long to wait before another try, if one could help. */
function pauseAfter(error: unknown, tries: number): number | undefined {
  if (tries >= MOST_TRIES || !(error instanceof APIError) || !(error.status === 429 || error.status >= 500))
    return undefined;
  const seconds = Number(error.headers?.get("retry-after") ?? tries);
  return seconds <= LONGEST_PAUSE_SECONDS ? seconds * 1000 : undefined;
}

/** One question to an OpenAI-compatible server's chat completions. It never throws. */
export async function chat(
  { url, name, apiKey }: ModelSettings,
  question: Question,
  signal: AbortSignal,
): Promise<Reply> {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(question.shape);
  const request = {
    model: name,
    messages: messagesOf(question),
    response_format: { type: "json_schema", json_schema: { name: "answer", strict: true, schema } },
  } as const;
  // Left out, these would be taken from the shell's OPENAI_ variables, which are meant for another server.
  const others = { adminAPIKey: null, organization: null, project: null, logLevel: "off" } as const;
  const defaultHeaders = apiKey ? {} : { Authorization: null };
  for (let tries = 1; ; tries++) {
    try {
      const client = new OpenAI({ baseURL: url, apiKey: apiKey || "none", defaultHeaders, maxRetries: 0, ...others });
      return replyIn(await client.chat.completions.create(request, { signal }));
    } catch (error) {
      const pauseMs = pauseAfter(error, tries);
      const goesOn = pauseMs !== undefined && pauseMs < question.timeoutMs / MOST_TRIES;
      if (!goesOn || !(await setTimeout(pauseMs, true, { signal }).catch(() => false)))
        return { error: failureOf(error) };
    }
  }
}
