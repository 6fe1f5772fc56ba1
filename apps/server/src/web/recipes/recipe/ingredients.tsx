import { RECIPE_LIMITS } from "@potwatch/recipes";
import type { FC } from "hono/jsx";
import { Link } from "lucide";
import { Button, Field, runsOf, UnitsSelect } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import type { Found } from "../warnings.tsx";
import { Part } from "./part.tsx";

export const Ingredients: FC<{ found: Found }> = ({ found }) => {
  const { recipe, recipeId, servings, units, ingredientLines } = found;
  return (
    <section class="card stack" aria-labelledby="ingredients">
      <h2 id="ingredients">Ingredients</h2>
      <form method="get" action={`${recipeAddress(recipeId)}#ingredients`} class="recipe-scale" data-submits>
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
      {runsOf(ingredientLines, (_, at) => recipe.ingredients[at]?.group).map(([heading, items, start]) => (
        <Part heading={heading}>
          <ul class="list recipe-ingredients">
            {items.map((line, at) => {
              const used = found.uses.find(({ ingredient }) => ingredient === start + at)?.recipeId;
              return (
                <li>
                  {used ? (
                    <span>
                      <a href={recipeAddress(used)}>{line}</a>
                    </span>
                  ) : (
                    line
                  )}
                </li>
              );
            })}
          </ul>
        </Part>
      ))}
      {ingredientLines.length > 0 && (
        <p>
          <Button href={recipeAddress(recipeId, "link")} look="quiet" icon={Link}>
            Link a line to a recipe
          </Button>
        </p>
      )}
    </section>
  );
};
