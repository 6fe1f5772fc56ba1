import { mentionsIn } from "@potwatch/food";
import { formatOf } from "../formats.ts";
import { readLines } from "./lines.ts";
import { partOfHeading } from "./parts.ts";
import { isMeasured } from "./wording.ts";

const LONGEST_COVERING_NOTE = 500;
const MOST_LINES = 4;

/** The address in a message that only points to a recipe, as an app shares one: "Best brownies https://…". */
export function linkIn(text: string): string | undefined {
  if (text.length > LONGEST_COVERING_NOTE + 2000 || formatOf(text, "") !== "text") return undefined;
  const [link, ...others] = new Set(
    text.match(/https?:\/\/[^\s<>"]+/gi)?.map((each) => each.replace(/[.,!?:;'’”]{1,5}$/, "")),
  );
  if (!link || others.length > 0) return undefined;
  const note = text.replaceAll(link, "");
  const lines = readLines(note);
  const holdsRecipe =
    lines.filter((line) => isMeasured(line.text)).length > 1 ||
    lines.some((line) => partOfHeading(line.text.split(":")[0] ?? "") === "ingredients") ||
    mentionsIn(note).some(({ unit }) => unit);
  if (holdsRecipe || note.length > LONGEST_COVERING_NOTE || lines.length > MOST_LINES) return undefined;
  return link.includes("(") ? link : link.replace(/\)$/, "");
}
