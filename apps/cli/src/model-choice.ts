import type { ModelChoice } from "@potwatch/service";
import type { ModelOptions } from "./options.ts";

/** The key has no flag, since other users of the machine can see a command line. */
export function modelChoice({ modelUrl, modelName, awsRegion, bedrockModelId }: ModelOptions): ModelChoice {
  if (modelUrl && !modelName) throw new Error("MODEL_URL is set without MODEL_NAME. Name one of that server's models.");
  const apiKey = process.env.MODEL_API_KEY?.trim();
  return {
    ...(modelUrl && modelName && { model: { url: modelUrl, name: modelName, apiKey } }),
    ...(awsRegion && bedrockModelId && { bedrock: { region: awsRegion, modelId: bedrockModelId } }),
  };
}
