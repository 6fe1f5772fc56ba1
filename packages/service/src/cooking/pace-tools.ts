import { isDeepStrictEqual } from "node:util";
import { covers, moreSeconds, paceSaid, paceToPlanWith, stepTimeSaid } from "@potwatch/cooking";
import type { PaceEvent } from "@potwatch/events";
import { counted } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import type { Writer } from "../kernel/context.ts";
import { mutation, query } from "../kernel/operation.ts";
import * as field from "./fields.ts";
import { learntBy, paceKind } from "./pace.ts";
import { record } from "./record.ts";
import { openSessionRows, sessionKind } from "./streams.ts";

const MOST_COOKS = 50;

const factor = z.number().describe("Times the recipe's");
const whoTakes = (cook: string | undefined): string => (cook ? `${cook} takes` : "You take");

export const paceGet = query({
  name: "pace_get",
  title: "What was learnt",
  description: "How long each cook's handwork, and some recipes' steps, take in this kitchen. Plans go by it.",
  input: {},
  output: {
    cooks: z.array(
      z.object({ cook: z.string().nullable(), factor, dinners: z.int(), set: z.boolean(), text: z.string() }),
    ),
    steps: z.array(
      z.object({
        recipeId: z.string(),
        title: z.string(),
        step: z.string(),
        factor,
        dinners: z.int(),
        text: z.string(),
      }),
    ),
  },
  answer(read) {
    const learnt = learntBy(read);
    const cooks = learnt.cooks
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map(({ name, factor, dinners, set }) => {
        const source = set ? "as you set it" : `going by ${counted(dinners, "dinner")}`;
        const text = `${whoTakes(name)} ${paceSaid(factor)} over handwork, ${source}.`;
        return { cook: name || null, factor, dinners, set, text };
      });
    const steps = learnt.steps.map(({ recipe, title, step, label, factor, dinners, scaledSeconds }) => {
      const time = stepTimeSaid(moreSeconds(scaledSeconds, factor));
      return { recipeId: recipe, title, step, factor, dinners, text: `“${label}” takes ${time}.` };
    });
    const said = [...cooks.map(({ text }) => text), ...steps.map(({ title, text }) => `In ${title}, ${text}`)];
    const nothing = "Nothing has been learnt yet, so plans use the recipes' own times.";
    return { cooks, steps, speech: said.length > 0 ? said : nothing };
  },
});

/** The dinners that are planned or under way take the new pace at once. */
async function choose(write: Writer, event: PaceEvent): Promise<void> {
  const was = paceToPlanWith(learntBy(write));
  write.append(paceKind, [event]);
  const pace = paceToPlanWith(learntBy(write));
  if (isDeepStrictEqual(was, pace)) return;
  for (const { stream, value } of write.rows(openSessionRows)) {
    if (!value.rehearsal && !isDeepStrictEqual(write.load(sessionKind, stream).state.pace, pace)) {
      await record(write, stream, [{ type: "PaceChanged", pace }]);
    }
  }
}

export const paceSet = mutation({
  name: "pace_set",
  title: "Set a pace",
  description: "Fixes how long a cook's handwork takes, until pace_reset. 1.25 is a quarter longer than recipes say.",
  input: { factor: z.number().min(0.5).max(3), cook: field.cookName.optional().describe("A named helper") },
  output: { factor },
  async decide(write, { factor, cook = "" }) {
    const { set } = write.load(paceKind).state;
    const held = set.find(({ name }) => covers({ cook }, { cook: name }));
    if (!held && set.length >= MOST_COOKS) throw refused({ why: "tooManyPaces", most: MOST_COOKS });
    if (held?.factor !== factor) await choose(write, { type: "PaceSet", cook, factor });
  },
  answer: (_read, { factor, cook }) => ({
    factor,
    speech: `${whoTakes(cook)} ${paceSaid(factor)} over handwork. Plans now go by that.`,
  }),
});

export const paceReset = mutation({
  name: "pace_reset",
  title: "Reset what was learnt",
  description: "Forgets what was set or learnt: of a cook, of a recipe, or with no input all of it.",
  destructive: true,
  input: {
    own: z.literal(true).optional().describe("The household's own cook"),
    cook: field.cookName.optional(),
    recipeId: field.id.optional(),
  },
  output: { reset: z.boolean().describe("False if there was nothing to forget") },
  memo: z.boolean(),
  async decide(write, { own, cook, recipeId }) {
    const subjects = [
      ...(own ? [{ cook: "" }] : []),
      ...(cook === undefined ? [] : [{ cook }]),
      ...(recipeId === undefined ? [] : [{ recipe: recipeId }]),
    ];
    let reset = false;
    for (const subject of subjects.length > 0 ? subjects : [{}]) {
      const { cooks, steps } = learntBy(write);
      const known = [...cooks.map(({ name }) => ({ cook: name })), ...steps];
      if (!known.some((each) => covers(subject, each))) continue;
      await choose(write, { type: "PaceReset", ...subject });
      reset = true;
    }
    return reset;
  },
  answer: (_read, _input, reset) => ({
    reset,
    speech: reset
      ? "That is back to the recipes' own times, and is learnt afresh from the next dinner."
      : "Nothing of that has been learnt or set.",
  }),
});
