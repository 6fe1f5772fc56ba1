import { promised } from "../forecast/forecast.ts";
import { beginningOf, lastChance } from "../forecast/start-by.ts";
import { pacesTonight } from "../pace/durations.ts";
import { isHandwork } from "../pace/timings.ts";
import { stepsOf } from "../steps.ts";
import { MINUTE_SECONDS, plus } from "../time.ts";
import { paceSaid } from "../words/pace.ts";
import { cookName } from "../words/phrases.ts";
import { render, text } from "../words/text.ts";
import type { Scene, Warning } from "./shapes.ts";

/** What will make dinner late, said while something can still be done about it. */
export function behind(scene: Scene): Warning[] {
  return [...notBegun(scene), ...runningSlow(scene)].map((words) => ({ kind: "behind", text: words }));
}

function notBegun({ session, now, outlook, audience }: Scene): string[] {
  const beginning = outlook.lateSeconds === 0 && beginningOf(session, promised(session));
  const last = beginning && now >= plus(beginning.at, MINUTE_SECONDS) && lastChance(session, beginning);
  if (!last || last < now) return [];
  return [render(text`Start now. After ${{ time: last }} dinner will be late, even if nothing slips.`, audience, now)];
}

function runningSlow({ session }: Scene): string[] {
  if (!stepsOf(session).some(({ id, step }) => isHandwork(step) && !session.progress[id])) return [];
  return pacesTonight(session).flatMap(({ factor, usual }, cook) => {
    const whose = session.kitchen.cooks > 1 ? `${cookName(session, cook)}'s handwork` : "Handwork";
    const pace = paceSaid(Math.round((factor / usual) * 20) / 20, "was planned");
    return factor / usual >= 1.1 ? [`${whose} is running slow, so the rest of it is given ${pace}.`] : [];
  });
}
