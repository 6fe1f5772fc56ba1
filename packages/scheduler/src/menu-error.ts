/** The menu makes no sense, or cannot be cooked in its kitchen. The message says why. */
export class MenuError extends Error {
  override name = "MenuError";
}
