import { addDays, dayName } from "@potwatch/household";
import type { allMeals } from "@potwatch/service";
import { capitalised } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { CookingPot, ListPlus } from "lucide";
import { Button, Form, PostButton, useView } from "../../kit/index.ts";
import { planAddress, recipeAddress } from "../addresses.ts";

const DAYS_OFFERED = 7;

interface PlanningProps {
  recipeId: string;
  /** Only if the cook has asked for a number. */
  servings: number | undefined;
  meals: ReturnType<typeof allMeals>;
}

/** A day says what it has already. A tap adds this dish to that, and a second takes it off. */
const Day: FC<PlanningProps & { date: string }> = ({ recipeId, servings, meals, date }) => {
  const { today } = useView().times;
  const dinner = meals.find((meal) => meal.date === date && meal.meal === "dinner");
  const isPlanned = dinner?.kind === "cooking" && dinner.dishes.some((dish) => dish.recipeId === recipeId);
  return (
    <Form
      action={recipeAddress(recipeId, "day")}
      fields={{
        date,
        planned: isPlanned ? "on" : undefined,
        servings: dinner ? undefined : servings && Math.ceil(servings),
        replace: dinner && dinner.kind !== "cooking" ? "on" : undefined,
      }}
      confirm={dinner && dinner.kind !== "cooking" ? `Cook this instead of “${dinner.title}”?` : undefined}
    >
      <Button
        look={isPlanned ? "good" : undefined}
        aria-pressed={isPlanned ? "true" : "false"}
        disabled={dinner?.cooked}
      >
        {date === today ? "Tonight" : capitalised(dayName(date, today))}
        <small>{isPlanned ? "Planned" : (dinner?.title ?? "Free")}</small>
      </Button>
    </Form>
  );
};

export const Planning: FC<PlanningProps> = (props) => {
  const { recipeId, servings } = props;
  const { today } = useView().times;
  return (
    <section class="recipe-planning" aria-label="Plan it">
      <div class="recipe-now">
        <Button href={planAddress(recipeId, servings && Math.ceil(servings))} look="primary" icon={CookingPot}>
          Plan this dish
        </Button>
        <PostButton action={recipeAddress(recipeId, "list")} fields={{ servings }} icon={ListPlus}>
          Add to list
        </PostButton>
      </div>
      <p class="eyebrow">Add to a dinner</p>
      <div class="box-strip recipe-days">
        {Array.from({ length: DAYS_OFFERED }, (_, ahead) => (
          <Day {...props} date={addDays(today, ahead)} />
        ))}
      </div>
    </section>
  );
};
