import { whenTapped } from "./dom.ts";
import { showFailure, showNews } from "./toast.ts";

/** A button copies the text area that it names. The newer clipboard API is missing on a home network's plain HTTP. */
export function offerCopying(): void {
  whenTapped("[data-copy]", (button) => {
    document.querySelector<HTMLTextAreaElement>(`textarea[name="${button.dataset.copy}"]`)?.select();
    if (document.execCommand("copy")) showNews("Copied.");
    else showFailure("This browser would not copy it. The text is selected, for you to copy.");
  });
}
