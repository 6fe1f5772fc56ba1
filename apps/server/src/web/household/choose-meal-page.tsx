import { addDays } from "@potwatch/household";
import { allMeals, mealChange, mealName, mealPlanGet, menuList, recipeSearch } from "@potwatch/service";
import { listed } from "@potwatch/words";
import type { FC, PropsWithChildren } from "hono/jsx";
import { BookOpen, Refrigerator, Utensils } from "lucide";
import type { Visit } from "../../env.ts";
import {
  actions,
  Button,
  duration,
  Field,
  Form,
  Heading,
  Notice,
  Panel,
  type Posted,
  page,
  queryOf,
  run,
  Select,
  timesOf,
} from "../kit/index.ts";
import { backToMeals, type MealChange, placeIn, placeSaid, Replace, SlotSelect, slotAsked } from "./meal-parts.tsx";
import { SearchForm } from "./parts.tsx";

const SHOWN_RECIPES = 60;
const LEFTOVERS_DAYS = 4;
const TAGS = { breakfast: "breakfast", lunch: "lunch", dinner: "main" };

interface Row {
  id: string;
  title: string;
  about?: string;
}

const Choices: FC<{ heading: string; name: string; rows: Row[] }> = ({ heading, name, rows }) =>
  rows.length === 0 ? null : (
    <section class="stack">
      <h2 class="eyebrow">{heading}</h2>
      <ul class="list card">
        {rows.map(({ id, title, about }) => (
          <li>
            <span class="grow">
              <strong>{title}</strong>
              {about && <small>{about}</small>}
            </span>
            <Button name={name} value={id} aria-label={`Choose ${title}`}>
              Choose
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );

const Instead: FC<PropsWithChildren<{ action: MealChange["action"] }>> = ({ action, children }) => (
  <Button name="instead" value={action}>
    {children}
  </Button>
);

const rowsOf = (recipes: { recipeId: string; title: string; totalSeconds: number | null }[]): Row[] =>
  recipes.map(({ recipeId, title, totalSeconds }) => ({
    id: recipeId,
    title,
    about: totalSeconds ? duration(totalSeconds) : undefined,
  }));

async function choosePage(c: Visit): Promise<Response> {
  const { today } = timesOf(c);
  const [date, meal, query] = [c.req.query("date") ?? today, slotAsked(c), queryOf(c)];
  const change = c.req.query("change") === "add" ? "add" : "swap";
  const meals = allMeals(await run(c, mealPlanGet, { since: addDays(today, -LEFTOVERS_DAYS) }));
  const there = meals.find((each) => each.date === date && each.meal === meal);
  const isFurtherDish = change === "add" && there?.kind === "cooking" && !there.cooked;
  const offers = async (only: { favourite?: true; tag?: string }): Promise<Row[]> =>
    query ? [] : rowsOf((await run(c, recipeSearch, { ...only, limit: SHOWN_RECIPES })).recipes);
  const course = isFurtherDish ? "side" : TAGS[meal];
  const { recipes, total } = await run(c, recipeSearch, { query, limit: SHOWN_RECIPES });
  const menus = query || isFurtherDish ? [] : (await run(c, menuList, {})).menus;
  const earlier = meals.filter((each) => each.kind === "cooking" && each.date <= date && each !== there).reverse();
  const title = isFurtherDish ? "Add a dish" : "Choose a meal";
  const lead =
    there && !there.cooked ? `${isFurtherDish ? "To go with" : "In place of"} ${mealName(there)}.` : undefined;
  return page(
    c,
    { title, section: "meals" },
    <>
      <Heading title={title} lead={lead} back={["/meals", "Meals"]} />
      <SearchForm action="/meals/choose" label="Find a recipe" query={query}>
        {Object.entries({ date, meal, change }).map(([name, value]) => (
          <input type="hidden" name={name} value={value} />
        ))}
      </SearchForm>
      <Form action="/meals/choose" fields={{ change }} class="stack">
        {/* Enter in a field presses the first button, which must not choose a meal. */}
        <button type="submit" disabled hidden />
        <div class="fields">
          <Field type="date" name="date" label="Day" value={date} min={today} required />
          <SlotSelect name="meal" value={meal} />
        </div>
        {there?.cooked && (
          <Notice tone="warn">{there.title} is already cooked. Replace it, or choose another day or meal?</Notice>
        )}
        <Replace asked={there?.cooked} />
        {!query && !isFurtherDish && earlier.length > 0 && (
          <Panel id="leftovers" title="Leftovers" icon={Refrigerator}>
            <Select
              name="from"
              label="Of"
              options={earlier.map(
                (each) => [`date=${each.date}&meal=${each.meal}`, `${each.title} (${placeSaid(each, today)})`] as const,
              )}
            />
            <Instead action="leftovers">Have the leftovers</Instead>
          </Panel>
        )}
        {!query && !isFurtherDish && (
          <Panel id="no-cooking" title="Eating out, or a note" icon={Utensils}>
            <Field name="note" label="Where, or what" maxlength={200} />
            <div class="fields">
              <Instead action="out">Eat out</Instead>
              <Instead action="note">Just a note</Instead>
            </div>
          </Panel>
        )}
        {menus.length > 0 && (
          <Panel id="menus" title="A whole menu" icon={BookOpen}>
            {" "}
            <Choices
              heading="Menus"
              name="menuId"
              rows={menus.map(({ menuId, title, dishes }) => ({ id: menuId, title, about: listed(dishes, 4) }))}
            />
          </Panel>
        )}
        <Choices heading="Favourites" name="recipeId" rows={await offers({ favourite: true })} />
        <Choices
          heading={isFurtherDish ? "Sides" : `For ${meal}`}
          name="recipeId"
          rows={await offers({ tag: course })}
        />
        {total === 0 && <p class="muted">No recipe matches. Try other words.</p>}
        <Choices heading={query ? "Recipes" : "All recipes"} name="recipeId" rows={rowsOf(recipes)} />
        {total > recipes.length && <p class="muted">Search to find the other {total - recipes.length}.</p>}
      </Form>
    </>,
  );
}

function choiceIn(form: Posted): Omit<MealChange, "date"> {
  const [instead, menuId] = [form.text("instead"), form.text("menuId")];
  if (instead === "out" || instead === "note") return { action: instead, note: form.text("note") };
  if (instead === "leftovers") {
    const source = new URLSearchParams(form.required("from", "meal that leaves them"));
    return {
      action: instead,
      from: source.get("date") ?? undefined,
      fromMeal: (source.get("meal") ?? undefined) as MealChange["meal"],
    };
  }
  const action = form.text("change") === "add" ? "add" : "swap";
  return menuId ? { action, menuId } : { action, recipeId: form.required("recipeId", "recipe") };
}

export const chooseMealRoutes = actions({
  "/meals/choose": async (form) => {
    const change = { ...placeIn(form), ...choiceIn(form), replace: form.checked("replace") };
    return backToMeals(await form.send(mealChange, change), change.date);
  },
}).get("/meals/choose", choosePage);
