import { dayName } from "@potwatch/household";
import { RECIPE_LIMITS, type Recipe, timelineOf } from "@potwatch/recipes";
import { allMeals, mealPlanGet, recipeGet } from "@potwatch/service";
import { counted, listed } from "@potwatch/words";
import type { FC, PropsWithChildren } from "hono/jsx";
import { ChartNoAxesGantt, CookingPot, Download, Heart, PenLine, Quote, Trash2 } from "lucide";
import type { Visit } from "../../env.ts";
import {
  Button,
  duration,
  Field,
  Heading,
  Notice,
  numberIn,
  Panel,
  PostButton,
  page,
  readerOf,
  run,
  runsOf,
  timesOf,
  UnitsSelect,
} from "../kit/index.ts";
import { planAddress, recipeAddress } from "./addresses.ts";
import { PhotoPanel } from "./photos/panel.tsx";
import { DishPhoto } from "./photos/photo.tsx";
import { type Found, Warnings } from "./warnings.tsx";
import { equipmentOf } from "./wording.ts";

export async function recipePage(c: Visit<"/recipes/:id">): Promise<Response> {
  const servings = numberIn(c.req.query("servings")?.trim(), "number of servings");
  const found = await run(c, recipeGet, { recipeId: c.req.param("id"), servings, units: c.req.query("units") });
  const { recipe } = found;
  const days = allMeals(await run(c, mealPlanGet, {}))
    .filter(({ dishes, cooked }) => !cooked && dishes.some(({ recipeId }) => recipeId === recipe.id))
    .map(({ date }) => dayName(date, timesOf(c).today));
  const guesses = recipe.steps.filter((step) => step.guessed?.length).length;
  return page(
    c,
    { title: recipe.title, section: "recipes", wide: true },
    <>
      <Heading title={recipe.title} lead={recipe.description} back={["/recipes", "Recipes"]} />
      {found.imageUrl && <DishPhoto read={readerOf(c)} recipe={recipe} size="full" class="leading" />}
      <p class="row">
        <span class="chip accent">{duration(timelineOf(recipe).seconds)}</span>
        {recipe.tags.map((tag) => (
          <span class="chip">{tag}</span>
        ))}
      </p>
      <Warnings found={found} />
      <div class="row">
        <Button href={planAddress(recipe.id, servings && Math.ceil(servings))} look="primary" icon={CookingPot}>
          Plan this dish
        </Button>
        <Button href={recipeAddress(recipe.id, "edit")} icon={PenLine}>
          Edit
        </Button>
        <Button href={recipeAddress(recipe.id, "review")} icon={ChartNoAxesGantt}>
          {guesses > 0 ? `Review ${counted(guesses, "guessed step")}` : "Timeline"}
        </Button>
        <PostButton
          action={recipeAddress(recipe.id, "favourite")}
          fields={{ favourite: found.favourite ? undefined : "on" }}
          look={found.favourite ? "good" : undefined}
          icon={Heart}
          aria-pressed={found.favourite ? "true" : "false"}
        >
          Favourite
        </PostButton>
      </div>
      <div class="recipe-columns">
        <Ingredients found={found} />
        <div class="stack">
          <Method found={found} />
          <AuthorsWords recipe={recipe} />
          <PhotoPanel read={readerOf(c)} recipeId={recipe.id} />
          <Export recipeId={recipe.id} />
          {found.origin !== "built-in" && <Remove found={found} days={days} />}
        </div>
      </div>
    </>,
  );
}

/** A group of ingredients, or a section of the method. */
const Part: FC<PropsWithChildren<{ heading?: string | null }>> = ({ heading, children }) => (
  <div class="recipe-part">
    {heading && <h3>{heading}</h3>}
    {children}
  </div>
);

const Ingredients: FC<{ found: Found }> = ({ found: { recipe, recipeId, servings, units, ingredientLines } }) => (
  <section class="card stack" aria-labelledby="ingredients">
    <h2 id="ingredients">Ingredients</h2>
    <form method="get" action={`${recipeAddress(recipeId)}#ingredients`} class="recipe-scale">
      <Field
        label="Servings"
        name="servings"
        type="number"
        min="0.25"
        max={RECIPE_LIMITS.servings}
        step="any"
        value={servings}
        required
      />
      <UnitsSelect value={units} />
      <Button>Show</Button>
    </form>
    {ingredientLines.length === 0 && <p class="muted">None are listed. Edit the recipe to add them.</p>}
    {runsOf(ingredientLines, (_, at) => recipe.ingredients[at]?.group).map(([heading, items]) => (
      <Part heading={heading}>
        <ul class="list recipe-ingredients">
          {items.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </Part>
    ))}
  </section>
);

const Method: FC<{ found: Found }> = ({ found: { recipe, stepAmounts, units, servings } }) => (
  <section class="card stack" aria-labelledby="method">
    <h2 id="method">Method</h2>
    {servings !== recipe.servings && (
      <small>
        The amounts are for {servings}. Times and tins are for {recipe.servings}, and a plan scales the times.
      </small>
    )}
    {runsOf(recipe.steps, (step) => recipe.sections?.[step.instruction ?? -1] ?? null).map(
      ([heading, items, start]) => (
        <Part heading={heading}>
          <ol class="stack recipe-method" start={start + 1}>
            {items.map((step, at) => (
              <li>
                <span class="recipe-number">{start + at + 1}</span>
                <div class="grow">
                  <p>{stepAmounts[start + at]?.text}</p>
                  <p class="recipe-amounts">{stepAmounts[start + at]?.amounts.join(" · ")}</p>
                  <small>{[duration(step.seconds), equipmentOf(step, units)].filter(Boolean).join(" · ")}</small>
                </div>
              </li>
            ))}
          </ol>
        </Part>
      ),
    )}
    {[recipe.keep && `If it has to wait: ${recipe.keep}`, ...(recipe.notes ?? [])].map(
      (note) => note && <p class="muted">{note}</p>,
    )}
  </section>
);

const AuthorsWords: FC<{ recipe: Recipe }> = ({ recipe: { instructions, sections, steps, source } }) => {
  const areTheSteps = instructions.every((paragraph, at) => paragraph === steps[at]?.text);
  if (areTheSteps && !source?.url && !source?.author) return null;
  return (
    <Panel id="author" title="The author's words" icon={Quote}>
      {source?.author && <p class="muted">By {source.author}</p>}
      {runsOf(instructions, (_, at) => sections?.[at]).map(([heading, items]) => (
        // biome-ignore lint/plugin: a site may give the heading as a paragraph too
        <Part heading={items[0]?.replace(/^\P{L}+|\P{L}+$/gu, "") === heading ? undefined : heading}>
          {items.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </Part>
      ))}
      {source?.url && (
        <Button href={source.url} look="quiet" rel="noreferrer">
          Open the original page
        </Button>
      )}
    </Panel>
  );
};

const Export: FC<{ recipeId: string }> = ({ recipeId }) => (
  <Panel id="export" title="Export" icon={Download}>
    <div class="row">
      <Button href={recipeAddress(recipeId, "export?format=cooklang")}>Cooklang</Button>
      <Button href={recipeAddress(recipeId, "export?format=json-ld")}>JSON-LD</Button>
    </div>
    <small>Other recipe programs read both. JSON-LD also keeps your corrections to the steps.</small>
  </Panel>
);

const Remove: FC<{ found: Found; days: string[] }> = ({ found: { recipeId, revision, origin }, days }) => (
  <Panel id="remove" title={origin === "edited" ? "Go back to the built-in version" : "Remove"} icon={Trash2}>
    {origin === "own" && days.length > 0 && (
      <Notice tone="warn">It is in the meal plan for {listed(new Set(days))}, and removing it takes it out.</Notice>
    )}
    <p class="muted">A dinner in progress keeps the version that it began with.</p>
    <PostButton action={recipeAddress(recipeId, "remove")} revision={revision} look="danger">
      {origin === "edited" ? "Remove my changes" : "Remove this recipe"}
    </PostButton>
  </Panel>
);
