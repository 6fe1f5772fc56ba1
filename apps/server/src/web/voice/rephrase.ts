import { modelOf, type ServiceSettings } from "@potwatch/service";
import { REPHRASING_RULES, type Rephrase } from "@potwatch/voice";
import { objectIn } from "@potwatch/words";
import { z } from "zod";

/** The cook is standing there, waiting for an answer. */
const TIMEOUT_MS = 10_000;
const shape = z.object({ sentence: z.string() });

/** Bedrock is left out: a household may have set it up for meal plans alone. */
export const listeningModel = ({ model }: ServiceSettings): ReturnType<typeof modelOf> => modelOf({ model });

export function rephraser(settings: ServiceSettings): Rephrase | undefined {
  const model = listeningModel(settings);
  if (!model) return undefined;
  return async (message) => {
    const reply = await model.ask({ system: REPHRASING_RULES, turns: [message], shape, timeoutMs: TIMEOUT_MS });
    return "error" in reply ? reply : (shape.safeParse(objectIn(reply.text, "sentence")).data ?? { sentence: "" });
  };
}
