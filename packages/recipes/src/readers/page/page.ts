import type { Recipe } from "../../recipe.ts";
import { RecipeError } from "../../recipe-error.ts";
import { type Draft, finishDraft } from "../draft.ts";
import type { Fields } from "../fields.ts";
import { IMPORT_LIMITS } from "../limits.ts";
import { readLooseJson } from "../loose-json.ts";
import { recipesOfSplit, type Split } from "../text/split.ts";
import { finishWithPlan } from "./corrections.ts";
import { parseElements } from "./elements.ts";
import { plainText } from "./html-text.ts";
import { microdataItems } from "./microdata.ts";
import { findRecipeNodes, schemaOrgDraft } from "./schema-org.ts";
import { withShownHeadings } from "./shown-headings.ts";
import { shownSplit } from "./shown-text.ts";

const PASTE = "Copy the recipe's text and paste it instead.";
const MENDED = "The page's recipe data was damaged and has been mended. Check that nothing is missing.";
const MOST_REPAIRS = 3;
const MOST_CANDIDATES = 20;

interface Candidate {
  draft: Draft;
  fields: Fields;
}

/** A way to read each recipe of a web page: from its JSON-LD, else its microdata, else the words that it shows. */
export function pageRecipes(html: string, url?: string, onSplit?: (split: Split) => void): (() => Recipe)[] {
  if (html.length > IMPORT_LIMITS.pageCharacters) {
    throw new RecipeError(`The page is too large: over ${IMPORT_LIMITS.pageCharacters} characters. ${PASTE}`);
  }
  const scripts = readScripts(html);
  const found = candidates(scripts.documents, "json-ld");
  // Most pages need no tree of their HTML.
  const root = found.some(isWhole) ? undefined : parseElements(html);
  if (root) found.push(...candidates(microdataItems(root), "microdata"));
  const pageTitle = plainText(/<title[^<>]*>([^<]*)/i.exec(html)?.[1] ?? "");
  const address = url ?? canonicalUrl(html);
  const fromData =
    ({ draft: stated, fields }: Candidate) =>
    (): Recipe => {
      const draft = withShownHeadings(
        { ...stated, title: stated.title || pageTitle, url: address ?? stated.url },
        html,
      );
      if (draft.format !== "json-ld") return finishDraft(draft);
      return finishWithPlan(scripts.repaired ? { ...draft, warnings: [MENDED] } : draft, fields);
    };

  const wholes = distinct(found.filter(isWhole));
  if (wholes.length > 0 || !root) return wholes.map(fromData);
  const partial = pieced(found);
  const split = partial && isWhole(partial) ? undefined : shownSplit(root, pageTitle, partial?.draft);
  if (split) {
    split.stated.url = address ?? split.stated.url;
    onSplit?.(split);
    return recipesOfSplit(split);
  }
  if (partial) return [fromData(partial)];
  const cause = scripts.fault
    ? `its recipe data is damaged (${scripts.fault})`
    : "it has no recipe data or headings, and its text lists no ingredients with a method";
  throw new RecipeError(`No recipe was found on this page: ${cause}. ${PASTE}`);
}

/** A page often states its one recipe twice, by two plug-ins. */
function distinct(found: Candidate[]): Candidate[] {
  const marks = found.map(({ draft }) =>
    [draft.title, JSON.stringify(draft.ingredients), draft.paragraphs.map(({ text }) => text).join("")].map((words) =>
      words.toLowerCase().replace(/[^\p{L}\d]/gu, ""),
    ),
  );
  const isSame = (one: string[], other: string[] = []): boolean =>
    (one[0] !== "" && one[0] === other[0]) || (one[1] === other[1] && one[2] === other[2]);
  return found.filter((_, at) => !marks.slice(0, at).some((earlier) => isSame(earlier, marks[at])));
}

/** The first recipe's data, with the ingredients or the method that it lacks from the page's other data. */
function pieced(found: Candidate[]): Candidate | undefined {
  const [first] = found;
  if (!first) return undefined;
  const ingredients = found.find(({ draft }) => draft.ingredients.length > 0)?.draft.ingredients ?? [];
  const paragraphs = found.find(({ draft }) => draft.paragraphs.length > 0)?.draft.paragraphs ?? [];
  return { ...first, draft: { ...first.draft, ingredients, paragraphs } };
}

function isWhole({ draft }: Candidate): boolean {
  return draft.ingredients.length > 0 && draft.paragraphs.length > 0;
}

function candidates(document: unknown, format: string): Candidate[] {
  return findRecipeNodes(document)
    .slice(0, MOST_CANDIDATES)
    .map((node) => ({ draft: schemaOrgDraft(node, format), fields: node.fields }))
    .filter(({ draft }) => draft.ingredients.length + draft.paragraphs.length > 0);
}

function canonicalUrl(html: string): string | undefined {
  const link = html.match(/<link\s[^<>]*>/gi)?.find((tag) => /rel=["']?canonical/i.test(tag));
  const address = /href=["']?(https?:[^"'\s>]+)/i.exec(link ?? "")?.[1];
  return address?.replaceAll("&amp;", "&");
}

/** The page's JSON scripts. Those that are not JSON-LD count too, as some sites keep their recipe in the app's data. */
export function readScripts(html: string): { documents: unknown[]; repaired: boolean; fault?: string } {
  const [opening, closing] = [/<script\b[^<>]*>/gi, /<\/script/gi];
  const documents: unknown[] = [];
  let [repairs, repaired] = [0, false];
  let fault: string | undefined;
  for (let tag = opening.exec(html); tag; tag = opening.exec(html)) {
    closing.lastIndex = opening.lastIndex;
    const end = closing.exec(html)?.index ?? html.length;
    const body = html.slice(opening.lastIndex, end);
    opening.lastIndex = end;
    if (!/json/i.test(tag[0]) || !(/ld.{1,6}json/i.test(tag[0]) || body.includes("recipeIngredient"))) continue;
    const aboutRecipe = /recipe/i.test(body);
    const json = readLooseJson(unwrap(body), aboutRecipe && repairs < MOST_REPAIRS);
    if ("value" in json) documents.push(json.value);
    else if (aboutRecipe) fault ??= json.fault;
    if (aboutRecipe && json.fault) repairs++;
    repaired ||= json.guessed === true && /recipeIn/i.test(body);
  }
  return { documents, repaired, fault };
}

/** Without the CDATA, comment marks and semicolons round it, and unescaped if the whole of it was escaped. */
function unwrap(script: string): string {
  const inner = script.replace(/(?:\/[/*] ?)?(?:<!\[CDATA\[|\]\]>)(?: ?\*\/)?/g, "").trim();
  const start = Math.max(0, inner.search(/[{[]/));
  const json = inner.slice(start).replace(/(?:;|(?:\/\/ ?)?-->)$/, "");
  return json.includes('"') ? json : json.replace(/&(?:quot|#0?34);/g, '"');
}
