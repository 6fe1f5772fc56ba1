// Sends SIGKILL to the built command while it works, and checks after each kill that nothing is lost or doubled.
// Usage: npm run bench -- crash [--rounds COUNT]. A round is 20 kills on a database of its own.
import { parseArgs } from "node:util";
import { TRIALS } from "./crash/commands.ts";
import { killInTurn } from "./crash/kills.ts";
import { pastDinners } from "./speed/history.ts";

const SERVER_KILLS_A_ROUND = 16;

const { values } = parseArgs({ options: { rounds: { type: "string", default: "10" } } });
const victims = Array.from({ length: SERVER_KILLS_A_ROUND }, (_, turn) => Object.keys(TRIALS)[turn - 2] ?? "serve");
const history = await pastDinners();
const counts: Record<string, number> = {};

for (let round = 1; round <= Number(values.rounds); round++) {
  await killInTurn(round, history, victims, (what, times) => {
    counts[what] = (counts[what] ?? 0) + times;
  });
  console.error(`Round ${round} of ${values.rounds} lost nothing.`);
}
console.table(counts);
