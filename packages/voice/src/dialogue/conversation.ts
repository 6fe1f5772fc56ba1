import { capitalised } from "@potwatch/words";
import { isStartedOrDone, ORDINALS } from "../proposals.ts";
import type { Question } from "../scene.ts";
import type { Kitchen } from "./kitchen.ts";

export interface Turn {
  /** The request that made it. */
  id: string;
  said: string;
  answer: string;
}

/** What one cook has been saying. What it did is in the log; the words are only in memory, and soon forgotten. */
export interface Conversation {
  turns: Turn[];
  sessionId?: string;
  focus?: string;
  question?: Question;
  /** The last command that changed something. */
  lastChange?: string;
  at: number;
}

export const KEPT_MS = 3 * 3_600_000;
/** A "yes" after this long is about something else. */
const QUESTION_MS = 3 * 60_000;

/** What is left of a conversation by now. */
export function recalled(known: Conversation | undefined, now: number): Conversation {
  if (!known || now - known.at > KEPT_MS) return { turns: [], at: now };
  return now - known.at > QUESTION_MS ? { ...known, question: undefined } : known;
}

/** Words to tap, each of which the grammar takes at this point. */
export function suggestions({ session }: Kitchen, { question }: Conversation): string[] {
  if (question?.about === "choice") {
    const { options } = question;
    if (options.length === 1) return ["Yes", "No"];
    return [
      ...(isStartedOrDone(options) ? ["Started", "Done"] : ORDINALS.slice(0, options.length).map(capitalised)),
      "Neither",
    ];
  }
  if (question?.about === "heat") return ["Unchanged", "Lowered", "Off"];
  if (question?.about === "away") return ["Yes", "No"];
  if (question?.about === "ranLong") return ["Fine", "Longer", "Ruined"];
  if (question?.about === "earlier") return ["Yes", "Skipped", "Still to do"];
  if (!session) return ["Rehearse the pantry bowl", "Help"];
  return session.status === "paused" ? ["I'm back", "Help"] : ["What's next?", "Start", "Done", "Help"];
}
