import { sharedText } from "./shared.ts";

/** Puts what came after the "#" into the form. Only the cook's tap sends it. */
export function takeShared(): void {
  const form = document.querySelector<HTMLFormElement>("form.import-shared");
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!form || !["page", "text", "url"].some((name) => fields.has(name))) return;
  history.replaceState(null, "", location.pathname);
  const control = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
  const page = fields.get("page");
  if (!page) {
    control("text").value = sharedText(fields);
    return;
  }
  control("page").value = page;
  control("url").value = fields.get("url") ?? "";
  control("text").required = false;
  form.querySelector("[data-page-name]")?.append(fields.get("name")?.slice(0, 200) || "A page");
  form.querySelector("[data-page-address]")?.append(control("url").value.slice(0, 200));
  form.classList.add("holds-page");
}
