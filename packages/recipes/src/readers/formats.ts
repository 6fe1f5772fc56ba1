import { RecipeError } from "../recipe-error.ts";

export type TextFormat = "page" | "json" | "cooklang" | "text";

const RECIPE_FILE = /\.(?:x?html?|json(?:ld|l)?|cook|menu|md|markdown|txt|text|zip|gz|paprikarecipes?)$/i;
/** These are not read, but the cook is told so. */
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf)$/i;
const ABOUT_THE_FOLDER = /(?:^|\/)(?:readme|licen[cs]e|changelog|copying|contributing)(?:\.[^/]*)?$/i;
const HIDDEN = /(?:^|\/)(?:\.[^./]|__MACOSX\/)/;

/** Files that people try, known by how they begin. Each mark is given whole, as part of one can be a word: mustard. */
const UNREAD: [opening: RegExp, kind: string][] = [
  [/^%PDF-\d/, "a PDF"],
  [/^(?:\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBPVP8|\0{2}.{2}ftyphei)/s, "a picture"],
  [/^(?:\{\\rtf\d|\xd0\xcf.\xe0\xa1\xb1)/s, "a word-processor document"],
  [/^(?:Rar!\p{Cc}{2}(?<!\s)|7z\xbc\xaf'|.{257}ustar(?: {2})?\0)/su, "an archive other than zip"],
  [/^(?:\xff\xfe\0\0|\0\0\xfe\xff)/, "text in UTF-32"],
];

export function damaged(cause: string): RecipeError {
  return new RecipeError(`The archive is damaged: ${cause}. Export or download it again.`);
}

export function packingOf([first, second, third = 0]: Uint8Array): "zip" | "gzip" | undefined {
  if (first === 0x50 && second === 0x4b && [3, 5, 7].includes(third)) return "zip";
  return first === 0x1f && second === 0x8b ? "gzip" : undefined;
}

/** Whether a file met in a folder or an archive is worth reading. Photos, settings and hidden files are not. */
export function mayHoldRecipes(path: string): boolean {
  const slashed = path.replaceAll("\\", "/");
  return (
    (RECIPE_FILE.test(slashed) || DOCUMENT.test(slashed)) && !HIDDEN.test(slashed) && !ABOUT_THE_FOLDER.test(slashed)
  );
}

export function refuseOtherKinds(name: string, bytes: Uint8Array): void {
  const opening = String.fromCharCode(...bytes.subarray(0, 300));
  const kind = /\.(?:docx|odt|pages)$/i.test(name)
    ? "a word-processor document"
    : UNREAD.find(([mark]) => mark.test(opening))?.[1];
  if (kind === "a picture" || kind === "a PDF") throw new RecipeError(`This is ${kind}. Import it first, by itself.`);
  if (kind) throw new RecipeError(`This is ${kind}, which Potwatch cannot read. Copy the recipe's text and paste it.`);
}

/** The content decides where it is plain, so that a file with the wrong name, or none, is still read. */
export function formatOf(text: string, name: string): TextFormat {
  if (/\.(?:cook|menu)$/i.test(name)) return "cooklang";
  const opening = text.trimStart().slice(0, 2000);
  if (/^(?:\{\s*["'}]|\[\s*[{\]])/.test(opening)) return "json";
  const isDocument = /<(?:!doctype html|html|head|body)[\s>]/i.test(opening);
  if (isDocument || /<script[^<>]{0,200}json|\sitemtype=/i.test(text)) return "page";
  if (/\.x?html?$/i.test(name) && /<\/[a-z]/i.test(text)) return "page";
  if (/\.(?:md|markdown)$/i.test(name)) return "text";
  if (/^<[a-z!?]/i.test(opening)) return "page";
  if (/\.json(?:ld|l)?$/i.test(name)) return "json";
  return /(?:^|\s)(?:@[^\s@{}][^\n@{}]{0,80}|~[^\n~{}]{0,40})\{[^\n{}]{0,80}\}/.test(text) ? "cooklang" : "text";
}

/** Without the code fence in which a chat shows a file, or a comment above JSON. */
export function unwrapped(text: string): string {
  const trimmed = text.trim();
  const fence = /^```(?:json(?:-?ld)?|cook(?:lang)?|(?=\s*[{[]))[ \t]*\n/i.exec(trimmed);
  if (fence && trimmed.endsWith("\n```")) return trimmed.slice(fence[0].length, -3);
  return text.replace(/^(?:\/\/.{0,300}\n){1,10}(?=\{\s*"|\[\s*\{)/, "");
}
