import { mealChange, recipeSearch } from "@potwatch/service";
import type { Visit } from "../../env.ts";
import { actions, Button, duration, Field, Form, Heading, page, queryOf, run, timesOf } from "../kit/index.ts";
import { SearchForm } from "./parts.tsx";

const SHOWN_RECIPES = 60;

async function choosePage(c: Visit): Promise<Response> {
  const { today } = timesOf(c);
  const date = c.req.query("date") ?? today;
  const query = queryOf(c);
  const { recipes, total } = await run(c, recipeSearch, { query, limit: SHOWN_RECIPES });
  return page(
    c,
    { title: "Choose a meal", section: "meals" },
    <>
      <Heading title="Choose a meal" lead="It is pinned, so a new plan keeps it." back={["/meals", "Meals"]} />
      <SearchForm action="/meals/choose" label="Find a recipe" query={query}>
        <input type="hidden" name="date" value={date} />
      </SearchForm>
      <Form action="/meals/choose" class="stack">
        {/* Enter in the date field presses the first button, which must not choose a meal. */}
        <button type="submit" disabled hidden />
        <Field type="date" name="date" label="Day" value={date} min={today} required />
        {total === 0 && <p class="muted">No recipe matches. Try other words.</p>}
        {total > 0 && (
          <ul class="list card">
            {recipes.map(({ recipeId, title, totalSeconds }) => (
              <li>
                <span class="grow">
                  <strong>{title}</strong>
                  {totalSeconds !== null && <small>{duration(totalSeconds)}</small>}
                </span>
                <Button name="recipeId" value={recipeId} aria-label={`Choose ${title}`}>
                  Choose
                </Button>
              </li>
            ))}
          </ul>
        )}
        {total > recipes.length && <p class="muted">Search to find the other {total - recipes.length}.</p>}
      </Form>
    </>,
  );
}

export const chooseMealRoutes = actions({
  "/meals/choose": async (form) => {
    const [date, recipeId] = [form.required("date", "day"), form.required("recipeId", "recipe")];
    const { meals, speech } = await form.send(mealChange, { date, action: "swap", recipeId });
    const isWarned = meals.some((meal) => meal.date === date && meal.warnings.length > 0);
    return { to: "/meals", notice: speech, tone: isWarned ? "warn" : "good" };
  },
}).get("/meals/choose", choosePage);
