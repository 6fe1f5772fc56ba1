import htmx from "htmx.org";

const edited = new WeakSet<EventTarget>();
let answered: HTMLFormElement | undefined;
/** The revision from which this device's own form has just moved on. */
let succeeded: string | undefined;

const isEdited = (form: HTMLFormElement): boolean => [...form.elements].some((control) => edited.has(control));

/**
 * An edit keeps the revision at which it began, or it would overwrite another device's change unseen.
 * It follows a change that the cook has made on this very page.
 */
function holdsRevisionOfEdit(node: Element): boolean {
  if (!(node instanceof HTMLInputElement) || node.name !== "revision" || !node.form) return false;
  return node.form !== answered && node.value !== succeeded && isEdited(node.form);
}

/** What stands at the top of a dinner and must be read: why the plan changed, a question, a grave warning. */
const toHeed = (): string[] =>
  [...document.querySelectorAll("#news > p, .question h2, #work > .notice")].map((each) => each.textContent);

/** The next morph is the answer to this form. Returns what to do after it. */
export function expectAnswer(form: HTMLFormElement, accepted: boolean): () => void {
  answered = form;
  succeeded = accepted ? form.querySelector<HTMLInputElement>("[name=revision]")?.value : undefined;
  if (accepted) for (const control of form.elements) edited.delete(control);
  const panels: HTMLDetailsElement[] = [];
  for (const panel of document.querySelectorAll<HTMLDetailsElement>("details[data-closes]")) {
    if (accepted && panel.contains(form)) panels.push(panel);
  }
  const returnsToTop = accepted && form.closest(".returns-to-top") !== null;
  const known = toHeed();
  return () => {
    [answered, succeeded] = [undefined, undefined];
    // A field named "reset" would hide the method.
    if (accepted) HTMLFormElement.prototype.reset.call(form);
    for (const panel of panels) panel.open = false;
    if (returnsToTop || toHeed().some((text) => !known.includes(text))) scrollTo(0, 0);
  };
}

/** Drawing the page again leaves alone what the cook has typed, chosen or unfolded. */
export function protectEdits(): void {
  document.addEventListener("input", ({ target }) => target && edited.add(target));
  htmx.registerExtension("keep-edits", {
    htmx_before_morph_node: (node: Element): boolean => !edited.has(node) && !holdsRevisionOfEdit(node),
    htmx_before_morph_attr: (node: Element, { attrName }: { attrName: string }): boolean =>
      !(node instanceof HTMLDetailsElement && attrName === "open"),
  });
}
