import type { RecipeStep, Timeline } from "@potwatch/recipes";
import type { FC } from "hono/jsx";

/** A longer stretch in which nothing begins or ends is drawn as this, or a night's soaking would hide all the rest. */
const LONGEST_STRETCH_SECONDS = 45 * 60;
const THINNEST_PERCENT = 1.2;

export interface Axis {
  percentAt(seconds: number): number;
  isShortened: boolean;
}

export function axisOf({ steps }: Timeline): Axis {
  const marks = [...new Set([0, ...steps.flatMap(({ start, seconds }) => [start, start + seconds])])].sort(
    (a, b) => a - b,
  );
  const stretches = marks.slice(1).map((end, at) => ({ from: marks[at] ?? 0, seconds: end - (marks[at] ?? 0) }));
  const drawnUpTo = (moment: number): number =>
    stretches.reduce((sum, { from, seconds }) => {
      const part = Math.min(1, Math.max(0, (moment - from) / seconds));
      return sum + part * Math.min(seconds, LONGEST_STRETCH_SECONDS);
    }, 0);
  const whole = drawnUpTo(Number.POSITIVE_INFINITY) || 1;
  return {
    percentAt: (seconds) => ((100 - THINNEST_PERCENT) * drawnUpTo(seconds)) / whole,
    isShortened: stretches.some(({ seconds }) => seconds > LONGEST_STRETCH_SECONDS),
  };
}

/** A step's place in the dish's time. An SVG, because the security policy allows no inline styles. */
export const Bar: FC<{ axis: Axis; step: RecipeStep; start: number; seconds: number }> = ({
  axis,
  step,
  start,
  seconds,
}) => {
  const { handsOnSeconds, handsOnEndSeconds = 0 } = step;
  const part = (kind: string, from: number, until: number) => {
    const [left, right] = [axis.percentAt(from), axis.percentAt(until)];
    const width = Math.max(THINNEST_PERCENT, right - left);
    return <rect class={kind} x={`${left.toFixed(2)}%`} width={`${width.toFixed(2)}%`} height="100%" rx="3" />;
  };
  return (
    <svg class="review-bar" aria-hidden="true">
      {part("alone", start, start + seconds)}
      {handsOnSeconds > 0 && part("hands", start, start + handsOnSeconds)}
      {handsOnEndSeconds > 0 && part("hands", start + seconds - handsOnEndSeconds, start + seconds)}
    </svg>
  );
};
