import { element, whenTapped } from "./dom.ts";

const LEAST_MS = 4000;
const MS_PER_CHARACTER = 60;

let fading: number | undefined;

const show = (...nodes: Node[]): void => document.getElementById("flash")?.replaceChildren(...nodes);

export function showFailure(text: string | Node): void {
  const dismiss = element("button", "button quiet", "✕");
  dismiss.setAttribute("aria-label", "Dismiss");
  clearTimeout(fading);
  show(element("div", "toast", element("div", "notice bad", text), dismiss));
}

export function showNews(text: string, tone = "good"): void {
  const toast = element("div", "toast", element("div", `notice ${tone}`, text));
  toast.dataset.tone = tone;
  show(toast);
  fadeGoodNews();
}

/** Good news goes by itself. A refusal stays until it has been read. */
export function fadeGoodNews(): void {
  clearTimeout(fading);
  const text = document.querySelector(".toast:is([data-tone=good], [data-tone=info])")?.textContent;
  if (text) fading = window.setTimeout(() => show(), LEAST_MS + text.length * MS_PER_CHARACTER);
}

export function startToasts(): void {
  whenTapped(".toast", () => show());
  const url = new URL(location.href);
  if (url.searchParams.has("notice")) {
    url.searchParams.delete("notice");
    history.replaceState(null, "", url);
  }
  fadeGoodNews();
}
