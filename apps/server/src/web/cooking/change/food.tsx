import type { FC } from "hono/jsx";
import { Refrigerator } from "lucide";
import { millis, Panel } from "../../kit/index.ts";
import { type Dinner, dishesOf, elementId, isToCome, isUnderWay, placedSteps } from "../dinner.ts";
import { DishName } from "../parts.tsx";
import { SizeFields } from "../plan/fields.tsx";
import { Change, Redo } from "../stove/buttons.tsx";
import { ChangeForm } from "./change-form.tsx";

/** Food is spoiled where it now is: in a step under way, or in one that is done and has not gone into another. */
export const Ruined: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const dishes = new Set(dishesOf(dinner).map(({ id }) => id));
  const begun = placedSteps(dinner).filter((step) => !isToCome(step) && dishes.has(step.dish));
  const latest = begun.filter(
    (step) => isUnderWay(step) || !begun.some(({ dish, after }) => dish === step.dish && after.includes(step.id)),
  );
  if (latest.length === 0) return <p class="muted">Nothing has been begun yet.</p>;
  return (
    <>
      <p class="muted">It is planned again, with the steps that went into it.</p>
      <ul class="list">
        {latest.reverse().map((step) => (
          <li>
            <span class="grow">
              {step.label}
              <small>
                <DishName dinner={dinner} id={step.dish} />
              </small>
            </span>
            <Redo dinner={dinner} step={step}>
              Ruined<span class="unseen">: {step.label}</span>
            </Redo>
          </li>
        ))}
      </ul>
    </>
  );
};

export const Dishes: FC<{ dinner: Dinner }> = ({ dinner }) => (
  <div>
    {dishesOf(dinner).map((dish, _at, { length }) => (
      <Panel id={elementId("dish", dish.id)} title={<DishName dinner={dinner} id={dish.id} />}>
        <ChangeForm dinner={dinner} what="dish" dish={dish.id} button="Change the dish">
          <SizeFields size={dish} weighed={dish.weightGrams !== undefined} />
        </ChangeForm>
        {length > 1 && (
          <Change dinner={dinner} to={{ dropDish: dish.id }} look="danger">
            Drop {dish.title}
          </Change>
        )}
      </Panel>
    ))}
  </div>
);

const TIME_TO_CHILL_MS = 2 * 3_600_000;

export const DayBefore: FC<{ dinner: Dinner }> = ({ dinner }) =>
  millis(dinner.targetServeAt) - dinner.nowMs < TIME_TO_CHILL_MS ? null : (
    <Panel id="day-before" title="Make a dish the day before" icon={Refrigerator}>
      <p class="muted">It is cooked ahead and chilled. Reheating and serving are planned for the day.</p>
      <ul class="list">
        {dishesOf(dinner).map(({ id, title, dayBefore = false }) => (
          <li>
            <span class="grow">
              <DishName dinner={dinner} id={id} />
              {dayBefore && <small>Made ahead</small>}
            </span>
            <Change dinner={dinner} to={{ dish: { id, dayBefore: !dayBefore } }}>
              {dayBefore ? "On the day" : "Day before"}
              <span class="unseen">: {title}</span>
            </Change>
          </li>
        ))}
      </ul>
    </Panel>
  );
