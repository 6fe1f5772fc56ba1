import type { Refusal } from "@potwatch/events";
import { RecipeError } from "@potwatch/recipes";
import { COPYING_RULES, copySchema, type ReadOptions } from "@potwatch/recipes/readers";
import { objectIn } from "@potwatch/words";
import { modelOf } from "../outside/model.ts";
import { READING_TIMEOUT_MS } from "../outside/question.ts";
import type { ModelChoice } from "../settings.ts";

/** Enough for the small print of a whole page. */
const MODEL_PIXELS = 2000;

/** What lets the readers take a photo of a page, if there is a model to copy it out. */
export function photoCopier(settings: ModelChoice): ReadOptions["copyOut"] {
  const model = modelOf(settings);
  if (!model) return undefined;
  return async ({ bytes }) => {
    const { within, withImage } = await import("../photos/image.ts");
    const resized = await withImage(bytes, (image) =>
      within(image, MODEL_PIXELS).jpeg({ quality: 85 }).toBuffer(),
    ).catch((error: Refusal) => {
      throw new RecipeError(error.forCook.page);
    });
    const picture = { format: "jpeg", bytes: resized } as const;
    const turns = ["Copy out the recipes in this photo."];
    const reply = await model.ask({
      system: COPYING_RULES,
      turns,
      picture,
      shape: copySchema,
      timeoutMs: READING_TIMEOUT_MS,
    });
    if ("error" in reply) throw new RecipeError(`The photo was not read. ${reply.error}`);
    return { by: model.name, copy: objectIn(reply.text, "recipes"), picture: resized };
  };
}
