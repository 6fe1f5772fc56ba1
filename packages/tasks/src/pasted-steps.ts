/** A list that was pasted from elsewhere brings its bullets, numbers and boxes along. */
const BULLET = /^(?:[-*•–]\s+|\d{1,3}[.)]\s+)?(?:\[[ x]?\]\s*|[☐☑]\s*)?/i;

export const pastedSteps = (lines: string[]): string[] => lines.map((line) => line.replace(BULLET, "")).filter(Boolean);
