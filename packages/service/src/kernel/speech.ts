import type { Sentences } from "./operation.ts";

const MOST_WORDS = 74;

// biome-ignore lint/plugin: counts words, and reads none
const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Joins as many of the sentences as a voice assistant can say in one turn. */
export function speak(sentences: Sentences): string {
  const [first = [], ...rest] = [sentences].flat().flatMap((sentence) => (sentence ? [wordsOf(sentence)] : []));
  if (first.length > MOST_WORDS) return `${first.slice(0, MOST_WORDS).join(" ")}…`;
  const said = [...first];
  for (const words of rest) if (said.length + words.length <= MOST_WORDS) said.push(...words);
  return said.join(" ");
}
