import type { Question } from "@potwatch/voice";

export interface Turn {
  /** The request that made it. */
  id: string;
  said: string;
  answer: string;
}

/** What one browser has been saying. What it did is in the log; the words are only in memory, and soon forgotten. */
export interface Conversation {
  turns: Turn[];
  sessionId?: string;
  focus?: string;
  question?: Question;
  /** The last tool that changed something. */
  lastChange?: string;
  at: number;
}

const KEPT_CONVERSATIONS = 500;
const KEPT_TURNS = 20;
const KEPT_MS = 3 * 3_600_000;
/** A "yes" after this long is about something else. */
const QUESTION_MS = 3 * 60_000;

const conversations = new Map<string, Conversation>();

export function recallConversation(key: string, now: number): Conversation {
  const known = conversations.get(key);
  if (!known || now - known.at > KEPT_MS) return { turns: [], at: now };
  return now - known.at > QUESTION_MS ? { ...known, question: undefined } : known;
}

export function keepConversation(key: string, conversation: Conversation): void {
  // A map keeps the order of insertion, so the quietest conversation comes first.
  conversations.delete(key);
  conversations.set(key, { ...conversation, turns: conversation.turns.slice(-KEPT_TURNS) });
  for (const [oldest, { at }] of conversations) {
    if (conversations.size <= KEPT_CONVERSATIONS && conversation.at - at <= KEPT_MS) break;
    conversations.delete(oldest);
  }
}
