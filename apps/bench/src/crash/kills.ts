import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Dice } from "../simulator/dice.ts";
import { eventsIn, type History, repeated, withDatabase } from "../speed/history.ts";
import { scratchFolder, serve } from "./built.ts";
import { assertWhole, TRIALS } from "./commands.ts";
import { Cook } from "./cooks.ts";
import { send } from "./http.ts";

const COOKS = 6;
const IDLE_EVENTS = 6000;

/**
 * Kills a server under load once for each entry of `victims`, on one database. Before that, an entry that names a
 * command has the command killed too, beside the running server. Throws if anything is lost, doubled or different.
 */
export async function killInTurn(
  seed: number,
  history: History,
  victims: string[],
  count: (what: string, times: number) => void,
): Promise<void> {
  const [dice, idle] = [new Dice(seed), "idle"];
  const database = join(scratchFolder(), "potwatch.db");
  const cooks = Array.from({ length: COOKS }, (_, index) => new Cook(`household-${index}`, dice));

  for (const victim of [...victims, undefined]) {
    // No other connection is open here, so it is the server itself that recovers the file.
    const server = await serve(database);
    deepStrictEqual((await send(`${server.url}/health`)).status, 200);
    await Promise.all(cooks.map((cook) => cook.recover(server.url)));
    await withDatabase(database, async (service) => {
      for (const cook of cooks) await cook.audit(service);
      assertWhole(service);
      // A command needs enough to do for a kill to find it at work.
      const copies = Math.ceil(IDLE_EVENTS / eventsIn(history));
      if (victim && victim === victims.find((each) => each in TRIALS))
        service.log.loadExport(repeated(history, idle, copies));
    });
    if (victim === undefined) {
      await server.stop();
      break;
    }
    const trial = TRIALS[victim];
    const cooking = Promise.all(cooks.slice(0, trial ? 1 : COOKS).map((cook) => cook.cook(server.url)));
    if (trial) {
      while (!(await withDatabase(database, (service) => trial({ database, service, idle, dice }))));
      count(`kills of ${victim}`, 1);
    }
    await setTimeout(dice.between(20, 300));
    deepStrictEqual(await server.stop("SIGKILL"), "SIGKILL", server.output());
    count("kills of serve", 1);
    await cooking;
  }
  for (const { acknowledged, savedUnanswered } of cooks) {
    count("requests acknowledged", acknowledged.length);
    count("of them saved just before a kill, and answered on retry", savedUnanswered);
  }
}
