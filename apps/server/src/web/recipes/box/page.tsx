import { findWritten, prepareSearch, type ResultOf, recipeSearch, removedRecipes } from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { ChevronLeft, ChevronRight, CookingPot, Download, Import, PenLine, SearchX } from "lucide";
import type { Visit } from "../../../env.ts";
import { Button, Check, Empty, Heading, Icon, Notice, Panel, page, readerOf, run } from "../../kit/index.ts";
import { Removed, UndoRemoval } from "../removal.tsx";
import { Card } from "./card.tsx";
import { Filters } from "./filters.tsx";
import { isFiltered, searchFor, type Wish, wishOf } from "./wish.ts";

type Found = ResultOf<typeof recipeSearch>;

/** With their photos, this many keep a page under 500 kB. */
const PAGE_RECIPES = 20;
const MOST_PAGES = 999_999;

/** One form holds the search and the ticks, so that dishes stay ticked from one search or page to the next. */
export async function boxPage(c: Visit): Promise<Response> {
  const wish = wishOf(c);
  const search = (number: number): Promise<Found> =>
    run(c, recipeSearch, { ...searchFor(wish), limit: PAGE_RECIPES, offset: (number - 1) * PAGE_RECIPES });
  const asked = Math.min(Math.max(1, Math.trunc(Number(c.req.query("page"))) || 1), MOST_PAGES);
  const first = await search(asked);
  const pages = Math.max(1, Math.ceil(first.total / PAGE_RECIPES));
  const { recipes, total, loose, tagCounts = [] } = asked > pages ? await search(pages) : first;
  const read = readerOf(c);
  if (!wish.query && !isFiltered(wish) && asked === 1) prepareSearch(read).catch(console.error);
  const ticked = new Set(c.req.queries("dish"));
  const elsewhere = [...ticked].flatMap((id) =>
    recipes.some(({ recipeId }) => recipeId === id) ? [] : (findWritten(read, id) ?? []),
  );
  const removed = removedRecipes(read);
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
      <UndoRemoval recipe={removed.find(({ recipeId }) => recipeId === c.req.query("removed"))} />
      <form method="get" action="/recipes" class="stack recipe-finder">
        <Filters wish={wish} tagCounts={tagCounts} />
        {elsewhere.length > 0 && (
          <fieldset class="choices">
            <legend>Already ticked</legend>
            {elsewhere.map(({ id, title }) => (
              <Check name="dish" value={id} label={title} checked />
            ))}
          </fieldset>
        )}
        {loose && <Notice tone="warn">No recipe has “{wish.query}”. These are loose matches.</Notice>}
        {total === 0 ? (
          <NothingFound wish={wish} />
        ) : (
          <>
            <small>
              {counted(total, "recipe")}.{" "}
              {isFiltered(wish) ? <Clear wish={wish} /> : "Tick several to plan them together."}
            </small>
            <ul class="grid box-grid">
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
      <Removed recipes={removed} />
      <Panel id="export" title="Export all of yours" icon={Download}>
        <div class="row">
          <Button href="/recipes.zip">Archive, with photos</Button>
          <Button href="/recipes.json">JSON-LD</Button>
        </div>
      </Panel>
    </>,
  );
}

const Clear: FC<{ wish: Wish }> = ({ wish: { query, shelf } }) => (
  <a href={`/recipes?${new URLSearchParams({ q: query, show: shelf })}`}>Clear the filters</a>
);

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

const NothingFound: FC<{ wish: Wish }> = ({ wish }) => {
  if (isFiltered(wish)) {
    return (
      <Empty icon={SearchX} title="No recipe matches">
        {wish.favourite && <p>Tap the heart on a recipe to make it a favourite.</p>}
        {wish.pantry && (
          <p>
            This goes by what is in your <a href="/pantry">pantry</a>.
          </p>
        )}
        <p>
          <Clear wish={wish} />
        </p>
      </Empty>
    );
  }
  const isSearch = wish.query !== "" || wish.shelf !== "own";
  return (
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
};
