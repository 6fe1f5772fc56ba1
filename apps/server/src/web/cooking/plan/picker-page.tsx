import { findRecipe, type ResultOf, recipeSearch } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { ArrowRight, BookMarked } from "lucide";
import type { Visit } from "../../../env.ts";
import {
  Button,
  Check,
  duration,
  Heading,
  Notice,
  page,
  queryOf,
  readerOf,
  run,
  SearchField,
} from "../../kit/index.ts";
import { COURSES } from "../../recipes/wording.ts";

type Found = Pick<ResultOf<typeof recipeSearch>["recipes"][number], "recipeId" | "title" | "totalSeconds">;

const MOST_LISTED = 200;

/** The choice is in the address, so that it survives a search and the Back button. */
export async function pickerPage(c: Visit): Promise<Response> {
  const read = readerOf(c);
  const query = queryOf(c);
  const chosen = [...new Set(c.req.queries("dish"))].flatMap((id): Found[] => {
    const recipe = findRecipe(read, id);
    return recipe ? [{ ...recipe, recipeId: id }] : [];
  });
  const { recipes, total } = await run(c, recipeSearch, { query, limit: MOST_LISTED });
  const rest = recipes.filter(({ recipeId }) => !chosen.some((each) => each.recipeId === recipeId));
  const shelfOf = ({ builtIn, tags }: (typeof recipes)[number]): string =>
    query ? "Found" : builtIn ? (COURSES.find(([tag]) => tags.includes(tag))?.[1] ?? "Others") : "Your own";
  const shelves = ["Found", "Your own", ...COURSES.map(([, title]) => title), "Others"];
  return page(
    c,
    { title: "Plan a dinner", section: "cook" },
    <>
      <Heading title="What are you cooking?" lead="Tick every dish that should reach the table.">
        <Button href="/menus" icon={BookMarked}>
          Start from a menu
        </Button>
      </Heading>
      <form method="get" action="/plan" class="stack loose picker">
        {c.req.query("servings") && <input type="hidden" name="servings" value={c.req.query("servings")} />}
        <search class="row">
          <SearchField label="Search recipes" query={query} example="A dish or an ingredient" action="/plan/dishes" />
        </search>
        <Shelf title="Chosen" recipes={chosen} checked />
        {shelves.map((title) => (
          <Shelf title={title} recipes={rest.filter((recipe) => shelfOf(recipe) === title)} />
        ))}
        {total === 0 && (
          <Notice>
            No recipe matches. Try other words, or <a href="/import">import one</a>.
          </Notice>
        )}
        {total > recipes.length && <p class="muted">Search to reach the other {total - recipes.length}.</p>}
        <div class="stays-in-reach">
          <Button look="primary large wide" icon={ArrowRight}>
            Choose a time
          </Button>
        </div>
      </form>
    </>,
  );
}

const Shelf: FC<{ title: string; recipes: Found[]; checked?: boolean }> = ({ title, recipes, checked }) =>
  recipes.length === 0 ? null : (
    <fieldset>
      <legend class="eyebrow">{title}</legend>
      <div class="card shelf">
        {recipes.map(({ recipeId, title, totalSeconds }) => (
          <Check
            name="dish"
            value={recipeId}
            checked={checked}
            label={
              <>
                {title} {totalSeconds ? <small>{duration(totalSeconds)}</small> : null}
              </>
            }
          />
        ))}
      </div>
    </fieldset>
  );
