import * as assert from "uvu/assert";
import { understand } from "../index.ts";
import { midDinner } from "./dinner.ts";

/** Each phrase calls this command with just this input. */
export function calls(command, input, phrases, scene = midDinner()) {
  for (const phrase of phrases) {
    const meaning = understand(phrase, scene);
    assert.equal([phrase, meaning.command ?? meaning, meaning.input], [phrase, command, input]);
  }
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
