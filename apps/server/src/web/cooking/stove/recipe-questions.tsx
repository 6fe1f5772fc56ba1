import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { CircleHelp } from "lucide";
import { Panel } from "../../kit/index.ts";
import { APPLIED_NOTE, Asked } from "../../recipes/questions.tsx";
import { type Dinner, dishesOf, isToCome } from "../dinner.ts";

/** Once cooking has begun it is folded away, so that the next step stays in sight. */
export const RecipeQuestions: FC<{ dinner: Dinner }> = ({ dinner }) => {
  const { recipeQuestions, steps } = dinner;
  if (recipeQuestions.length === 0) return null;
  const hasSeveral = dishesOf(dinner).length > 1;
  const isAhead = steps.every(isToCome);
  return (
    <Panel
      id={isAhead ? "recipe-questions" : "recipe-questions-left"}
      title={`${counted(recipeQuestions.length, "question")} about the ${hasSeveral ? "recipes" : "recipe"}`}
      icon={CircleHelp}
      open={isAhead}
      class="question"
    >
      <p class="muted">{APPLIED_NOTE}</p>
      {recipeQuestions.map(({ recipeId, dish, ...question }) => (
        <Asked recipeId={recipeId} question={question} about={hasSeveral ? dinner.dishTitle(dish) : undefined} />
      ))}
    </Panel>
  );
};
