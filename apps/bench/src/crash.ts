// Sends SIGKILL to the built command while it works, and checks after each kill that nothing is lost or doubled.
// Usage: npm run bench -- crash [--rounds COUNT]. A round is 25 kills on a database of its own.
import { parseArgs } from "node:util";
import { TRIALS } from "./crash/commands.ts";
import { killInTurn } from "./crash/kills.ts";
import { pastDinners } from "./speed/history.ts";

const KILLS_A_ROUND = 25;
const ROUNDS_AT_ONCE = 2;

const { values } = parseArgs({ options: { rounds: { type: "string", default: "8" } } });
const commands = Object.keys(TRIALS);
// A command's turn is two kills: its own, and the server's.
const victims = [...Array(KILLS_A_ROUND - 2 * commands.length).fill("serve"), ...commands];
const history = await pastDinners();
const counts: Record<string, number> = {};
let begun = 0;

async function takeRounds(): Promise<void> {
  while (begun < Number(values.rounds)) {
    const round = ++begun;
    await killInTurn(round, history, victims, (what, times) => {
      counts[what] = (counts[what] ?? 0) + times;
    });
    console.error(`Round ${round} of ${values.rounds} lost nothing.`);
  }
}

await Promise.all(Array.from({ length: ROUNDS_AT_ONCE }, takeRounds));
console.table(counts);
