import { dayName } from "@potwatch/household";
import { type AnyMealView, mealName, type Reader, type SessionSummary } from "@potwatch/service";
import { capitalised, listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Refrigerator, StickyNote, Utensils } from "lucide";
import { Button, Icon, PostButton, useView } from "../kit/index.ts";
import { amountSaid, CookButton, mealAddress, timeSaid, Warnings } from "./meal-parts.tsx";
import { DishThumb } from "./pictures.tsx";

const ICONS = { leftovers: Refrigerator, out: Utensils, note: StickyNote };

/** The session in which a meal is being cooked: its own, or one that was planned by hand for its main dish. */
export function sessionFor(meal: AnyMealView, meals: AnyMealView[], open: SessionSummary[]): string | undefined {
  if (open.some(({ sessionId }) => sessionId === meal.sessionId)) return meal.sessionId;
  const main = meal.dishes[0]?.recipeId ?? "";
  if (meals.find(({ dishes, cooked }) => !cooked && dishes[0]?.recipeId === main) !== meal) return undefined;
  const byHand = open.filter(
    ({ sessionId, rehearsal }) => !rehearsal && !meals.some((each) => each.sessionId === sessionId),
  );
  return byHand.find(({ recipeIds }) => recipeIds.includes(main))?.sessionId;
}

export const MealCard: FC<{ read: Reader; meal: AnyMealView; revision: number; sessionId?: string }> = ({
  read,
  meal,
  revision,
  sessionId,
}) => {
  const { times } = useView();
  const { date, kind, dishes, cooked, leftoversOf } = meal;
  const isToCook = kind === "cooking" && !cooked;
  const sides = dishes.slice(1).map(({ title }) => title);
  const from = leftoversOf && `from ${dayName(leftoversOf.date, times.today)}`;
  return (
    <li id={meal.meal === "dinner" ? `meal-${date}` : `${meal.meal}-${date}`} class="card stack meal">
      <a class="meal-top" href={mealAddress(meal)}>
        {kind === "cooking" ? (
          <DishThumb read={read} dish={{ ...meal, id: dishes[0]?.recipeId ?? "" }} large />
        ) : (
          <Icon of={ICONS[kind]} class="badge" />
        )}
        <div class="grow">
          <p class="eyebrow">
            {[capitalised(meal.meal), timeSaid(meal, times), isToCook && meal.pinned && "pinned"]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <h3>{kind === "cooking" ? meal.title : mealName(meal)}</h3>
          {sides.length > 0 && <p>with {listed(sides, 4)}</p>}
          <small>{[amountSaid(meal), from, meal.note].filter(Boolean).join(" · ")}</small>
        </div>
        {cooked && <span class="chip good">Cooked</span>}
      </a>
      {!cooked && <Warnings meal={meal} />}
      {isToCook && (
        <>
          <small>{[meal.why, ...meal.ahead].join(" ")}</small>
          <div class="meal-changes">
            <CookButton meal={meal} sessionId={sessionId} look={date === times.today ? "primary" : ""} />
            {!sessionId && (
              <PostButton
                action="/meals/change"
                fields={{ date, meal: meal.meal, change: "swap" }}
                revision={revision}
                look="quiet"
              >
                Swap
              </PostButton>
            )}
            <Button look="quiet" href={mealAddress(meal)}>
              Change
            </Button>
          </div>
        </>
      )}
    </li>
  );
};
