import { findRecipe, type Reader, type ResultOf, recipeSearch } from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { ChevronLeft, ChevronRight, CookingPot, Download, Import, PenLine, SearchX } from "lucide";
import type { Visit } from "../../env.ts";
import {
  Button,
  Check,
  duration,
  Empty,
  Heading,
  Icon,
  page,
  queryOf,
  readerOf,
  run,
  SearchField,
} from "../kit/index.ts";
import { recipeAddress } from "./addresses.ts";
import { DishPhoto } from "./photos/photo.tsx";
import { COURSES } from "./wording.ts";

type Found = ResultOf<typeof recipeSearch>;

const PAGE_RECIPES = 24;
const MOST_PAGES = 999_999;
const SHELVES = new Map([["all", "All"], ["own", "Yours"], ...COURSES]);

/** One form holds the search and the ticks, so that dishes stay ticked from one search or page to the next. */
export async function listPage(c: Visit): Promise<Response> {
  const query = queryOf(c);
  const shelf = c.req.queries("show")?.findLast((each) => SHELVES.has(each)) ?? "all";
  const filter = { query, own: shelf === "own", tag: ["all", "own"].includes(shelf) ? undefined : shelf };
  const search = (number: number): Promise<Found> =>
    run(c, recipeSearch, { ...filter, limit: PAGE_RECIPES, offset: (number - 1) * PAGE_RECIPES });
  const asked = Math.min(Math.max(1, Math.trunc(Number(c.req.query("page"))) || 1), MOST_PAGES);
  const first = await search(asked);
  const pages = Math.max(1, Math.ceil(first.total / PAGE_RECIPES));
  const { recipes, total } = asked > pages ? await search(pages) : first;
  const read = readerOf(c);
  const ticked = new Set(c.req.queries("dish"));
  const elsewhere = [...ticked].flatMap((id) =>
    recipes.some(({ recipeId }) => recipeId === id) ? [] : (findRecipe(read, id) ?? []),
  );
  return page(
    c,
    { title: "Recipes", section: "recipes", wide: true },
    <>
      <Heading title="Recipes">
        <Button href="/import" look="primary" icon={Import}>
          Import
        </Button>
        <Button href="/new-recipe" icon={PenLine}>
          Write
        </Button>
      </Heading>
      <form method="get" action="/recipes" class="stack recipe-finder">
        <SearchBar query={query} shelf={shelf} />
        {elsewhere.length > 0 && (
          <fieldset class="choices">
            <legend>Already ticked</legend>
            {elsewhere.map(({ id, title }) => (
              <Check name="dish" value={id} label={title} checked />
            ))}
          </fieldset>
        )}
        {total === 0 ? (
          <NothingFound isSearch={query !== "" || shelf !== "own"} />
        ) : (
          <>
            <p class="muted">{counted(total, "recipe")}. Tick several to plan them together.</p>
            <ul class="grid">
              {recipes.map((recipe) => (
                <Card read={read} recipe={recipe} ticked={ticked.has(recipe.recipeId)} />
              ))}
            </ul>
          </>
        )}
        {pages > 1 && <Pages number={Math.min(asked, pages)} pages={pages} />}
        <div class="recipe-ticked">
          <Button look="primary large wide" formaction="/plan" icon={CookingPot}>
            Plan the ticked dishes
          </Button>
        </div>
      </form>
      {shelf === "own" && total > 0 && (
        <p>
          <Button href="/recipes.json" look="quiet" icon={Download}>
            Export all of yours as JSON-LD
          </Button>
        </p>
      )}
    </>,
  );
}

const SearchBar: FC<{ query: string; shelf: string }> = ({ query, shelf }) => (
  <search class="stack">
    <input type="hidden" name="show" value={shelf} />
    <div class="row">
      <SearchField label="Search recipes" query={query} example="A dish or an ingredient" />
    </div>
    <div class="row">
      {[...SHELVES].map(([value, label]) => (
        <button
          type="submit"
          class="chip recipe-shelf"
          name="show"
          value={value}
          aria-current={value === shelf ? "true" : undefined}
        >
          {label}
        </button>
      ))}
    </div>
  </search>
);

const Card: FC<{ read: Reader; recipe: Found["recipes"][number]; ticked: boolean }> = ({ read, recipe, ticked }) => {
  const { recipeId, title, totalSeconds, servings, builtIn } = recipe;
  const dish = findRecipe(read, recipeId) ?? { id: recipeId, title, ingredients: [] };
  const facts = [totalSeconds && duration(totalSeconds), `serves ${servings}`, !builtIn && "yours"];
  return (
    <li class="card recipe-card">
      <a href={recipeAddress(recipeId)}>
        <DishPhoto read={read} recipe={dish} />
        <span class="grow">
          <strong>{title}</strong>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>
      </a>
      <Check name="dish" value={recipeId} checked={ticked} label={<span class="unseen">Plan {title}</span>} />
    </li>
  );
};

const Pages: FC<{ number: number; pages: number }> = ({ number, pages }) => (
  <nav class="row recipe-pages" aria-label="Pages">
    <Button name="page" value={number - 1} disabled={number === 1} icon={ChevronLeft}>
      Back
    </Button>
    <span class="muted">
      {number} of {pages}
    </span>
    <Button name="page" value={number + 1} disabled={number === pages}>
      Next <Icon of={ChevronRight} />
    </Button>
  </nav>
);

const NothingFound: FC<{ isSearch: boolean }> = ({ isSearch }) => (
  <Empty icon={isSearch ? SearchX : Import} title={isSearch ? "No recipe matches" : "None of your own yet"}>
    <p>
      {isSearch && "Try other words, or bring the recipe in. "}Paste an address or some text, or upload a whole
      collection.
    </p>
    <Button href="/import" look="primary">
      Import a recipe
    </Button>
  </Empty>
);
