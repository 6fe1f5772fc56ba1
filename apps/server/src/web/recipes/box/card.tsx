import { findWritten, type Reader, type ResultOf, type recipeSearch } from "@potwatch/service";
import { listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Clock, Heart, Star } from "lucide";
import { Check, Icon } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import { DishPhoto } from "../photos/photo.tsx";
import { timeOf } from "../wording.ts";

export type Summary = ResultOf<typeof recipeSearch>["recipes"][number];

const UNSEEN_PLACES: Partial<Record<string, string>> = {
  description: "Found in its description",
  notes: "Found in its notes",
  method: "Found in its method",
};

/** Why it is here, where its title does not say, and what to know before choosing it. */
function remarksOn({ looseMatch, foundIn = "title", missing, unchecked }: Summary): [tone: string, words?: string][] {
  return [
    looseMatch ? ["warn", `Loose match: ${listed(looseMatch, 3)}`] : ["info", UNSEEN_PLACES[foundIn]],
    missing?.length ? ["warn", `Needs ${listed(missing, 3)}`] : ["good", missing && "Nothing to buy"],
    ["warn", unchecked && `Not checked: ${listed(unchecked, 2)}`],
  ];
}

export const Card: FC<{ read: Reader; recipe: Summary; ticked: boolean }> = ({ read, recipe, ticked }) => {
  const { recipeId, title, seconds, rating, favourite, builtIn } = recipe;
  const dish = findWritten(read, recipeId) ?? { id: recipeId, title, ingredients: [], steps: [] };
  return (
    <li class="card recipe-card">
      <a href={recipeAddress(recipeId)}>
        <DishPhoto read={read} recipe={dish} />
        <strong>{title}</strong>
        {remarksOn(recipe).map(([tone, words]) => words && <small class={`box-remark ${tone}`}>{words}</small>)}
        <small class="box-facts">
          <span>
            <Icon of={Clock} /> {timeOf(dish, seconds)}
          </span>
          {rating && (
            <span class="box-rating">
              <Icon of={Star} /> {rating}
              <span class="unseen"> stars</span>
            </span>
          )}
          {!builtIn && <span class="unseen">yours</span>}
        </small>
        {favourite && (
          <span class="box-heart">
            <Icon of={Heart} />
            <span class="unseen">A favourite</span>
          </span>
        )}
      </a>
      <Check name="dish" value={recipeId} checked={ticked} label={<span class="unseen">Plan {title}</span>} />
    </li>
  );
};
