import { pantryChange, type ResultOf } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { Undo2 } from "lucide";
import type { Visit } from "../../env.ts";
import { actions, type Outcome, PostButton } from "../kit/index.ts";

/** Leads to the pantry, with a way to take the change back. */
export function withUndo({ speech, undo }: ResultOf<typeof pantryChange>): Outcome {
  return { to: undo ? `/pantry?undoFrom=${undo.from}&undoTo=${undo.to}` : "/pantry", notice: speech };
}

export const Undo: FC<{ c: Visit }> = ({ c }) => {
  const { undoFrom: from, undoTo: to } = c.req.query();
  if (!from || !to) return null;
  return (
    <PostButton action="/pantry/undo" fields={{ from, to }} look="wide" icon={Undo2}>
      Undo that change
    </PostButton>
  );
};

export const pantryUndoRoutes = actions({
  "/pantry/undo": async (form) => {
    const undo = { from: form.number("from") ?? 0, to: form.number("to") ?? 0 };
    return { to: "/pantry", notice: (await form.send(pantryChange, { undo })).speech };
  },
});
