import { lineConflicts, type Preferences } from "@potwatch/food";
import type { Recipe } from "@potwatch/recipes";
import { listed } from "@potwatch/words";
import { z } from "zod";

const KINDS = ["allergy", "diet", "avoid", "unknown"] as const;
const NAMED_FOODS = 5;

export const conflictSchema = z.object({
  kind: z.enum(KINDS),
  word: z.string().describe("The household's own word for the allergy, diet or dislike"),
  ingredients: z.array(z.string()),
  message: z.string(),
});

type RecipeConflict = z.infer<typeof conflictSchema>;

const MESSAGES: Record<RecipeConflict["kind"], (foods: string, word: string) => string> = {
  allergy: (foods, word) => `Allergy warning for ${word}: it has ${foods}.`,
  diet: (foods, word) => `It is not ${word}: it has ${foods}.`,
  avoid: (foods, word) => `You avoid ${word}, and it has ${foods}.`,
  unknown: (foods, word) => `Check the label for ${word}: Potwatch does not know what is in ${foods}.`,
};

/** What a household should know before it cooks this, allergies first. */
export function conflictsOf(recipe: Recipe, prefs: Preferences): RecipeConflict[] {
  const found = recipe.ingredients.flatMap((line) => lineConflicts(line, prefs));
  return KINDS.flatMap((kind) => {
    const ofKind = found.filter((each) => each.kind === kind);
    return [...new Set(ofKind.map(({ word }) => word))].map((word) => {
      const ingredients = [...new Set(ofKind.filter((each) => each.word === word).map(({ food }) => food))];
      const message = MESSAGES[kind](listed(ingredients, NAMED_FOODS + 1), word);
      return { kind, word, ingredients, message };
    });
  });
}
