import type { Draft } from "../draft.ts";
import { refuseLongText } from "../limits.ts";
import { plainLines } from "../page/html-text.ts";
import { ingredientsIn } from "../text/ingredients.ts";
import { readLines } from "../text/lines.ts";
import { methodIn } from "../text/method.ts";
import { typedParts } from "../text/sort.ts";

/** A field of directions into which a person typed Markdown, with perhaps a heading for notes or the source. */
export function typedMethod(text: string, section = ""): Required<Pick<Draft, "paragraphs" | "notes">> {
  refuseLongText(text);
  const { method, notes } = typedParts(readLines(withoutHtml(text)));
  return {
    paragraphs: methodIn(method).map((each) => ({ text: each.text, section: each.section ?? section })),
    notes: notes.map((line) => line.text),
  };
}

export function typedIngredients(text: string): string[] {
  refuseLongText(text);
  return ingredientsIn(readLines(text)).map((line) => line.text);
}

function withoutHtml(text: string): string {
  return /<\/?[a-z]|&#?\w+;/i.test(text) ? plainLines(text).join("\n") : text;
}
