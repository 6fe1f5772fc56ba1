import { findWritten, type Reader } from "@potwatch/service";
import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { LinkRow } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import { DishPhoto } from "../photos/photo.tsx";
import type { Found } from "../warnings.tsx";

const MOST_RELATED = 20;

/** The recipes that it uses, those that use it, and those that its author points to. */
export const Related: FC<{ read: Reader; found: Found }> = ({ read, found }) => {
  const { recipe, uses, usedBy, servings } = found;
  const batches = (times: number): string => counted((times * servings) / recipe.servings, "batch", "batches");
  const rows = [
    ...uses.map(({ recipeId, times }) => [recipeId, `This uses ${batches(times)}`] as const),
    ...usedBy.map(({ recipeId }) => [recipeId, "Uses this recipe"] as const),
    ...(recipe.related ?? []).map(({ id }) => [id, "Goes with it"] as const),
  ].flatMap(([id, how]) => {
    const other = id ? findWritten(read, id) : undefined;
    return other ? { other, how } : [];
  });
  if (rows.length === 0) return null;
  return (
    <ul class="list card recipe-related" aria-label="Linked recipes">
      {rows.slice(0, MOST_RELATED).map(({ other, how }) => (
        <LinkRow href={recipeAddress(other.id)}>
          <DishPhoto read={read} recipe={other} />
          {other.title}
          <small>{how}</small>
        </LinkRow>
      ))}
    </ul>
  );
};
