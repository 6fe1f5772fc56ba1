/** A recipe or file that cannot be used. The message names the cause, in words for the cook. */
export class RecipeError extends Error {
  override name = "RecipeError";
}
