import type { Child, FC } from "hono/jsx";
import { History, MapPin, Undo2 } from "lucide";
import { Panel } from "../../kit/index.ts";
import { type Dinner, isToCome, isUnderWay, type Placed, placedSteps, stepAddress } from "../dinner.ts";
import { DishName } from "../parts.tsx";
import { BackIn, doneSteps, IAmHere, StartedAgo } from "../stove/happened.tsx";

const MOST_STEPS = 6;

/** The ways in which the taps and the stove come apart. A step's own page takes any number of minutes. */
export const StepPanels: FC<{ dinner: Dinner; cook?: string }> = ({ dinner, cook }) => {
  const steps = placedSteps(dinner).filter((step) => !cook || step.cook === cook);
  const done = doneSteps(dinner).filter(({ timed }) => timed);
  const begun = [...steps.filter(isUnderWay), ...steps.filter(({ status }) => status === "ready")];
  const toCome = steps.filter(isToCome);
  const name = (step: Placed): Child => (
    <span class="grow">
      <a href={stepAddress(dinner, step)}>{step.label}</a>
      <small>
        <DishName dinner={dinner} id={step.dish} />
      </small>
    </span>
  );
  const rows = (some: Placed[], Buttons: typeof BackIn): Child =>
    some.slice(0, MOST_STEPS).map((step) => (
      <div class="stack step-row">
        {name(step)}
        <Buttons dinner={dinner} step={step} cook={cook} />
      </div>
    ));
  return (
    <>
      {done.length > 0 && (
        <Panel id="not-done" title="It wasn't done" icon={Undo2}>
          <p class="muted">It goes back for this long, and what follows waits.</p>
          {rows(done, BackIn)}
        </Panel>
      )}
      {begun.length > 0 && (
        <Panel id="started-earlier" title="I started something earlier" icon={History}>
          {rows(begun, StartedAgo)}
        </Panel>
      )}
      {toCome.length > 1 && (
        <Panel id="carried-on" title="I carried on without tapping" icon={MapPin}>
          <p class="muted">Tap the step that you are doing. Those above it are taken as done, or as on the heat.</p>
          <ul class="list">
            {toCome.map((step) => (
              <li>
                {name(step)}
                <IAmHere dinner={dinner} step={step} cook={cook} words="Here" />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
};
