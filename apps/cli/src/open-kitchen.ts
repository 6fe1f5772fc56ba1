import { logger, setLogLevel } from "@potwatch/server/logger";
import { openService, type Service } from "@potwatch/service";
import type { KitchenOptions } from "./options.ts";
import { homeTimeZone } from "./time-zone.ts";

/** The service, as the commands that serve it need it. */
export function openKitchen(options: KitchenOptions): Service {
  const { databasePath, allowPrivateAddresses, awsRegion: region, bedrockModelId: modelId } = options;
  setLogLevel(options.logLevel);
  if (modelId && !region) logger.warn("BEDROCK_MODEL_ID is set without AWS_REGION, so meals are planned locally");
  return openService({
    databasePath,
    settings: {
      timeZone: homeTimeZone(),
      allowPrivateAddresses,
      ...(region && modelId && { bedrock: { region, modelId } }),
    },
    onError: (error) => logger.error("background work failed", { error }),
  });
}
