import { timeLeft, timeUntil } from "../kit/time-left.ts";
import { chimeOnce, ring } from "./chime.ts";
import { serverNow } from "./clock.ts";
import { whenDrawn } from "./dom.ts";
import { refresh } from "./refresh.ts";

const TICK_MS = 250;

// Only a deadline that passes while the page is open rings, so that opening a page never does.
let lookedAt: number | undefined;

const isStillDue = (deadline: number): boolean =>
  deadline <= serverNow() && document.querySelector(`[data-deadline="${deadline}"]`) !== null;

export function showCountdowns(): void {
  const now = serverNow();
  const since = lookedAt ?? now;
  lookedAt = now;
  for (const countdown of document.querySelectorAll<HTMLElement>("[data-deadline]")) {
    const deadline = Number(countdown.dataset.deadline);
    const text = ("until" in countdown.dataset ? timeUntil : timeLeft)(deadline - now);
    if (countdown.textContent !== text) countdown.textContent = text;
    countdown.classList.toggle("over", deadline <= now);
    if (since < deadline && deadline <= now) {
      if (countdown.dataset.reminder) chimeOnce();
      else if ("rings" in countdown.dataset) ring(() => isStillDue(deadline));
      refresh();
    }
  }
}

export function runCountdowns(): void {
  whenDrawn(showCountdowns);
  setInterval(showCountdowns, TICK_MS);
}
