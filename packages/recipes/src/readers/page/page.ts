import type { Recipe } from "../../recipe.ts";
import { RecipeError } from "../../recipe-error.ts";
import { type Draft, finishDraft } from "../draft.ts";
import type { Fields } from "../fields.ts";
import { IMPORT_LIMITS } from "../limits.ts";
import { readLooseJson } from "../loose-json.ts";
import { headedTextDraft } from "../text/text.ts";
import { finishWithPlan } from "./corrections.ts";
import { type Element, parseElements, shownLines } from "./elements.ts";
import { plainText } from "./html-text.ts";
import { microdataItems } from "./microdata.ts";
import { findRecipeNodes, schemaOrgDraft } from "./schema-org.ts";
import { withShownHeadings } from "./shown-headings.ts";

const PASTE = "Copy the recipe's text and paste it instead.";
const MOST_REPAIRS = 3;
const MOST_CANDIDATES = 20;

interface Candidate {
  draft: Draft;
  fields: Fields;
}

/** The recipe of a web page: from its JSON-LD, else its microdata, else the words under its headings. */
export function readPage(html: string, url?: string): Recipe {
  if (html.length > IMPORT_LIMITS.pageCharacters) {
    throw new RecipeError(`The page is too large: over ${IMPORT_LIMITS.pageCharacters} characters. ${PASTE}`);
  }
  const scripts = readScripts(html);
  const found = candidates(scripts.documents, "json-ld");
  // Most pages are done here, without a tree of their HTML being built.
  if (!found.some(isWhole)) {
    const root = parseElements(html);
    found.push(...candidates(microdataItems(root), "microdata"));
    if (!found.some(isWhole)) found.push(...fromHeadings(root));
  }
  const best = found.find(isWhole) ?? found.find(({ draft }) => draft.paragraphs.length > 0) ?? found[0];
  if (!best) {
    const cause = scripts.fault ? `its recipe data is damaged (${scripts.fault})` : "it has no recipe data or headings";
    throw new RecipeError(`No recipe was found on this page: ${cause}. ${PASTE}`);
  }
  const stated = found[0]?.draft ?? best.draft;
  const draft: Draft = {
    ...best.draft,
    title: stated.title || best.draft.title || plainText(/<title[^<>]*>([^<]*)/i.exec(html)?.[1] ?? ""),
    makes: stated.makes ?? best.draft.makes,
    totalSeconds: stated.totalSeconds ?? best.draft.totalSeconds,
    ingredients: stated.ingredients.length > 0 ? stated.ingredients : best.draft.ingredients,
    url: url ?? canonicalUrl(html) ?? stated.url,
  };
  if (scripts.repaired && draft.format === "json-ld") {
    draft.warnings = ["The page's recipe data was damaged and has been mended. Check that nothing is missing."];
  }
  if (draft.format === "html") return finishDraft(draft);
  const headed = withShownHeadings(draft, html);
  return draft.format === "json-ld" ? finishWithPlan(headed, best.fields) : finishDraft(headed);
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

function fromHeadings(root: Element): Candidate[] {
  const lines = shownLines(root);
  const title = lines.findIndex((line) => line.startsWith("# "));
  const draft = headedTextDraft(lines.slice(Math.max(0, title)).join("\n").slice(0, IMPORT_LIMITS.textCharacters));
  if (!draft) return [];
  const warnings = [
    "The page does not mark up its recipe, so it was read from the headings. Check it against the page.",
  ];
  return [{ draft: { ...draft, format: "html", title: title < 0 ? "" : draft.title, warnings }, fields: {} }];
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
