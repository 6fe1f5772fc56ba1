import { capitalised } from "@potwatch/words";
import { parse } from "yaml";
import type { Draft } from "../draft.ts";
import { readDuration, totalDuration } from "../duration.ts";
import { isFields, namesOf, wordsOf } from "../fields.ts";
import { EATERS, FOR } from "../servings.ts";
import { beginsWithVerb } from "./wording.ts";

const FRONT_MATTER_CHARACTERS = 20_000;

type Fact =
  | "title"
  | "description"
  | "makes"
  | "total"
  | "prep"
  | "cook"
  | "rest"
  | "tags"
  | "source"
  | "author"
  | "language"
  | "other";

/** English labels, then German, Dutch, French, Portuguese, Spanish, Swedish and Italian ones. */
const LABELS: [fact: Fact, labels: RegExp][] = [
  ["title", /^(?:title|name|recipe|recipe name|titel|titre|título|titolo)$/],
  ["description", /^(?:description|introduction|summary)$/],
  ["makes", /^(?:servings?|serves|yields?|makes|feeds)$/],
  ["makes", new RegExp(`^(?:${EATERS}|ergibt|aantal personen|rendimento|rende|serve|rinde|dosi(?: per)?)$`, "u")],
  ["total", /^(?:total(?: time)?|time|time required|duration|ready in|takes)$/],
  [
    "total",
    /^(?:(?:gesamt)?(?:zeit|dauer)|(?:totale )?tijd|(?:temps|tempo|tiempo)(?: totale?)?|durée|(?:total ?)?tid)$/,
  ],
  ["prep", /^(?:prep(?:aration)?(?: ?time)?|time prep|active(?: time)?)$/],
  ["prep", /^(?:(?:arbeits|zubereitungs|vorbereitungs)zeit|(?:voor)?bereidingstijd|(?:förberedelse|arbets)tid)$/],
  ["prep", /^(?:(?:temps|tempo|tiempo) d[ei] )?(?:préparation|preparo|preparação|preparación|preparazione)$/],
  ["cook", /^(?:(?:cook(?:ing)?|bake|baking)(?: ?time)?|time cook)$/],
  ["cook", /^(?:(?:koch|back|gar)zeit|(?:kook|bak|oven)tijd|(?:tillagnings|kok|gräddnings)tid)$/],
  ["cook", /^(?:(?:temps|tempo|tiempo) d[ei] )?(?:cuisson|cozimento|cozedura|cocción|cottura)$/],
  ["rest", /^(?:rest(?:ing)?|chill(?:ing)?|additional|inactive|wait(?:ing)?|rise|rising) time$/],
  [
    "rest",
    /^(?:ruhezeit|(?:wacht|rust)tijd|vilotid|(?:(?:temps|tempo|tiempo) d[ei] )?(?:repos|repouso|reposo|riposo))$/,
  ],
  ["tags", /^(?:tags?|course|categor(?:y|ies)|cuisine|diet|keywords)$/],
  ["source", /^(?:source|source url|url|link|from|quelle)$/],
  ["author", /^(?:author|source author|source name|by|recipe by)$/],
  ["language", /^(?:language|lang|locale)$/],
  ["other", /^(?:difficulty|rating|date|calories|image)$/],
];

const FOR_SO_MANY = new RegExp(`^(?:(?:${FOR}) )?\\d+(?: ?[-–] ?\\d+)? (?:${EATERS})\\W?$`, "iu");

/** What a recipe says about itself, by label. */
export type Facts = Map<string, unknown>;

function tidyLabel(label: string): string {
  return (label.toLowerCase().match(/\p{L}+/gu) ?? []).join(" ");
}

function factOf(label: string): Fact | undefined {
  return LABELS.find(([, labels]) => labels.test(label))?.[0];
}

/** A recipe has no field for it: "Difficulty". */
export const isSpare = (label: string): boolean => factOf(tidyLabel(label)) === "other";

export function addFact(facts: Facts, label: string, value: unknown): void {
  if (!isFields(value)) facts.set(tidyLabel(label), value);
  else for (const [inner, each] of Object.entries(value)) facts.set(tidyLabel(`${label} ${inner}`), each);
}

/** Takes YAML front matter off a text. Front matter that is not quite YAML is read a line at a time. */
export function splitFrontMatter(text: string): { facts: Facts; body: string } {
  const facts: Facts = new Map();
  const rows = text.trimStart().split("\n");
  const end = rows.findIndex((row, at) => at > 0 && /^(?:---|\+\+\+|\.\.\.)$/.test(row.trim()));
  const matter = rows.slice(1, end).join("\n");
  const fenced = /^(?:---|\+\+\+)$/.test(rows[0]?.trim() ?? "") && end > 0;
  if (!fenced || !/^(?:$|#|[^\n:=]{1,40}[:=])/.test(matter.trim())) return { facts, body: text };
  for (const [label, value] of yamlEntries(matter)) addFact(facts, label, value);
  return { facts, body: rows.slice(end + 1).join("\n") };
}

function yamlEntries(matter: string): [string, unknown][] {
  try {
    const options = { schema: "failsafe", logLevel: "error", uniqueKeys: false, maxAliasCount: 10 } as const;
    const value: unknown = matter.length > FRONT_MATTER_CHARACTERS ? undefined : parse(matter, options);
    if (isFields(value)) return Object.entries(value);
  } catch {
    // "title: Soup: the best" is not YAML, but its meaning is plain.
  }
  return matter.split("\n").flatMap((row) => {
    const [, label, value = ""] = /^([^:=]{1,40})[:=](.*)$/.exec(row) ?? [];
    return label ? [[label, value.trim().replace(/^["'[]|["'\]]$/g, "")]] : [];
  });
}

const TIME_OR_YIELD = new Set<Fact | undefined>(["makes", "total", "prep", "cook", "rest"]);

/** The facts of a line such as "Serves 4 | Prep: 10 min"; none if it says anything else. */
export function factsOnLine(text: string): [label: string, value: string][] {
  if (text.length > 300) return [];
  if (/^https?:\/\/\S+$/i.test(text)) return [["source", text]];
  const pieces = text.split(
    / [|·•/] |(?<!:|temp[os]|tiempo)[,.;]? (?=(?:prep|cook|total)(?: time)?:|(?:prep|cook|total) time|serves|servings:)|[,.;] (?=(?:prep|cook|total) \d)/i,
  );
  // A piece with no words is the picture that stands before a label.
  const facts = pieces.filter((piece) => /[\p{L}\d]/u.test(piece)).map((piece, at) => factOnPiece(piece, at > 0));
  return facts.every((fact) => fact !== undefined) ? facts : [];
}

function factOnPiece(piece: string, afterFact: boolean): [string, string] | undefined {
  const plain = piece.replace(/^[^\p{L}\d]+/u, "");
  if (FOR_SO_MANY.test(plain)) return ["servings", plain];
  const [, label = "", colon, value = ""] =
    /^([\p{L} ]{2,25})(:) ?(.+)$/u.exec(plain) ??
    /^([\p{L} ]{2,25}?)( )(?:[-–] |about )?(\d.{0,30})$/iu.exec(plain) ??
    [];
  const fact = factOf(tidyLabel(label));
  if (!fact) return undefined;
  if (!TIME_OR_YIELD.has(fact)) return colon === ":" ? [label, value] : undefined;
  // "Serving: spoon it over the rice" is an instruction.
  if (fact === "makes") return /^\D{0,40}(?:\d|$)/.test(value) && !beginsWithVerb(value) ? [label, value] : undefined;
  // "Bake 20 minutes" and "Preparation: chop it all" are instructions.
  if (/time|zeit|tijd|tid|temp[os]|tiempo/i.test(label)) return [label, value];
  const isTime = readDuration(value) !== null && /^\W*\d|^\D{1,16}$/.test(value) && value.length < 30;
  return isTime && (colon === ":" || afterFact || fact !== "cook") ? [label, value] : undefined;
}

type Stated = Pick<Draft, "title" | "description" | "makes" | "totalSeconds" | "tags" | "url" | "author" | "language">;

export function statedIn(facts: Facts): Stated {
  const all = (fact: Fact): unknown[] =>
    [...facts].filter(([label]) => factOf(label) === fact).map(([, value]) => value);
  const sources = all("source").map(wordsOf);
  const url = sources.map((source) => /https?:\/\/\S+/i.exec(source)?.[0]).find(Boolean);
  return {
    title: wordsOf(all("title")),
    description: wordsOf(all("description")),
    makes: facts.get("servings") ?? facts.get("serves") ?? all("makes"),
    totalSeconds: totalDuration(all("total"), all("prep"), all("cook"), ...all("rest")),
    tags: namesOf(...all("tags")),
    url,
    author: wordsOf(all("author")) || (url ? "" : sources[0]),
    language: wordsOf(all("language")),
  };
}

/** "Recipes/red_beans.cook" gives "Red beans". */
export function titleFromName(name: string): string {
  const stem = (name.split(/[/\\]/).at(-1) ?? "").replace(/\.\w{1,8}$/, "");
  const words = stem.includes(" ") ? stem : stem.replace(/[-_]/g, " ");
  return capitalised(words);
}
