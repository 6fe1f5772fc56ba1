// Says each phrase of a JSON-lines file into the sample dinner. docs/voice.md describes the file.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { understand } from "@potwatch/voice";
import { midDinner } from "@potwatch/voice/sample-dinner";
import { judge, type Phrase, type Verdict } from "./voice/judge.ts";

const LEAST_UNDERSTOOD = 0.9;
const VERDICTS: Verdict[] = [
  "understood",
  "asked instead",
  "nothing changed",
  "other wrong change",
  "wrong confirmation",
];

function phrasesIn(file: string): Phrase[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.flatMap((line, at) => {
    if (line.trim() === "") return [];
    try {
      const phrase: Phrase = JSON.parse(line.trim());
      if (typeof phrase.say === "string" && typeof phrase.tool === "string") return phrase;
    } catch {
      // Reported below, with its line.
    }
    throw new Error(`Line ${at + 1} of ${file} is not a JSON object with "say" and "tool".`);
  });
}

const { values, positionals } = parseArgs({ options: { misses: { type: "boolean" } }, allowPositionals: true });
const phrases = positionals.flatMap(phrasesIn);
if (phrases.length === 0) {
  console.error("Usage: npm run bench -- voice FILE… [--misses]");
  process.exit(1);
}

const results = phrases.map((phrase) => {
  const scene = midDinner({ paused: phrase.paused });
  const meaning = understand(phrase.say, scene);
  return { phrase, meaning, verdict: judge(phrase, meaning, scene) };
});
const count = (verdict: Verdict): number => results.filter((each) => each.verdict === verdict).length;

for (const { phrase, meaning, verdict } of values.misses ? results : []) {
  if (verdict === "understood") continue;
  console.log(
    `${verdict}: ${phrase.say}\n  wanted ${phrase.tool} ${JSON.stringify(phrase.input ?? {})}\n  got    ${JSON.stringify(meaning)}`,
  );
}
const share = (verdict: Verdict): string => `${((100 * count(verdict)) / phrases.length).toFixed(1)}%`;
console.table(
  Object.fromEntries(VERDICTS.map((verdict) => [verdict, { phrases: count(verdict), share: share(verdict) }])),
);
if (count("wrong confirmation") > 0 || count("understood") < LEAST_UNDERSTOOD * phrases.length) process.exitCode = 1;
