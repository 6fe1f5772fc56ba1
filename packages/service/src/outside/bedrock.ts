import type { BedrockSettings } from "../settings.ts";

const TIMEOUT_MS = 15_000;
const MOST_TOKENS = 4000;

const STOPS: Record<string, string> = {
  max_tokens: "The answer was cut off before its end.",
  guardrail_intervened: "A guardrail withheld the answer.",
  content_filtered: "A content filter withheld the answer.",
};

/** The service's own messages can name the AWS account, so a household is told only the kind of failure. */
const FAILURES: Record<string, string> = {
  ThrottlingException: "Bedrock is throttling requests.",
  AccessDeniedException: "Bedrock denied access. Check the credentials, and that the model is enabled.",
  CredentialsProviderError: "No AWS credentials were found.",
  ResourceNotFoundException: "Bedrock does not know the model. Check BEDROCK_MODEL_ID and AWS_REGION.",
  ValidationException: "Bedrock refused the request. Check that BEDROCK_MODEL_ID names a model for Converse.",
};

export type Reply = { text: string } | { error: string };

async function ask(
  settings: BedrockSettings,
  system: string,
  question: string,
  abortSignal: AbortSignal,
): Promise<Reply> {
  const { BedrockRuntimeClient, ConverseCommand, NodeHttpHandler } = await import("./bedrock-sdk.ts");
  // The default handler speaks only HTTP/2, which Converse does not need and many proxies lack.
  const client = new BedrockRuntimeClient({ region: settings.region, requestHandler: new NodeHttpHandler() });
  try {
    const command = new ConverseCommand({
      modelId: settings.modelId,
      system: [{ text: system }],
      messages: [{ role: "user", content: [{ text: question }] }],
      inferenceConfig: { maxTokens: MOST_TOKENS },
    });
    const { stopReason = "", output } = await client.send(command, { abortSignal });
    if (stopReason !== "end_turn" && stopReason !== "stop_sequence") {
      return {
        error: STOPS[stopReason] ?? `The model stopped without an answer (${stopReason || "no reason given"}).`,
      };
    }
    return { text: (output?.message?.content ?? []).map((block) => block.text ?? "").join("") };
  } finally {
    client.destroy();
  }
}

/** One question to Bedrock Converse. It never throws, and never takes longer than the timeout. */
export async function converse(settings: BedrockSettings, system: string, question: string): Promise<Reply> {
  const { timeoutMs = TIMEOUT_MS } = settings;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeoutMs);
  // The search for credentials and the waits between retries do not heed the signal.
  const late = new Promise<Reply>((resolve) => {
    stop.signal.onabort = () => resolve({ error: `Bedrock did not answer within ${timeoutMs / 1000} seconds.` });
  });
  try {
    return await Promise.race([late, ask(settings, system, question, stop.signal)]);
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    return { error: FAILURES[name] ?? `The call to Bedrock failed (${code ?? name}).` };
  } finally {
    clearTimeout(timer);
  }
}
