import { RecipeError } from "@potwatch/recipes";
import { COPYING_RULES, copySchema, type ReadOptions } from "@potwatch/recipes/readers";
import { objectIn } from "@potwatch/words";
import { modelOf } from "../outside/model.ts";
import { READING_TIMEOUT_MS } from "../outside/question.ts";
import type { ModelChoice } from "../settings.ts";

/** What lets the readers take a photo of a page, if there is a model to copy it out. */
export function photoCopier(settings: ModelChoice): ReadOptions["copyOut"] {
  const model = modelOf(settings);
  if (!model) return undefined;
  return async (picture) => {
    const turns = ["Copy out the recipes in this photo."];
    const reply = await model.ask({
      system: COPYING_RULES,
      turns,
      picture,
      shape: copySchema,
      timeoutMs: READING_TIMEOUT_MS,
    });
    if ("error" in reply) throw new RecipeError(`The photo was not read. ${reply.error}`);
    return { by: model.name, copy: objectIn(reply.text, "recipes") };
  };
}
