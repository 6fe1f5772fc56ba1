import { wasRead, wayQuestionOf } from "@potwatch/recipes";
import { counted } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { CookingPot, RefreshCw } from "lucide";
import { Button, Form, Panel } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import { APPLIED_NOTE, Asked } from "../questions.tsx";
import type { Found } from "../warnings.tsx";

export const OpenQuestions: FC<{ found: Found }> = ({ found: { recipeId, revision, recipe } }) =>
  recipe.questions.length === 0 ? null : (
    <section class="card stack question" aria-labelledby="questions">
      <div>
        <h2 id="questions">{counted(recipe.questions.length, "question")}</h2>
        <p class="muted">{APPLIED_NOTE}</p>
      </div>
      {recipe.questions.map((question) => (
        <Asked recipeId={recipeId} revision={revision} question={question} />
      ))}
    </section>
  );

/** The choice between the author's ways stays at hand once it has been made. */
export const OtherWays: FC<{ found: Found }> = ({ found: { recipeId, revision, recipe } }) => {
  const question = wayQuestionOf(recipe);
  if (!question || recipe.questions.some(({ id }) => id === question.id)) return null;
  return (
    <Panel id="ways" title="Cook it another way" icon={CookingPot}>
      <Asked recipeId={recipeId} revision={revision} question={question} />
    </Panel>
  );
};

export const ReadAgain: FC<{ found: Found }> = ({ found: { recipeId, revision, recipe } }) =>
  wasRead(recipe) && !recipe.reading ? (
    <Form action={recipeAddress(recipeId, "reread")} revision={revision} class="row returns-to-top">
      <Button icon={RefreshCw}>Read it again</Button>
      <small>Works the steps out afresh, and keeps your answers and corrections.</small>
    </Form>
  ) : null;
