import { briefing, noTimers, type Session, timeIn, view } from "@potwatch/cooking";
import type { SessionEvent } from "@potwatch/events";
import { z } from "zod";
import { wordOffer, wordQuestion } from "../catalogue/questions.ts";
import { prefsOf } from "../household/prefs.ts";
import { checkRevision, type Reader, type Writer } from "../kernel/context.ts";
import { expectedRevision, type Mutation, mutation } from "../kernel/operation.ts";
import { act } from "./act.ts";
import { loadSession, meantSession, type Wanted } from "./find-session.ts";
import { recipeQuestionsOf } from "./recipe-questions.ts";
import { type SessionResult, sessionOutline, sessionShape } from "./session-schema.ts";
import { timersKind } from "./streams.ts";

export const sessionId = z.string().min(1).max(200).optional();
export const addressed = { sessionId, expectedRevision };

export interface Shown {
  /** The request being answered changed the session. */
  changed?: boolean;
  /** It was a request that changed nothing. */
  unchanged?: string;
  atRevision?: number;
  cook?: string;
}

export type SessionAnswer = SessionResult & { speech: string[] };

export function sessionAnswer(
  read: Reader,
  id: string,
  { changed, unchanged, atRevision, cook }: Shown = {},
): SessionAnswer {
  const session = loadSession(read, id, atRevision);
  const prefs = prefsOf(read);
  const isPresent = atRevision === undefined;
  const loose = isPresent && !session.rehearsal ? read.load(timersKind).state : noTimers;
  const seen = view(session, isPresent ? timeIn(session, read.now) : session.clock, prefs, loose);
  const worded = {
    questions: seen.questions.map(wordQuestion),
    offers: seen.offers.map((offer) => wordOffer(offer, session)),
  };
  const events = changed ? session.request.events : undefined;
  const speech = briefing(session, seen, prefs, { worded, events, cook, handsFree: read.handsFree });
  return {
    sessionId: id,
    ...seen,
    ...worded,
    recipeQuestions: recipeQuestionsOf(read, session),
    speech: unchanged ? [unchanged, ...speech] : speech,
  };
}

export const acted = z.object({ sessionId: z.string(), changed: z.boolean() });
export type Acted = z.output<typeof acted>;

export async function actOn(
  write: Writer,
  id: string,
  revision: number | undefined,
  decide: (session: Session, now: number) => SessionEvent[],
): Promise<Acted> {
  const session = loadSession(write, id);
  checkRevision("session", session.revision, revision);
  const events = decide(session, timeIn(session, write.now));
  await act(write, id, session, events);
  return { sessionId: id, changed: events.length > 0 };
}

type Shape = z.ZodRawShape;
type Fields<Input extends Shape> = z.output<z.ZodObject<Input>>;

interface SessionTool<Input extends Shape> {
  name: string;
  title: string;
  description: string;
  destructive?: boolean;
  input: Input;
  /** What to say if the request was already satisfied. */
  unchanged: string;
  which?(read: Reader, wanted: Wanted): string;
  decide(session: Session, input: Fields<Input>, now: number, read: Reader): SessionEvent[];
}

type Given<Input extends Shape> = z.input<z.ZodObject<Input & typeof addressed>> & {
  householdId?: string;
  requestId?: string;
};

/** A tool that does one thing to a session, and answers with the session. */
export function sessionTool<Input extends Shape>(
  tool: SessionTool<Input>,
): Mutation<Given<Input>, SessionResult & { speech: string; requestId: string; replayed: boolean }> {
  const { decide, unchanged, which = meantSession, ...definition } = tool;
  return mutation({
    ...definition,
    input: { ...tool.input, ...addressed } as Shape,
    output: sessionShape,
    outline: sessionOutline,
    memo: acted,
    decide(write, input) {
      const wanted = input as Wanted & { expectedRevision?: number };
      return actOn(write, which(write, wanted), wanted.expectedRevision, (session, now) =>
        decide(session, input as Fields<Input>, now, write),
      );
    },
    answer: (read, _input, { sessionId: id, changed }) =>
      sessionAnswer(read, id, { changed, unchanged: changed ? undefined : unchanged }),
  }) as never;
}
