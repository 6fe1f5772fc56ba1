// Says each phrase of some JSON-lines files to a real service. docs/voice.md describes the files.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { judge, type Phrase, VERDICTS, type Verdict } from "./voice/judge.ts";
import { shown } from "./voice/shown.ts";
import { SITUATIONS } from "./voice/situations.ts";
import { inSituation } from "./voice/stage.ts";

const LEAST_FOLLOWED = 0.9;

function phrasesIn(file: string): Phrase[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.flatMap((line, at) => {
    if (line.trim() === "") return [];
    try {
      const phrase = JSON.parse(line.trim());
      if (typeof phrase.say === "string" && typeof phrase.tool === "string")
        return { in: phrase.paused ? "curry-paused" : "curry", ...phrase };
    } catch {
      // Reported below, with its line.
    }
    throw new Error(`Line ${at + 1} of ${file} is not a JSON object with "say" and "tool".`);
  });
}

const options = { misses: { type: "boolean" }, show: { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const phrases = positionals.flatMap(phrasesIn);
if (values.show) {
  for (const [name, { cook }] of Object.entries(SITUATIONS))
    console.log(`## ${name}\n${await inSituation(name, (service) => shown(service, cook))}\n`);
  process.exit(0);
}
if (phrases.length === 0) {
  console.error("Usage: npm run bench -- voice FILE… [--misses], or voice --show");
  process.exit(1);
}

const verdicts: Verdict[] = [];
for (const phrase of phrases) {
  const { verdict, answer, changes } = await inSituation(phrase.in, (service) =>
    judge(phrase, service, SITUATIONS[phrase.in]?.cook),
  );
  verdicts.push(verdict);
  if (!values.misses || verdict === "understood") continue;
  const got = changes.length > 0 ? JSON.stringify(changes) : answer;
  console.log(
    `${verdict} (${phrase.in}): ${phrase.say}\n  wanted ${phrase.tool} ${JSON.stringify(phrase.input ?? {})}\n  got    ${got}`,
  );
}
const count = (verdict: Verdict): number => verdicts.filter((each) => each === verdict).length;
const share = (verdict: Verdict): string => `${((100 * count(verdict)) / phrases.length).toFixed(1)}%`;
console.table(
  Object.fromEntries(VERDICTS.map((verdict) => [verdict, { phrases: count(verdict), share: share(verdict) }])),
);
if (count("wrong change") > 0 || count("understood") + count("asked about") < LEAST_FOLLOWED * phrases.length)
  process.exitCode = 1;
