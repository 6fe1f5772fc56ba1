import type { StepView } from "@potwatch/service";
import type { FC } from "hono/jsx";
import type { Scene, Session } from "./scene.ts";

// Of a feast that takes days, the card shows the hours around now.
const MOST_BEHIND_MS = 30 * 60_000;
const MOST_AHEAD_MS = 4 * 3600_000;
const LEAST_LABELLED_PERCENT = 8;

interface Bar {
  lane: string;
  step: StepView;
  from: number;
  to: number;
}

/** A step holds its cook while it is hands-on, and its burner or oven throughout. */
function barsOf(step: StepView, { kitchen }: Session): Bar[] {
  if (step.start === null || step.end === null || step.status === "skipped") return [];
  const [from, to] = [Date.parse(step.start), Date.parse(step.end)];
  const numbered = (name: string, index: number, count = 1): string => (count > 1 ? `${name} ${index + 1}` : name);
  const held = Object.entries(step.units ?? {}).map(([name, index]) => numbered(name, index, kitchen.equipment[name]));
  if (step.oven !== undefined) held.push(numbered("oven", step.oven, kitchen.ovens.length));
  const handsOff = step.timed ? Math.min(to, from + step.handsOnSeconds * 1000) : to;
  const byHand = step.cook ? [{ lane: step.cook, step, from, to: handsOff }] : [];
  return [...byHand, ...held.map((lane) => ({ lane, step, from, to }))];
}

export const Timeline: FC<{ scene: Scene }> = ({ scene: { session, now, time } }) => {
  const all = session.steps.flatMap((step) => barsOf(step, session));
  const last = Math.max(Date.parse(session.serveAt), ...all.map(({ to }) => to));
  const from = Math.max(Math.min(last, ...all.map((bar) => bar.from)), Math.min(now, last) - MOST_BEHIND_MS);
  const to = Math.min(last, from + MOST_AHEAD_MS);
  const bars = all.filter((bar) => bar.to > from && bar.from < to);
  const lanes = new Set([...session.kitchen.cookNames, ...bars.map(({ lane }) => lane).sort()]);
  const percent = (at: number): number => Math.min(100, Math.max(0, (100 * (at - from)) / Math.max(1, to - from)));
  return (
    <section class="timeline" aria-label="Timeline" tabindex={0}>
      <div class="axis">
        <span>{time(from)}</span>
        <span>{time(to)}</span>
      </div>
      {[...lanes].map((lane) => (
        <div class="lane">
          <span class="name">{lane}</span>
          <div class="track">
            {bars
              .filter((bar) => bar.lane === lane)
              .map((bar) => (
                <span
                  class={`bar ${bar.step.status}`}
                  title={`${bar.step.label}, ${time(bar.from)}`}
                  style={{ left: `${percent(bar.from)}%`, right: `${100 - percent(bar.to)}%` }}
                >
                  {percent(bar.to) - percent(bar.from) >= LEAST_LABELLED_PERCENT && bar.step.label}
                </span>
              ))}
            {now >= from && now <= to && <span class="present" style={{ left: `${percent(now)}%` }} />}
          </div>
        </div>
      ))}
    </section>
  );
};
