// biome-ignore-all lint/plugin: reads another site's markup
import { SHARED_PATH } from "./shared.ts";

/**
 * Runs in another site's page, from its source, so it uses nothing outside itself. It posts nothing: it opens our page
 * with the recipe after the "#", which no server sees, and the cook sends it from there.
 */
function sendOpenPage(to: string): void {
  const MOST_CHARACTERS = 900_000;
  const copy = new DOMParser().parseFromString("", "text/html").importNode(document.documentElement, true);
  const unread =
    'script:not([type*="ld+json" i]), style, svg, iframe, noscript, template, input, textarea, select, nav';
  for (const each of copy.querySelectorAll(`${unread}, link:not([rel=canonical], [itemprop]), meta[name]`))
    each.remove();
  for (const each of copy.querySelectorAll("*")) {
    const kept = each.matches("link, [itemprop]")
      ? /^(?!style|data-|on|srcset)/
      : /^(?:item|type|property|content$|class$|id$)/;
    for (const name of each.getAttributeNames()) if (!kept.test(name)) each.removeAttribute(name);
  }
  const data = [...copy.querySelectorAll("script")].map((script) => script.outerHTML).join("");
  const selected = String(getSelection()).trim();
  const forms: Record<string, string>[] = [
    { page: `<!doctype html>${copy.outerHTML.replace(/[ \t\n]{2,}/g, " ")}` },
    ...(/recipeIngredient/.test(data) ? [{ page: `<!doctype html>${data}` }] : []),
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown, with its line ends
    { text: document.body.innerText.slice(0, MOST_CHARACTERS / 9) },
  ];
  // A few words are selected by chance, and a recipe on purpose.
  if (selected.length > 80) forms.unshift({ text: selected });
  const addresses = forms.map(
    (form) => `${to}#${new URLSearchParams({ ...form, url: location.href, name: document.title })}`,
  );
  const address = addresses.find(({ length }) => length < MOST_CHARACTERS) ?? to;
  const opened = window.open(address);
  if (opened) opened.opener = null;
  else location.href = address;
}

export function offerBookmarklet(): void {
  const source = `(${sendOpenPage})(${JSON.stringify(location.origin + SHARED_PATH)})`;
  const address = `javascript:${encodeURIComponent(source)}`;
  const link = document.querySelector<HTMLAnchorElement>("a[data-bookmarklet]");
  const field = document.querySelector<HTMLInputElement>("input[name=bookmarklet]");
  if (!link || !field) return;
  [link.href, field.value] = [address, address];
  link.onclick = (event) => event.preventDefault();
  field.onfocus = () => field.select();
}
