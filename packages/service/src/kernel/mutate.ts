import { randomBytes } from "node:crypto";
import { Refusal, Refused } from "@potwatch/events";
import { type Log, WriteConflict } from "@potwatch/log";
import { refused } from "../catalogue/service.ts";
import type { Planner } from "../planner/planner.ts";
import { type RequestContext, reader, writer } from "./context.ts";
import type { CheckedInput } from "./input.ts";
import type { Mutation, Spoken } from "./operation.ts";

const MOST_CONFLICTS = 25;

export type Mutate = (operation: Mutation, input: CheckedInput, context: () => RequestContext) => Promise<Spoken>;

/**
 * Decides without holding a lock, so that a search never keeps another request waiting, and decides again if a stream
 * changed meanwhile. Requests that lost such a race take turns, so that each gets through.
 */
export function mutator(log: Log, planner: Planner, onCommit: () => void): Mutate {
  const inTurn = turns();

  return async (operation, input, context) => {
    const { fields } = input;
    const requestId = fields.requestId ?? randomBytes(9).toString("base64url");
    const inputHash = input.hash();
    const { household } = context();

    function answerAgain(): Spoken | undefined {
      const receipt = log.receipt(household, requestId);
      if (!receipt) return undefined;
      if (receipt.operation !== operation.name || receipt.inputHash !== inputHash) {
        throw refused({ why: "requestIdReused", name: receipt.operation });
      }
      const then = reader(log, { ...context(), now: receipt.at }, receipt.revisions);
      return { ...operation.answer(then, fields, operation.memo.parse(receipt.memo)), requestId, replayed: true };
    }

    async function attempt(conflicts: number, fetched: unknown): Promise<Spoken | undefined> {
      const at = context();
      const draft = log.draft({ household, requestId, at: at.now });
      const write = writer(log, at, draft, { requestId, conflicts, planner });
      try {
        const memo = operation.memo.parse(await operation.decide(write, fields, fetched));
        const answer = operation.answer(write, fields, memo);
        await draft.commit({ operation: operation.name, inputHash, memo });
        onCommit();
        return { ...answer, requestId, replayed: false };
      } catch (error) {
        // The twin of a double tap may have got in first, and be the very reason for a refusal.
        const first = [WriteConflict, Refusal, Refused].some((kind) => error instanceof kind)
          ? answerAgain()
          : undefined;
        if (first || error instanceof WriteConflict) return first;
        throw error;
      }
    }

    const known = answerAgain();
    if (known) return known;
    const fetched = operation.fetch && (await operation.fetch(reader(log, context()), fields));
    return (
      (await attempt(0, fetched)) ??
      inTurn(household, async () => {
        for (let conflicts = 1; conflicts <= MOST_CONFLICTS; conflicts++) {
          const answer = answerAgain() ?? (await attempt(conflicts, fetched));
          if (answer) return answer;
        }
        throw refused({ why: "busy" });
      })
    );
  };
}

function turns(): <Result>(key: string, work: () => Promise<Result>) => Promise<Result> {
  const lastInLine = new Map<string, Promise<unknown>>();
  return async (key, work) => {
    const turn = (lastInLine.get(key) ?? Promise.resolve()).then(work, work);
    lastInLine.set(key, turn);
    try {
      return await turn;
    } finally {
      if (lastInLine.get(key) === turn) lastInLine.delete(key);
    }
  };
}
