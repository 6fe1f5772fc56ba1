import { dayName } from "@potwatch/household";
import { secondsAlone, statesServings } from "@potwatch/recipes";
import { allMeals, mealPlanGet, recipeGet, removedRecipes, requireRecipe } from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { ChartNoAxesGantt, ChevronLeft, Clock, Download, Hand, PenLine, Users } from "lucide";
import type { Visit } from "../../../env.ts";
import { Button, duration, Icon, Notice, numberIn, Panel, page, readerOf, run, timesOf } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import { PhotoPanel } from "../photos/panel.tsx";
import { DishPhoto } from "../photos/photo.tsx";
import { Remove, UndoRemoval } from "../removal.tsx";
import { asShown, type Found, Warnings } from "../warnings.tsx";
import { timeOf } from "../wording.ts";
import { History, lastCookedSaid, Nutrition } from "./facts.tsx";
import { Ingredients } from "./ingredients.tsx";
import { Marks, Note, Tags } from "./marks.tsx";
import { AuthorsWords, Method } from "./method.tsx";
import { Planning } from "./planning.tsx";
import { Related } from "./related.tsx";

const isFarOff = (stated: number | null, seconds: number): boolean => !!stated && Math.abs(stated / seconds - 1) > 0.25;

export async function recipePage(c: Visit<"/recipes/:id">): Promise<Response> {
  const servings = numberIn(c.req.query("servings")?.trim(), "number of servings");
  const found = asShown(
    await run(c, recipeGet, { recipeId: c.req.param("id"), servings, units: c.req.query("units") }),
  );
  const { recipe, recipeId } = found;
  const [read, times] = [readerOf(c), timesOf(c)];
  const whole = requireRecipe(read, recipeId);
  const seconds = secondsAlone(whole);
  const handsOn = whole.steps.reduce((sum, step) => sum + step.handsOnSeconds + (step.handsOnEndSeconds ?? 0), 0);
  const meals = allMeals(await run(c, mealPlanGet, {}));
  const days = meals
    .filter(({ dishes, cooked }) => !cooked && dishes.some((dish) => dish.recipeId === recipeId))
    .map(({ date }) => dayName(date, times.today));
  const guesses = recipe.steps.filter((step) => step.guessed?.length).length;
  const removed = c.req.query("removed") ? removedRecipes(read) : [];
  return page(
    c,
    { title: recipe.title, section: "recipes", wide: true },
    <>
      <UndoRemoval recipe={removed.find((each) => each.recipeId === recipeId)} />
      <div class="recipe-top">
        <a class="back" href="/recipes" data-returns>
          <Icon of={ChevronLeft} />
          <span>Recipes</span>
        </a>
        <DishPhoto read={read} recipe={recipe} size="full" />
        <div class="stack">
          <h1>{recipe.title}</h1>
          {recipe.description && <p class="muted">{recipe.description}</p>}
          <p class="recipe-facts">
            <span>
              <Icon of={Clock} /> <strong>{timeOf(whole, seconds)}</strong>
            </span>
            <span>
              <Icon of={Hand} /> {duration(handsOn)} hands-on
            </span>
            {statesServings(recipe) && (
              <span>
                <Icon of={Users} /> {recipe.makes ?? `Serves ${recipe.servings}`}
              </span>
            )}
          </p>
          {isFarOff(recipe.totalSeconds, seconds) && (
            <small>Its author says {duration(recipe.totalSeconds ?? 0)}.</small>
          )}
          <Marks found={found} />
          {found.lastCookedAt && <small>{lastCookedSaid(found, times)}</small>}
          <Tags found={found} />
        </div>
      </div>
      <Warnings found={found} />
      {found.linkWarnings.map((warning) => (
        <Notice tone="warn">{warning}</Notice>
      ))}
      <Planning recipeId={recipeId} servings={servings} meals={meals} />
      <div class="recipe-columns">
        <div class="stack">
          {found.note && <Note found={found} />}
          <Ingredients found={found} />
        </div>
        <div class="stack">
          <Method found={found} isMoving={c.req.query("order") !== undefined} />
          <div class="row">
            <Button href={recipeAddress(recipeId, "edit")} icon={PenLine}>
              Edit
            </Button>
            <Button href={recipeAddress(recipeId, "review")} icon={ChartNoAxesGantt}>
              {guesses > 0 ? `Review ${counted(guesses, "guessed step")}` : "Timeline"}
            </Button>
          </div>
          {!found.note && <Note found={found} />}
          <Related read={read} found={found} />
          <History found={found} />
          <Nutrition recipe={recipe} />
          <AuthorsWords recipe={recipe} />
          <PhotoPanel read={read} recipeId={recipeId} />
          <Export found={found} />
          {found.origin !== "built-in" && <Remove found={found} days={days} />}
        </div>
      </div>
    </>,
  );
}

const Export: FC<{ found: Found }> = ({ found: { recipeId } }) => (
  <Panel id="export" title="Export" icon={Download}>
    <div class="row">
      <Button href={recipeAddress(recipeId, "export?format=cooklang")}>Cooklang</Button>
      <Button href={recipeAddress(recipeId, "export?format=json-ld")}>JSON-LD</Button>
    </div>
    <small>Other recipe programs read both. Both keep your corrections.</small>
  </Panel>
);
