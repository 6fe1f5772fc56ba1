import { wasRead } from "@potwatch/recipes";
import {
  findRecipe,
  lastReadOf,
  MOST_READ_UNASKED,
  modelOf,
  type ReadingRun,
  recipeModelRead,
  requireModel,
  requireRecipe,
  unreadRecipes,
} from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { FC, PropsWithChildren } from "hono/jsx";
import { BookOpenText, Square, Undo2 } from "lucide";
import type { Visit } from "../../env.ts";
import {
  actions,
  Button,
  Form,
  Heading,
  householdOf,
  LinkRow,
  Notice,
  PostButton,
  page,
  readerOf,
  useView,
} from "../kit/index.ts";
import { recipeAddress } from "./addresses.ts";
import type { Found } from "./warnings.tsx";

const runOf = (c: Visit): ReadingRun | undefined => c.var.service.readings.of(householdOf(c));

/** Draws its page again until the work is done. */
const Watching: FC<PropsWithChildren> = ({ children }) => (
  <div
    id="model-progress"
    class="card stack"
    hx-get={useView().address}
    hx-trigger="every 2s"
    hx-target="#content"
    hx-select="#content"
    hx-swap="outerMorph"
  >
    {children}
    <noscript>
      <Button href={useView().address}>Look again</Button>
    </noscript>
  </div>
);

/** On the import page: what is sent, and where. */
export const WhereItGoes: FC<{ c: Visit }> = ({ c }) => {
  const model = modelOf(c.var.service.settings);
  if (!model) return null;
  const sent = model.source === "model" ? "Photos and imported recipes are" : "Photos are";
  return (
    <Notice icon={BookOpenText}>
      {sent} sent to {model.name} at {model.place}.
      {model.source === "model" && ` More than ${MOST_READ_UNASKED} recipes at once wait until you ask.`}
    </Notice>
  );
};

/** Above a recipe's steps: that they are about to change, or why they did not. */
export const ModelStatus: FC<{ c: Visit; found: Found }> = ({ c, found: { recipeId, recipe } }) => {
  const model = modelOf(c.var.service.settings);
  const waiting = [...(runOf(c)?.waiting ?? [])].indexOf(recipeId);
  if (model && waiting >= 0) {
    const words = `${model.name} ${waiting === 0 ? "is reading this recipe" : `will read this after ${counted(waiting, "other")}`}. Until then, these are the steps, and you can cook by them.`;
    // Were the steps to change under an open editor, it would correct another step.
    if (c.req.query("step")) return <Notice>{words}</Notice>;
    return (
      <Watching>
        <progress aria-label="Reading" />
        <p>{words}</p>
      </Watching>
    );
  }
  const last = lastReadOf(readerOf(c), recipeId);
  if (!last?.reasons.length)
    return recipe.reading ? (
      <p class="muted">
        Read by {recipe.reading.by}, and checked against the recipe's own times, temperatures and ingredients.
      </p>
    ) : null;
  return (
    <Notice tone="warn">
      {last.by} {last.outcome === "failed" ? "could not read this" : "read this wrongly"}, so the steps are as before.{" "}
      {last.reasons[0]}
    </Notice>
  );
};

export const ModelButtons: FC<{ c: Visit; found: Found }> = ({ c, found: { recipeId, recipe } }) => {
  const model = modelOf(c.var.service.settings);
  return (
    <>
      {model && wasRead(recipe) && !runOf(c)?.waiting.has(recipeId) && (
        <Form action={recipeAddress(recipeId, "model")} class="row returns-to-top">
          <Button icon={BookOpenText}>Have the model read it</Button>
          <small>
            Sends the recipe to {model.name} at {model.place}.
          </small>
        </Form>
      )}
      {recipe.reading && (
        <Form action={recipeAddress(recipeId, "rules")} class="row returns-to-top">
          <Button icon={Undo2}>Drop the model's reading</Button>
          <small>Goes back to the steps of Potwatch's own rules, and keeps your corrections.</small>
        </Form>
      )}
    </>
  );
};

export function readingPage(c: Visit): Promise<Response> {
  const read = readerOf(c);
  const model = modelOf(read.settings);
  const run = runOf(c);
  const done = run ? run.taken + run.kept : 0;
  const unread = model && !run?.waiting.size ? unreadRecipes(read).length : 0;
  const lead = model
    ? `Each recipe's title, ingredients and method are sent to ${model.name} at ${model.place}. Its steps are taken only if they agree with the recipe, and your corrections stay.`
    : "No model is set, so nothing leaves this machine. With MODEL_URL and MODEL_NAME, a language model reads recipes and photos in any language, and handwriting.";
  return page(
    c,
    { title: "Reading by a model", section: "recipes" },
    <>
      <Heading title="Reading by a model" lead={lead} back={["/import", "Import recipes"]} />
      {run?.waiting.size ? (
        <Watching>
          <progress value={done} max={done + run.waiting.size} aria-label="Recipes read" />
          <p>
            {done} of {counted(done + run.waiting.size, "recipe")} read. You can leave this page: the reading goes on.
          </p>
          <PostButton action="/reading/stop" icon={Square}>
            Stop
          </PostButton>
        </Watching>
      ) : (
        model && (
          <>
            {run?.gaveUp && <Notice tone="bad">The model kept failing, so the rest were not tried.</Notice>}
            {!!run?.taken && <Notice tone="good">Read {counted(run.taken, "recipe")}.</Notice>}
            {unread === 0 ? (
              <p>No recipe is waiting to be read.</p>
            ) : (
              <PostButton action="/reading" look="primary" icon={BookOpenText}>
                Read {counted(unread, "recipe")}
              </PostButton>
            )}
          </>
        )
      )}
      {!!run?.kept && (
        <section class="card stack">
          <h2>{counted(run.kept, "recipe")} left as before</h2>
          <ul class="list">
            {run.failures.map(({ recipeId, reason }) => (
              <LinkRow href={recipeAddress(recipeId, "review")}>
                <strong>{findRecipe(read, recipeId)?.title ?? recipeId}</strong>
                <small>{reason}</small>
              </LinkRow>
            ))}
          </ul>
        </section>
      )}
    </>,
  );
}

export const modelRoutes = actions({
  "/reading": async (_form, c) => {
    requireModel(c.var.service);
    c.var.service.readings.add(householdOf(c), unreadRecipes(readerOf(c)));
  },
  "/reading/stop": async (_form, c) => {
    await c.var.service.readings.stop(householdOf(c));
    return { notice: "Stopped. What was read is kept.", tone: "info" };
  },
  "/recipes/:id/model": async (_form, c) => {
    requireModel(c.var.service);
    const recipe = requireRecipe(readerOf(c), c.req.param("id"));
    c.var.service.readings.add(householdOf(c), [recipe.id]);
  },
  "/recipes/:id/rules": async (form, c) => {
    const { speech } = await form.send(recipeModelRead, { recipeId: c.req.param("id"), forget: true });
    return { notice: speech };
  },
});
