import { serverNow } from "./clock.ts";
import { isReachable, whenConnectionChanges } from "./connection.ts";
import { button, content, element, whenDrawn } from "./dom.ts";
import { forget, isTick, type Tap, taps, waitingTaps, whenTapsChange } from "./queue.ts";

function offlineNotice(): HTMLElement {
  const minutes = Math.round((serverNow() - Number(content().dataset.now)) / 60_000);
  const [amount, unit] = minutes < 120 ? [minutes, "minute" as const] : [Math.round(minutes / 60), "hour" as const];
  const age = minutes < 1 ? "a moment ago" : new Intl.RelativeTimeFormat("en").format(-amount, unit);
  const text = element("p", "", element("strong", "", "Offline. "), `This is how things stood ${age}.`);
  return element("div", "notice warn", text);
}

function tapRow(tap: Tap): HTMLElement {
  const row = element("li", "", element("span", "grow", tap.label));
  if (tap.deadline) {
    const countdown = element("span", "countdown");
    Object.assign(countdown.dataset, { deadline: tap.deadline, rings: "" });
    row.append(countdown);
  }
  row.append(button("Take back", () => forget(tap)));
  return row;
}

function waitingNotice(waiting: Tap[], open: boolean): HTMLElement {
  const count = waiting.length === 1 ? "1 tap is" : `${waiting.length} taps are`;
  const summary = element("summary", "", `${count} waiting to be sent`);
  const panel = element("details", "panel", summary, element("div", "", element("ul", "list", ...waiting.map(tapRow))));
  panel.toggleAttribute("open", open || waiting.some((tap) => tap.deadline));
  return panel;
}

function refusedNotice(tap: Tap): HTMLElement {
  const text = element("p", "grow", element("strong", "", `Not applied: ${tap.label}. `), tap.refused ?? "");
  return element(
    "div",
    "notice bad",
    text,
    button("Dismiss", () => forget(tap)),
  );
}

function draw(): void {
  // A notice for each tick would move the list under the finger.
  const waiting = waitingTaps().filter((tap) => !isTick(tap));
  for (const form of document.querySelectorAll("form[data-queue]")) {
    const waits = waiting.some((tap) => tap.formId === form.getAttribute("id"));
    form.toggleAttribute("data-waiting", waits);
  }
  const place = document.getElementById("connection");
  const notices = [
    ...(isReachable() ? [] : [offlineNotice()]),
    ...taps()
      .filter((tap) => tap.refused)
      .map(refusedNotice),
    ...(waiting.length > 0 ? [waitingNotice(waiting, Boolean(place?.querySelector("[open]")))] : []),
  ];
  // Screen readers would read out the same words again.
  const words = notices.map((notice) => notice.textContent).join();
  if (!place || place.dataset.words === words) return;
  place.dataset.words = words;
  place.replaceChildren(...notices);
}

/** Says when the page is not live, which taps wait, and which came too late to make sense. */
export function showConnection(): void {
  whenDrawn(draw);
  whenConnectionChanges(draw);
  whenTapsChange(draw);
  setInterval(draw, 30_000);
}
