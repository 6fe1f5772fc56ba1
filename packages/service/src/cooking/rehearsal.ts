import * as cooking from "@potwatch/cooking";
import { z } from "zod";
import { prefsOf } from "../household/prefs.ts";
import type { Writer } from "../kernel/context.ts";
import { mutation } from "../kernel/operation.ts";
import { loadSession } from "./find-session.ts";
import { cookPlan } from "./plan-tools.ts";
import { record } from "./record.ts";
import { addressed, loadToChange, sessionAnswer } from "./session-tool.ts";

/** A step is begun and ended, so this is about 150 steps. Another tap plays on. */
const MOST_MOVES = 300;

async function make(write: Writer, id: string, moves: cooking.Move[]): Promise<void> {
  for (const move of moves) {
    await record(write, id, cooking.makeMove(loadSession(write, id), move, prefsOf(write).timeZone, write.now));
  }
}

/** `cook_plan`, and then the moves that lead to the doorbell. Only the pages offer this and `rehearsalPlay`. */
export const rehearsalOpen: typeof cookPlan = {
  ...cookPlan,
  name: "rehearsal_open",
  async decide(write, input) {
    const id = (await cookPlan.decide(write, input, undefined)) as string;
    await make(write, id, cooking.DOORBELL_REHEARSAL.moves);
    return id;
  },
};

export const rehearsalPlay = mutation({
  name: "rehearsal_play",
  title: "Play a rehearsal",
  description: "Keeps to the plan until the step that is named has begun, or else until the next one has.",
  input: { ...addressed, sessionId: z.string(), step: z.string().optional() },
  output: { sessionId: z.string() },
  memo: z.object({}),
  async decide(write, { sessionId, expectedRevision, step }) {
    loadToChange(write, sessionId, expectedRevision);
    for (let count = 0; count < MOST_MOVES; count++) {
      const dinner = sessionAnswer(write, sessionId);
      if (step && !dinner.steps.some((each) => each.id === step && cooking.isToCome(each))) break;
      const moves = cooking.nextMoves(dinner);
      await make(write, sessionId, moves);
      if (moves.length === 0 || (!step && moves.at(-1)?.type === "startStep")) break;
    }
    return {};
  },
  answer: (_read, { sessionId }) => ({ sessionId, speech: "Played." }),
});
