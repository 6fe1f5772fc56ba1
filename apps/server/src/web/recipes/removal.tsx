import { builtInRecipe, recipeRemove, recipeRestore } from "@potwatch/service";
import { listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Trash2, Undo2 } from "lucide";
import { actions, Notice, Panel, PostButton } from "../kit/index.ts";
import { recipeAddress } from "./addresses.ts";
import type { Found } from "./warnings.tsx";

const MOST_LISTED = 100;

interface Gone {
  recipeId: string;
  title: string;
}

/** `days` are those for which it is planned. */
export const Remove: FC<{ found: Found; days: string[] }> = ({
  found: { recipeId, revision, origin, usedBy },
  days,
}) => (
  <Panel id="remove" title={origin === "edited" ? "Go back to the built-in version" : "Remove"} icon={Trash2}>
    {origin === "own" && days.length > 0 && (
      <Notice tone="warn">It is in the meal plan for {listed(new Set(days))}, and removing it takes it out.</Notice>
    )}
    {origin === "own" && usedBy.length > 0 && (
      <Notice tone="warn">
        It is part of{" "}
        {listed(
          usedBy.map(({ title }) => title),
          4,
        )}
        .
      </Notice>
    )}
    <p class="muted">You can undo this. A dinner in progress keeps the version that it began with.</p>
    <PostButton action={recipeAddress(recipeId, "remove")} revision={revision} look="danger">
      {origin === "edited" ? "Remove my changes" : "Remove this recipe"}
    </PostButton>
  </Panel>
);

const nameOf = ({ recipeId, title }: Gone): string => (builtInRecipe(recipeId) ? `Your version of ${title}` : title);

export const UndoRemoval: FC<{ recipe?: Gone }> = ({ recipe }) =>
  recipe ? (
    <div class="card row recipe-undo">
      <span class="grow">{nameOf(recipe)} is removed.</span>
      <PostButton action={recipeAddress(recipe.recipeId, "restore")} fields={{ from: "undo" }} icon={Undo2}>
        Undo
      </PostButton>
    </div>
  ) : null;

export const Removed: FC<{ recipes: Gone[] }> = ({ recipes }) =>
  recipes.length === 0 ? null : (
    <Panel id="removed" title={`Removed recipes (${recipes.length})`} icon={Trash2}>
      <ul class="list">
        {recipes.slice(0, MOST_LISTED).map((recipe) => (
          <li>
            <span class="grow">{nameOf(recipe)}</span>
            <PostButton action={recipeAddress(recipe.recipeId, "restore")} icon={Undo2}>
              Put back<span class="unseen"> {recipe.title}</span>
            </PostButton>
          </li>
        ))}
      </ul>
      {recipes.length > MOST_LISTED && <small>These are the first {MOST_LISTED}.</small>}
    </Panel>
  );

export const removalRoutes = actions({
  "/recipes/:id/remove": async (form, c) => {
    const { recipeId, speech, warnings } = await form.sendIfFresh(recipeRemove, { recipeId: c.req.param("id") });
    return {
      to: `${builtInRecipe(recipeId) ? recipeAddress(recipeId) : "/recipes"}?removed=${encodeURIComponent(recipeId)}`,
      notice: speech,
      tone: warnings.length > 0 ? "warn" : "good",
    };
  },
  "/recipes/:id/restore": async (form, c) => {
    const { recipeId, speech } = await form.send(recipeRestore, { recipeId: c.req.param("id") });
    return { to: recipeAddress(recipeId), notice: speech };
  },
});
