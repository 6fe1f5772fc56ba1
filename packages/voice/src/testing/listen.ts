import * as assert from "uvu/assert";
import { understand } from "../index.ts";
import { midDinner } from "./dinner.ts";

function assertEach(phrases, read, wanted) {
  const misread = phrases.flatMap((phrase) => {
    const got = JSON.stringify(read(phrase));
    return got === JSON.stringify(wanted) ? [] : `${phrase}: ${got}`;
  });
  assert.ok(misread.length === 0, `Wanted ${JSON.stringify(wanted)}, and got\n${misread.join("\n")}`);
}

const brief = ({ command, input, speech, kind }) => (command ? [command, input] : (speech ?? kind));

/** Each phrase gives this command with just this input. */
export function calls(command, input, phrases, scene = midDinner()) {
  assertEach(phrases, (phrase) => brief(understand(phrase, scene)), [command, input]);
}

/** Each phrase gets a question, to which "yes" gives this command. */
export function offers(command, input, phrases, scene = midDinner()) {
  assertEach(phrases, (phrase) => brief(after([phrase, "yes"], scene)), [command, input]);
}

export function changesNothing(phrases, scene = midDinner()) {
  const changeIn = ({ kind, command, input }) =>
    kind === "call" && !["status", "listShopping"].includes(command) ? [command, input] : null;
  assertEach(phrases, (phrase) => changeIn(understand(phrase, scene)), null);
}

/** What the last of several turns means, each answering the question before it. */
export function after(turns, scene = midDinner()) {
  return turns.reduce((last, words) => understand(words, { ...scene, question: last.question }), {});
}

/** The sample dinner with some steps in other states. */
export function withStates(states) {
  const scene = midDinner();
  const steps = scene.dinner.steps.map((step) => ({ ...step, status: states[step.id] ?? step.status }));
  return { ...scene, dinner: { ...scene.dinner, steps } };
}
