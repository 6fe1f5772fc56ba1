import htmx from "htmx.org";
import { serverNow } from "../../../browser/clock.ts";
import { isReachable, whenConnectionChanges } from "../../../browser/connection.ts";
import { showCountdowns } from "../../../browser/countdowns.ts";
import { afterPaint, content, whenDrawn } from "../../../browser/dom.ts";
import { type Tap, undrawnTaps, whenTapsChange } from "../../../browser/taps.ts";
import * as fact from "../facts.ts";
import type { Move } from "../moves.ts";

const TICK_MS = 1000;

const heard = (): DOMStringMap | undefined => document.getElementById("heard")?.dataset;

export const dinnerShown = (): string | undefined => heard()?.dinner;

/** The taps that this page shows by itself, oldest first. */
export function tapsAhead(): Tap[] {
  const [taps, dinner] = [undrawnTaps(), dinnerShown()];
  const isTakenBack = ({ requestId }: Tap): boolean => taps.some(({ takesBack }) => takesBack === requestId);
  return taps.filter((tap) => tap.facts && !isTakenBack(tap) && (!dinner || !tap.dinner || tap.dinner === dinner));
}

export function factsNow(): fact.Facts {
  const taps = tapsAhead();
  const [tapped, offline] = [taps.length > 0, !isReachable()];
  const standing = { [fact.TAPPED]: tapped, [fact.OFFLINE]: offline, [fact.ALONE]: tapped || offline };
  return Object.assign(JSON.parse(heard()?.facts ?? "{}"), ...taps.map((tap) => tap.facts), standing);
}

/** Moves each part out of its template or back into it, in the page's order. A part may hold further ones. */
function arrange(within: Element, facts: fact.Facts, now: number, taken: Set<string>): void {
  for (const place of within.querySelectorAll<HTMLTemplateElement>("template[data-when]")) {
    if (!place.isConnected) continue;
    const condition: fact.Condition = JSON.parse(place.dataset.when ?? "{}");
    const { takes = [] } = condition;
    const shows = fact.holds(condition, facts, now) && !takes.some((name) => taken.has(name));
    if (shows && place.content.firstChild instanceof Comment) place.innerHTML = place.content.firstChild.data;
    const waiting = place.content.firstChild;
    if (shows) for (const name of takes) taken.add(name);
    if (shows && waiting instanceof Element) {
      place.after(waiting);
      arrange(waiting, facts, now, taken);
      afterPaint(() => htmx.process(waiting));
    } else if (!shows && !waiting && place.nextElementSibling) place.content.append(place.nextElementSibling);
  }
}

/** A timer that was set on this device is drawn from the blank that the server sent. Says if there was one. */
function addOwnTimers(facts: fact.Facts): boolean {
  let added = false;
  for (const blank of content().querySelectorAll<HTMLTemplateElement>("template[data-blank-timer]")) {
    const siblings = [...(blank.parentElement?.children ?? [])];
    for (const timer of fact.ownTimersIn(facts)) {
      const when = JSON.stringify({ all: [fact.ownTimer(timer)] });
      if (siblings.some((each) => each.getAttribute("data-when") === when)) continue;
      const place = blank.cloneNode(true) as HTMLTemplateElement;
      place.removeAttribute("data-blank-timer");
      place.dataset.when = when;
      fillIn(place.content, timer);
      blank.before(place);
      added = true;
    }
  }
  return added;
}

function fillIn(blank: DocumentFragment, timer: fact.OwnTimer): void {
  const move: Move = { type: "cancelTimer", timer };
  for (const each of blank.querySelectorAll("[id]")) each.removeAttribute("id");
  for (const each of blank.querySelectorAll<HTMLElement>("[data-label]"))
    each.textContent = `${each.dataset.label}${timer.label}`;
  blank.querySelector("[data-deadline]")?.setAttribute("data-deadline", String(timer.deadline));
  blank.querySelector("[name=label]")?.setAttribute("value", timer.label);
  const form = blank.querySelector("form");
  if (form) Object.assign(form.dataset, { move: JSON.stringify(move), queue: `${form.dataset.queue}${timer.label}` });
}

function setDeadlines(facts: fact.Facts, now: number): void {
  for (const countdown of content().querySelectorAll<HTMLElement>("[data-step]")) {
    const running = facts[fact.timer(countdown.dataset.step ?? "")] as fact.StepTimer | undefined;
    if (running) countdown.dataset.deadline = String(fact.deadlineOf(running, now));
  }
  for (const countdown of content().querySelectorAll<HTMLElement>("[data-reminder]")) {
    const at = facts[fact.tend(countdown.dataset.reminder ?? "")];
    if (at) countdown.dataset.deadline = String(at);
  }
  for (const list of content().querySelectorAll<HTMLElement>("[data-soonest]")) {
    const left = (timer: Element): number =>
      Number(timer.querySelector<HTMLElement>("[data-deadline]")?.dataset.deadline ?? now + 1e9) - now;
    const timers = [...list.querySelectorAll<HTMLElement>(":scope > :not(template)")].sort((a, b) => left(a) - left(b));
    for (const [place, timer] of timers.entries()) {
      timer.style.order = String(place);
      timer.hidden = place >= Number(list.dataset.soonest || timers.length);
    }
  }
}

function countDone(facts: fact.Facts): void {
  const count = String(fact.factsOf(fact.done, facts).length);
  const progress = content().querySelector(".forecast-progress");
  const figure = progress?.querySelector("span");
  if (!figure || figure.textContent === count) return;
  figure.textContent = count;
  progress?.querySelector("progress")?.setAttribute("value", count);
}

let wasAlone = false;

function draw(): void {
  if (!heard()) return;
  const now = serverNow();
  const facts = fact.factsAt(factsNow(), now);
  const isAlone = facts[fact.ALONE] === true;
  if (!isAlone && !wasAlone) return;
  wasAlone = isAlone;
  arrange(content(), facts, now, new Set());
  if (addOwnTimers(facts)) arrange(content(), facts, now, new Set());
  setDeadlines(facts, now);
  countDone(facts);
  showCountdowns();
}

/** Lays this device's taps, and the time, over what the server last drew. */
export function drawAhead(): void {
  whenDrawn(draw);
  whenTapsChange(draw);
  whenConnectionChanges(draw);
  setInterval(draw, TICK_MS);
}
