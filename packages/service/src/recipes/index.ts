import type { Area } from "../kernel/area.ts";
import { photoKind } from "../photos/stream.ts";
import { recipePhoto } from "../photos/tool.ts";
import { recipeAnswer } from "./answer.ts";
import { recipeCorrect } from "./correct.ts";
import { recipeExport } from "./export.ts";
import { marksKind, recipeFavourite } from "./favourite.ts";
import { recipeGet } from "./get.ts";
import { recipeImport } from "./import.ts";
import { recipeModelRead } from "./model-read.ts";
import { recipeReading } from "./reading.ts";
import { recipeRemove } from "./remove.ts";
import { recipeReread } from "./reread.ts";
import { recipeSave } from "./save.ts";
import { recipeSearch } from "./search.ts";
import { recipeIndex, recipeKind, wholeRecipes } from "./stream.ts";

export { checkedRecipes, type Found as FoundRecipes, findRecipes } from "./find.ts";
export { importOf } from "./import.ts";
export { builtInRecipe, findRecipe, listRecipes, ownRecipes, requireRecipe } from "./library.ts";
export { requireModel } from "./model-read.ts";
export { lastReadOf } from "./reading.ts";
export { MOST_READ_UNASKED, type ReadingRun, unreadRecipes } from "./reading-queue.ts";
export { rewritten } from "./rewrite.ts";
export {
  recipeAnswer,
  recipeCorrect,
  recipeExport,
  recipeFavourite,
  recipeGet,
  recipeImport,
  recipeModelRead,
  recipeReading,
  recipeRemove,
  recipeReread,
  recipeSave,
  recipeSearch,
};

export const recipesArea: Area = {
  title: "Recipes",
  operations: [
    recipeSearch,
    recipeGet,
    recipeImport,
    recipeSave,
    recipeCorrect,
    recipeAnswer,
    recipeReread,
    recipeReading,
    recipeModelRead,
    recipeFavourite,
    recipeRemove,
    recipeExport,
    recipePhoto,
  ],
  kinds: [recipeKind, photoKind, marksKind],
  projections: [recipeIndex, wholeRecipes],
};
