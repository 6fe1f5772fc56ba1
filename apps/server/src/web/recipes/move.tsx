import type { FC } from "hono/jsx";
import { ArrowDown, ArrowUp } from "lucide";
import { PostButton } from "../kit/index.ts";
import { recipeAddress } from "./addresses.ts";
import type { Found } from "./warnings.tsx";

/** `at` counts from 0 among the steps as they are shown. */
export const MoveButtons: FC<{ found: Found; step: string; at: number }> = ({ found, step, at }) => (
  <div class="recipe-move">
    {(["up", "down"] as const).map((move) => (
      <PostButton
        action={recipeAddress(found.recipeId, "move")}
        fields={{ step, move }}
        revision={found.revision}
        icon={move === "up" ? ArrowUp : ArrowDown}
        disabled={at === (move === "up" ? 0 : found.recipe.steps.length - 1)}
      >
        <span class="unseen">
          Move step {at + 1} {move}
        </span>
      </PostButton>
    ))}
  </div>
);
