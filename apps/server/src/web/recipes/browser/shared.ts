// biome-ignore-all lint/plugin: reads what another app shared
export const SHARED_PATH = "/import/shared";

/** What an app shared, as one text. Apps differ in which of the three they fill, and often repeat one in another. */
export function sharedText(fields: URLSearchParams): string {
  const [title = "", text = "", url = ""] = ["title", "text", "url"].map((name) => fields.get(name)?.trim() ?? "");
  return [text.includes(title) ? "" : title, text, text.includes(url) ? "" : url].filter(Boolean).join("\n");
}
