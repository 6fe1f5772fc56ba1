import { ADVICE, isGrave, stayWith } from "@potwatch/cooking";
import type { FC } from "hono/jsx";
import { Notice, type Tone } from "../../kit/index.ts";
import * as fact from "../ahead/facts.ts";
import { When } from "../ahead/when.tsx";
import { type Dinner, stepsInReach } from "../dinner.ts";
import { Change } from "./buttons.tsx";

type Warning = Dinner["warnings"][number];

const TONES: Partial<Record<Warning["kind"], Tone>> = {
  safety: "bad",
  unattended: "bad",
  allergy: "bad",
  lacks: "bad",
  clocks: "info",
  waiting: "info",
};

/** The grave ones go above the work, and the rest below it. Those in `except` are drawn elsewhere. */
export const Warnings: FC<{ dinner: Dinner; grave: boolean; except?: string[] }> = ({ dinner, grave, except = [] }) => (
  <>
    {dinner.warnings
      .filter(({ kind, text }) => isGrave(kind) === grave && !except.includes(text))
      .map((warning) => (
        <Warned dinner={dinner} warning={warning} />
      ))}
  </>
);

/** The grave ones, with those that a tap which waits on the device may call for. */
export const WarningsAhead: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const pans = stepsInReach(dinner).filter(({ heated }) => heated);
  const watched = pans.filter(({ mustWatch }) => mustWatch);
  return (
    <>
      <AfterComingBack pans={pans.map(({ id }) => id)} />
      <When any={pans.map(({ id }) => fact.short(id))}>
        <Notice tone="warn">That reading is short of its target. Give it more time, and read it again.</Notice>
      </When>
      {watched.map((pan) => (
        <When all={[fact.PAUSED, fact.unreported(pan.id)]}>
          <Notice tone="bad">{stayWith(pan)}</Notice>
        </When>
      ))}
      <Warnings dinner={dinner} grave except={watched.map(stayWith)} />
    </>
  );
};

const Warned: FC<{ dinner: Dinner; warning: Warning }> = ({ dinner, warning: { kind, text, step, ingredient } }) => {
  const notice = (
    <Notice tone={TONES[kind] ?? "warn"}>
      {text} {kind === "missing" && <a href={`${dinner.address}/ingredients`}>See what could stand in.</a>}
    </Notice>
  );
  if (kind === "unattended" && step) return <When none={[fact.done(step), fact.held(step)]}>{notice}</When>;
  return (
    <>
      {notice}
      {ingredient && (
        <div class="fields">
          <Change dinner={dinner} to={{ goWithout: ingredient }}>
            Go without<span class="unseen"> {ingredient}</span>
          </Change>
          <Change dinner={dinner} to={{ foundIngredient: ingredient }}>
            Found it<span class="unseen">: {ingredient}</span>
          </Change>
        </div>
      )}
    </>
  );
};

/** What a page can say by itself of food that has stood. It knows how long, but not what is in the pan. */
const AfterComingBack: FC<{ pans: string[] }> = ({ pans }) => (
  <>
    <When all={[fact.STOOD.discard]} takes={["stood"]}>
      <Notice tone="bad">The pan that was off: {ADVICE.discard}</Notice>
    </When>
    <When all={[fact.STOOD.warmRoom]} takes={["stood"]}>
      <Notice tone="bad">
        A pan has been off the heat for an hour. Throw its food away if that is cooked rice, or if the room is above 32
        degrees (90 °F).
      </Notice>
    </When>
    <When all={[fact.OFFLINE]} any={pans.map(fact.cooled)} takes={["stood"]}>
      <Notice tone="warn">
        Timed as if back on its full heat. Finish meat and fish at once, and check their temperature.
      </Notice>
    </When>
    <When all={[fact.OFFLINE, fact.STOOD.stoodTooLong]}>
      <Notice tone="bad">{ADVICE.stoodTooLong}</Notice>
    </When>
  </>
);
