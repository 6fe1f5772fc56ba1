import type { OpenQuestion } from "@potwatch/recipes";
import { Refusal, recipeAnswer } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { Check } from "lucide";
import { action, Button, Field, Form } from "../kit/index.ts";
import { recipeAddress } from "./addresses.ts";

interface AskedProps {
  recipeId: string;
  /** So that an answer cannot land on another question, where the page knows it. */
  revision?: number;
  question: OpenQuestion;
  /** The dish, where the page has several. */
  about?: string;
}

/** One question about a recipe. Each answer is one tap, and the one that the steps go by is marked. */
export const Asked: FC<AskedProps> = ({ recipeId, revision, question, about }) => {
  const { id, text, answers, applied, example } = question;
  const address = recipeAddress(recipeId, "answer");
  return (
    <div class="stack recipe-question">
      <div>
        {about && <small>{about}</small>}
        <p>
          <strong>{text}</strong>
        </p>
      </div>
      <div class="row">
        {answers.map((answer) => (
          <Form action={address} fields={{ question: id, answer }} revision={revision}>
            {answer === applied ? (
              <Button look="good" icon={Check}>
                {answer}
                <span class="unseen"> (as planned now)</span>
              </Button>
            ) : (
              <Button>{answer}</Button>
            )}
          </Form>
        ))}
      </div>
      {example && (
        <Form action={address} fields={{ question: id }} revision={revision} class="recipe-own-answer">
          <Field label="Your own answer" hideLabel name="answer" placeholder={`Or type, such as ${example}`} required />
          <Button>Use</Button>
        </Form>
      )}
    </div>
  );
};

export const APPLIED_NOTE = "Until you answer, the plan goes by what is ticked.";

export const answerQuestion = action<"/recipes/:id/answer">(async (form, c) => {
  const given = { recipeId: c.req.param("id"), question: form.required("question"), answer: form.required("answer") };
  const { replanned, tooLate } = await form.sendIfFresh(recipeAnswer, given).catch((error: unknown) => {
    const isGone = error instanceof Refusal && error.code === "NOT_FOUND";
    throw isGone ? new Refusal("STALE_REVISION", "That question has gone.") : error;
  });
  if (tooLate > 0) return { notice: "Noted for next time. This dish is too far along to change.", tone: "warn" };
  return { notice: replanned > 0 ? "Noted, and dinner is replanned." : "Noted." };
});
