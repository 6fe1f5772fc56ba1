import { accounting } from "../certainty.ts";
import { call, perhaps, unsure } from "../meaning.ts";
import { anyOf } from "../words/patterns.ts";

const PACE = anyOf(
  "pace, (?:slow|slower|fast|faster|quick|quicker) (?:cook|than (?:the )?recipes?), (?:longer|less time) than (?:the )?recipes?",
);
const AROUND_A_PACE = anyOf(`
  set, make, change, plan, take, always, usually, about, quarter, third, half, twice, percent, per cent, times, slower, longer, faster,
  quicker, says?, reset, forget, normal
`);
const SHARES: Record<string, number> = { quarter: 0.25, third: 0.33, half: 0.5, twice: 1 };
/** What is offered to a cook who gives no figure. */
const SOMEWHAT = 0.2;

/** A pace outlasts the dinner, so only "set my pace" with a figure is taken without asking. */
export const settingPace = accounting([PACE], AROUND_A_PACE, ({ text }) => {
  if (!PACE.test(text)) return undefined;
  if (/\b(?:reset|forget|normal)\b/.test(text)) return perhaps([call("resetPace")]);
  const sign = /\b(?:slow|slower|longer)\b/.test(text)
    ? 1
    : /\b(?:fast|faster|quick|quicker|less)\b/.test(text)
      ? -1
      : 0;
  const percent = /(\d+) per ?cent/.exec(text)?.[1];
  const share = percent ? Number(percent) / 100 : SHARES[/\b(?:quarter|third|half|twice)\b/.exec(text)?.[0] ?? ""];
  const stated = Number(/\bpace to (\d(?:\.\d+)?)$/.exec(text)?.[1]);
  if (!stated && sign === 0) return undefined;
  const pace = call("setPace", { factor: stated || Math.round(100 + 100 * sign * (share ?? SOMEWHAT)) / 100 });
  return /^set my pace\b/.test(text) && (stated || share) ? pace : unsure(pace);
});
