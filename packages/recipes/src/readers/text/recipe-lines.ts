import { findFood } from "@potwatch/food";
import { headingIn, headingLine, paragraphsWithHeadings } from "../../headings.ts";
import { ingredientsIn } from "./ingredients.ts";
import { methodIn, WRAPPED_CHARACTERS } from "./method.ts";
import { groupNamedBy } from "./parts.ts";
import { COMPONENT, type Found, type Piece, type Placed } from "./pieces.ts";
import type { At } from "./sift.ts";
import { type LinePart, type SortedLine, servingsIn } from "./split.ts";
import { titleInTalk } from "./title.ts";
import { endsSentence, nameIn, wordCount } from "./wording.ts";

/** On a page, the card's own description stands within so many lines of its list. */
export const CARD_LINES = 15;

function as(part: LinePart, { text, at, unsure }: At<{ text: string; unsure?: boolean }>): At<SortedLine> {
  return unsure ? { text, at, part, unsure } : { text, at, part };
}

/** The lines of one recipe as a cook would type them: wrapped ones joined, and groups and sections headed. */
export function linesOfRecipe({ title, pieces }: Found, crowded: boolean, isTitled: boolean): At<SortedLine>[] {
  const lead = pieces[0]?.lead ?? [];
  const start = pieces[0]?.body.find(({ role }) => role !== "note");
  const inTalk = title || isTitled || crowded ? undefined : titleInTalk(lead.map(({ text }) => text));
  const named = title
    ? [as("title", { ...title, text: title.text.replace(/ ?[:.]$|(?: ?\p{Extended_Pictographic}\ufe0f?){1,5}$/u, "") })]
    : inTalk
      ? [as("title", { text: inTalk, at: (start?.at ?? 0) - 0.5, unsure: true })]
      : [];
  const between = lead.filter(({ at, opens }) => at !== title?.at && at !== pieces[0]?.name?.at && !opens);
  // A list with no heading begins with its group's name, or a food with no amount, and neither is a description.
  const early: Placed[] = [];
  for (
    let last = between.at(-1);
    last && last.at > (title?.at ?? -1) && start?.role === "list" && !start.opens;
    last = between.at(-1)
  ) {
    if (
      !(last.names || (!crowded && last.food >= 1 && !endsSentence(last.text))) ||
      last.known ||
      last.chatter ||
      last.beforeFact
    )
      break;
    early.unshift({ ...last, role: "list", unsure: !last.names && last.food < 2 });
    between.pop();
  }
  const describes = (line: Placed): boolean =>
    crowded
      ? line.at > (title?.at ?? 0) &&
        line.at > (start?.at ?? 0) - CARD_LINES &&
        wordCount(line.text) > 7 &&
        !line.chatter
      : line.under !== "ignored" &&
        (line.known === "about" || !line.chatter) &&
        (line.at > (title?.at ?? -1) || wordCount(line.text) > 12);
  return [
    ...named,
    ...between.filter(describes).map((line) => as("about", crowded ? { ...line, unsure: false } : line)),
    ...pieces.flatMap((piece, at) =>
      linesOfPiece(at === 0 ? { ...piece, body: [...early, ...piece.body] } : piece, at > 0, crowded),
    ),
  ];
}

function linesOfPiece({ name, body }: Piece, isLater: boolean, crowded: boolean): At<SortedLine>[] {
  const heading = (line: Placed, text: string): Placed => ({ ...line, text, heading: true, listed: false });
  const [list, method, notes, about]: [Placed[], Placed[], Placed[], At<SortedLine>[]] = [[], [], [], []];
  let own = name && heading(name, nameIn(name));
  if (own && body.some(({ role }) => role === "list")) list.push(own);
  let headed = false;
  for (const [at, line] of body.entries()) {
    const [above, tip] = [body[at - 1], notes.at(-1)];
    // A tip that was wrapped goes on over the next lines.
    const goesOn =
      above?.role === "method" &&
      above.at === tip?.at &&
      !endsSentence(above.text) &&
      above.text.length >= WRAPPED_CHARACTERS &&
      !line.listed;
    if (line.opens === "ingredients") {
      const [group, servings] = [groupNamedBy(line.text), servingsIn(line.text)];
      if (group) list.push(heading(line, group));
      if (group && isLater) own ??= heading(line, group);
      if (servings) about.push(as("about", { ...line, text: `Servings: ${servings.replace(/^\D+/, "")}` }));
    } else if (line.opens === "method") {
      // A second heading, such as "Preparation" under "Directions", names a section.
      if (headed && method.length > 0 && !notes.some(({ at }) => at > (method.at(-1)?.at ?? 0)))
        method.push(heading(line, line.text));
      headed = true;
    } else if (line.opens === "aside" && line.text.includes(": ")) notes.push(line);
    else if (line.opens || line.role === "gap") continue;
    else if (goesOn && tip) notes[notes.length - 1] = { ...tip, at: line.at, text: `${tip.text} ${line.text}` };
    else if (line.role === "note" || line.remark) notes.push(line);
    else (line.role === "list" ? list : method).push(line);
  }
  // The name of the method's first section may have been taken for the end of the list.
  if (list.length > 1 && list.at(-1)?.names && method.length > 0 && !headed) method.unshift(...list.splice(-1));
  const [last, step] = [list.at(-1), method[0]];
  if (last && step && !headed && !last.listed && !last.known && last.food < (crowded ? 1 : 2) && !step.apart)
    list[list.length - 1] = { ...last, unsure: true };
  const paragraphs = methodIn(own && method.length > 0 ? [{ ...own, unsure: false }, ...method] : method);
  return [
    ...about,
    ...ingredientsIn(list.map((line, at) => (namesFoods(line, list[at + 1]) ? heading(line, line.text) : line))).map(
      (line) => as("ingredients", { ...line, text: asTyped(line.text) }),
    ),
    ...paragraphs.flatMap(({ text, section, line }, at) => {
      const sections = [paragraphs[at - 1]?.section ?? null, section ?? null];
      const typed = paragraphsWithHeadings({ instructions: ["", text], sections });
      return typed
        .slice(typed.indexOf("") + 1)
        .map((each, nth, all) =>
          as("method", { text: each, at: line.at, unsure: line.unsure && nth === all.length - 1 }),
        );
    }),
    ...methodIn(notes).map(({ text, section, line }) =>
      as("notes", { ...line, text: section ? `${section}: ${text}` : text }),
    ),
  ];
}

/** "Crust" above a food with an amount, where no mark makes it a heading. "Hot sauce" is a food. */
function namesFoods({ text, listed, measured, apart, known }: Placed, next: Placed | undefined): boolean {
  if (!next?.measured || listed || measured || known || /[,.\d]/.test(text) || wordCount(text) > 5) return false;
  const isFood = findFood(text) !== undefined;
  return (
    /\bingredients$|^for \w+ing\b/i.test(text) ||
    (COMPONENT.test(text.replace(/ \(.*/, ""))
      ? !isFood || !text.includes(" ")
      : apart === true && !next.apart && !isFood)
  );
}

/** "# Glaze" as "Glaze:", where that means the same. */
function asTyped(line: string): string {
  const name = headingIn(line);
  return name && line === headingLine(name) && headingIn(`${name}:`) === name ? `${name}:` : line;
}
