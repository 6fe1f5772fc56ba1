import { whenDrawn, whenTapped } from "./dom.ts";

/** A filter applies as soon as it is chosen, and stays in sight in a strip that scrolls. */
export function applyChoices(): void {
  document.addEventListener("change", ({ target }) => {
    if (target instanceof Element) target.closest("[data-submits]")?.closest("form")?.requestSubmit();
  });
  whenDrawn(() => {
    const chosen = document.querySelector(".box-strip > :is(.chosen, :has(:checked:not(option)))");
    chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

/** A link back to the page that the cook came from finds it as they left it: searched, and scrolled. */
export function returnAsLeft(): void {
  whenTapped<HTMLAnchorElement>("a[data-returns]", (link, event) => {
    if (location.hash || history.length < 2 || !document.referrer) return;
    const { origin, pathname } = new URL(document.referrer);
    if (origin + pathname !== link.href) return;
    event.preventDefault();
    history.back();
  });
}
