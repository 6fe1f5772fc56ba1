import { withoutAbsent } from "../complete.ts";
import { RECIPE_LIMITS } from "../limits.ts";
import { BEST_RATING, type Marks, marksSchema } from "../marks.ts";
import { listOf, wordsOf } from "./fields.ts";

/** What a program says of the household's marks, in whatever form it writes them. */
export type StatedMarks = { [Mark in keyof Marks]?: unknown };

export function readMarks({ favourite, rating, note, lastMade }: StatedMarks = {}): Marks | undefined {
  const notes = listOf(note).map((each) => wordsOf(each).trim());
  const marks = withoutAbsent({
    favourite: /^(?:true|yes|1)$/i.test(String(favourite)) || undefined,
    rating: starsOf(wordsOf(rating)),
    note: notes.filter(Boolean).join("\n\n").slice(0, RECIPE_LIMITS.paragraphCharacters) || undefined,
    lastMade: timeOf(wordsOf(lastMade)),
  });
  return Object.keys(marks).length > 0 ? marks : undefined;
}

/** "4", "4,5", "8/10" or "★★★★". Programs write 0 for no rating. */
export function starsOf(words: string): number | undefined {
  const [, given = "", best = BEST_RATING] =
    /^(\d+(?:[.,]\d+)?)(?: ?(?:\/|out of|of) ?(\d+))?/.exec(words.trim()) ?? [];
  const stars = given ? (Number(given.replace(",", ".")) * BEST_RATING) / Number(best) : words.match(/[★⭐]/g)?.length;
  return marksSchema.shape.rating.safeParse(stars && Number(stars.toFixed(2))).data;
}

/** A time with no offset is good for its date alone. */
function timeOf(words: string): string | undefined {
  const { lastMade } = marksSchema.shape;
  return lastMade.safeParse(words.replace(" ", "T")).data ?? lastMade.safeParse(words.slice(0, 10)).data;
}
