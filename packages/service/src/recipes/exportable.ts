import {
  type CarriedRecipe,
  fingerprint,
  partsOf,
  type Recipe,
  wasRead,
  withFullRecord,
  withLinks,
} from "@potwatch/recipes";
import type { Reader } from "../kernel/context.ts";
import { photoOf } from "../photos/stream.ts";
import { builtInRecipe, builtInRecipes } from "./built-in.ts";
import { cookingsOf, lastCookedOf, lastCookedTimes } from "./cooked.ts";
import { ownRecipes, versionsOf } from "./library.ts";
import { allMarks, marksOf } from "./marks.ts";
import { linkedIn } from "./whole.ts";

/** Its links say which words they lead to, as another household may have other ids. */
function portable(read: Reader, stored: Recipe): Recipe {
  // A file that is edited has no steps to show the corrections that format 1 did not record.
  const recipe = wasRead(stored) ? withFullRecord(stored, () => versionsOf(read, stored.id)) : stored;
  return withLinks(recipe, (link) => {
    const used = linkedIn(read)(link);
    return used ? { ...link, title: used.title, fingerprint: fingerprint(used) } : link;
  });
}

function carried(
  read: Reader,
  recipe: Recipe,
  said: CarriedRecipe["marks"],
  lastMade: string | undefined,
): CarriedRecipe {
  const marks = { ...said, ...(lastMade && { lastMade }) };
  const builtIn = builtInRecipe(recipe.id);
  return {
    ...portable(read, recipe),
    ...(Object.keys(marks).length > 0 && { marks }),
    ...(builtIn && builtIn !== recipe && { standsIn: true }),
  };
}

/** One recipe for a file of its own, with those that it uses. */
export function exportableRecipe(read: Reader, recipe: Recipe): CarriedRecipe {
  const marks = marksOf(read, recipe.id);
  const used = partsOf(recipe, linkedIn(read))
    .parts.slice(0, -1)
    .map((part) => portable(read, part.recipe));
  return {
    ...carried(read, recipe, marks, lastCookedOf(cookingsOf(read, recipe.id), marks)),
    ...(used.length > 0 && { used }),
  };
}

/** The household's own recipes, and the built-in ones that it has marked or photographed. */
export function exportableRecipes(read: Reader): CarriedRecipe[] {
  const [own, marks, cooked] = [ownRecipes(read), allMarks(read), lastCookedTimes(read)];
  const ids = new Set(own.map(({ id }) => id));
  const marked = builtInRecipes().filter(
    ({ id }) => !ids.has(id) && (Object.keys(marks.get(id) ?? {}).length > 0 || photoOf(read, id)),
  );
  return [...own, ...marked].map((recipe) => carried(read, recipe, marks.get(recipe.id), cooked.get(recipe.id)));
}
