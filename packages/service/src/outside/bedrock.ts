import type { BedrockSettings } from "../settings.ts";
import { CUT_OFF, FILTERED, type Question, type Reply } from "./question.ts";

const MOST_TOKENS = 4000;
const MOST_PICTURE_BYTES = 3_750_000;

const STOPS: Record<string, string> = {
  max_tokens: CUT_OFF,
  guardrail_intervened: "A guardrail withheld the answer.",
  content_filtered: FILTERED,
};

/** The service's own messages can name the AWS account, so a household is told only the kind of failure. */
const FAILURES: Record<string, string> = {
  ThrottlingException: "Bedrock is throttling requests.",
  AccessDeniedException: "Bedrock denied access. Check the credentials, and that the model is enabled.",
  CredentialsProviderError: "No AWS credentials were found.",
  ResourceNotFoundException: "Bedrock does not know the model. Check BEDROCK_MODEL_ID and AWS_REGION.",
  ValidationException:
    "Bedrock refused the request. Check that BEDROCK_MODEL_ID names a model for Converse. A newer model needs the ID of its inference profile, which begins with a region such as us. or eu.",
};

async function ask(settings: BedrockSettings, question: Question, abortSignal: AbortSignal): Promise<Reply> {
  const { system, turns, picture } = question;
  const { BedrockRuntimeClient, ConverseCommand, NodeHttpHandler } = await import("./bedrock-sdk.ts");
  // The default handler speaks only HTTP/2, which Converse does not need and many proxies lack.
  const client = new BedrockRuntimeClient({ region: settings.region, requestHandler: new NodeHttpHandler() });
  const image = picture ? [{ image: { format: picture.format, source: { bytes: picture.bytes } } }] : [];
  try {
    const command = new ConverseCommand({
      modelId: settings.modelId,
      system: [{ text: system }],
      messages: turns.map((text, at) => ({
        role: at % 2 ? "assistant" : "user",
        content: [...(at === 0 ? image : []), { text }],
      })),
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

/** One question to Bedrock Converse. It never throws. */
export async function converse(settings: BedrockSettings, question: Question, signal: AbortSignal): Promise<Reply> {
  if ((question.picture?.bytes.length ?? 0) > MOST_PICTURE_BYTES) {
    return { error: "Bedrock takes pictures of up to 3.75 MB. Send a smaller one." };
  }
  try {
    return await ask(settings, question, signal);
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    return { error: FAILURES[name] ?? `The call to Bedrock failed (${code ?? name}).` };
  }
}
