import { factsOnLine } from "./facts.ts";
import { isFurniture, withoutButtons } from "./furniture.ts";
import type { Line } from "./lines.ts";
import { partOpenedBy } from "./parts.ts";
import { wordCount } from "./wording.ts";

const FACT_LABEL =
  /^(?:(?:prep|cook|total|additional|active|rest(?:ing)?|chill(?:ing)?) time|prep|cook|total|servings|serves|yields?|makes|course|cuisine|author):?$/i;

/** With its place in the text. */
export type At<Kind> = Kind & { at: number };

/** Takes out what can be told at sight: buttons, and facts such as "Serves 4". */
export function sifted(
  written: Line[],
  isPage: boolean,
): Record<"facts" | "furniture" | "rest", At<Line & { beforeFact?: boolean }>[]> {
  const found: ReturnType<typeof sifted> = { facts: [], furniture: [], rest: [] };
  let inMethod = false;
  for (let at = 0; at < written.length; at++) {
    const [line, next] = [written[at], written[at + 1]];
    if (!line) continue;
    // A card says a time twice, once for screen readers: "Total30 minutes mins".
    const text = withoutButtons(line.text)
      .replace(/^(prep|cook|total|servings|serves|yield)((?: time)?)(?=\d)/i, "$1$2: ")
      .replace(/(?<=\d ?)(minutes?|hours?) (?:min(?:ute)?s?|h(?:ou)?rs?)\b/g, "$1");
    // Copied from a page, a label and its value, or an amount and its food, often land on two lines.
    const isLabel =
      FACT_LABEL.test(text) &&
      next !== undefined &&
      next.text.length < 40 &&
      (/^\d/.test(next.text) || /^(?:course|cuisine|author)/i.test(text));
    const isAmount =
      next !== undefined &&
      /^\p{L}/u.test(next.text) &&
      (/^[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞ ./,–-]*(?:[kmcd]?[gl]|cups?|t(?:b|ea|able)?sp(?:oon)?s?|oz|lbs?|el|tl)\.?$/i.test(text) ||
        (/^[\d¼-¾⅐-⅞ ./]{1,6}$/.test(text) && !inMethod && /^\p{Ll}/u.test(next.text) && wordCount(next.text) < 8));
    const isTime = /^(?:cook|bake) \d/i.test(text) && found.facts.at(-1)?.at === at - 1;
    const own = { ...line, at, text };
    if (isTime) own.text = text.replace(" ", " time: ");
    else if (isLabel) own.text = `${text.replace(":", "")}: ${next.text}`;
    else if (isAmount) own.text = `${text} ${next.text}`;
    if (isLabel || isAmount) at++;
    const opens = partOpenedBy(own, "opening");
    if (opens === "method" || opens === "ingredients") inMethod = opens === "method";
    // Among the steps, "Bake: 20 minutes" is one of them.
    const isStep = line.known === "list" || (inMethod && /^(?:cook|bake)\b(?! time)/i.test(own.text));
    const mayBeButton = !line.known && !opens && (isPage || !line.listed) && !/^\p{L}+\.$/u.test(text);
    if (line.known === "furniture" || (mayBeButton && isFurniture(own.text))) found.furniture.push(own);
    else if (isStep || factsOnLine(own.text).length === 0) found.rest.push(own);
    else {
      found.facts.push(own);
      const above = found.rest.at(-1);
      if (above) above.beforeFact = true;
    }
  }
  return found;
}
