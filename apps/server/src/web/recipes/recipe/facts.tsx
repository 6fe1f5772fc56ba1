import { dayName } from "@potwatch/household";
import type { Recipe } from "@potwatch/recipes";
import { counted, listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { History as HistoryIcon } from "lucide";
import { duration, LinkRow, Panel, type Times, useView } from "../../kit/index.ts";
import type { Found } from "../warnings.tsx";

/** Less than this is on time. */
const LATE_SECONDS = 5 * 60;
const DATE_CHARACTERS = "2000-01-01".length;

/** Another program may have kept only the date, which belongs to no time zone. */
const dayOf = (at: string, times: Times): string =>
  dayName(at.length === DATE_CHARACTERS ? at : times.fields(at).date, times.today);

function howItWent({
  outcome,
  servings,
  seconds,
  lateSeconds,
  substitutes,
  leftOut,
}: Found["cookings"][number]): string {
  const said = [
    outcome === "served" ? `served ${servings}` : "given up",
    seconds && `took ${duration(seconds)}`,
    lateSeconds >= LATE_SECONDS && `${duration(lateSeconds)} late`,
    ...substitutes.map((each) => `${each.used} for ${each.for}`),
    leftOut.length > 0 && `no ${listed(leftOut, 3)}`,
  ];
  return said.filter(Boolean).join(", ");
}

export function lastCookedSaid({ lastCookedAt, cookings }: Found, times: Times): string | undefined {
  const last = cookings.find(({ at }) => at === lastCookedAt);
  return lastCookedAt ? `Last cooked ${dayOf(lastCookedAt, times)}${last ? `: ${howItWent(last)}` : ""}.` : undefined;
}

export const History: FC<{ found: Found }> = ({ found: { cookings, timesCooked } }) => {
  const { times } = useView();
  if (cookings.length === 0) return null;
  return (
    <Panel id="cooked" title={timesCooked > 0 ? `Cooked ${counted(timesCooked, "time")}` : "Tried"} icon={HistoryIcon}>
      <ul class="list">
        {cookings.map((cooking) => (
          <LinkRow href={`/cook/${encodeURIComponent(cooking.sessionId)}`}>
            {times.day(cooking.at)}
            <small>{howItWent(cooking)}</small>
          </LinkRow>
        ))}
      </ul>
    </Panel>
  );
};

export const Nutrition: FC<{ recipe: Recipe }> = ({ recipe: { nutrition } }) =>
  nutrition?.length ? (
    <section class="card stack" aria-labelledby="nutrition">
      <h2 id="nutrition">Nutrition</h2>
      <dl class="recipe-nutrition">
        {nutrition.map(({ name, amount }) => (
          <div>
            <dt>{name}</dt>
            <dd>{amount}</dd>
          </div>
        ))}
      </dl>
      <small>As its source gives them, usually for one serving. They do not follow your changes.</small>
    </section>
  ) : null;
