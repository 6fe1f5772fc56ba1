// From the start of the built command to its first answer of each kind, beside Node doing nothing, in turns.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { launch, potwatch, type Running, type Serving, scratchFolder, serve } from "./crash/built.ts";
import { callTool, type Reply, send } from "./crash/http.ts";
import { FOUR_DISHES } from "./speed/dinner.ts";
import { type Line, millisecondsFor, percentile, rounded } from "./speed/figures.ts";
import { pastDinners } from "./speed/history.ts";
import { logOf } from "./speed/large-log.ts";

const GOAL_TIMES = 4;
const ALARM_GOAL_MS = 1000;
const SMALL_EVENTS = 1000;
const ENV = { ALLOW_PRIVATE_ADDRESSES: "yes" };
const STATUS_CALL = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "cook_status", arguments: {} } };
const TOAST = { id: "toast", steps: [{ id: "toast", seconds: 120, handsOnSeconds: 30, uses: [], after: [] }] };

const { values } = parseArgs({
  options: { events: { type: "string", default: "1000000" }, rounds: { type: "string", default: "9" } },
});

const FIRST_REQUESTS: Record<string, (url: string) => Promise<Reply>> = {
  "/health": (url) => send(`${url}/health`),
  cook_status: (url) => send(`${url}/api/cook_status`, "{}"),
  "the home page": (url) => send(`${url}/`),
  "an MCP call": (url) =>
    send(`${url}/mcp`, JSON.stringify(STATUS_CALL), { accept: "application/json, text/event-stream" }),
};

async function toItsEnd(start: () => Running): Promise<number> {
  return millisecondsFor(async () => {
    const command = start();
    if ((await command.ended) !== 0) throw new Error(command.output());
  });
}

async function fromStart(database: string, until: (server: Serving) => Promise<unknown>): Promise<number> {
  const began = performance.now();
  const server = await serve(database, ENV);
  await until(server);
  const ms = performance.now() - began;
  await server.stop();
  return ms;
}

function firstAnswer(database: string, ask: (url: string) => Promise<Reply>): Promise<number> {
  return fromStart(database, async ({ url }) => {
    const { status, text } = await ask(url);
    if (status !== 200 || text.includes('"isError":true')) throw new Error(`It answered ${status}: ${text}`);
  });
}

const webhook = createServer((_request, response) => response.end());
await once(webhook.listen(0, "127.0.0.1"), "listening");

/** A timer runs out while no server runs. */
async function firstAlarm(database: string): Promise<number> {
  await fromStart(database, ({ url }) => callTool(url, "timer_set", { label: "tea", seconds: 2 }));
  await setTimeout(2000);
  const arrived = once(webhook, "request");
  return fromStart(database, () => arrived);
}

const menu = join(scratchFolder(), "menu.json");
writeFileSync(menu, JSON.stringify({ kitchen: { cooks: 1 }, dishes: [TOAST] }));
const BARE = "node -e 0";
const runs = new Map<string, () => Promise<number>>([
  [BARE, () => toItsEnd(() => launch(["-e", "0"], ""))],
  ["--help", () => toItsEnd(() => potwatch(["--help"], ""))],
  ["plan --menu, of one step", () => toItsEnd(() => potwatch(["plan", "--menu", menu], ""))],
]);
const alarms: Omit<Line, "peer">[] = [];
const history = await pastDinners();
for (const events of [SMALL_EVENTS, Number(values.events)]) {
  const { database, held } = await logOf(history, events);
  // This first run also leaves the bytecode, as `npm run build` would have.
  await fromStart(database, async ({ url }) => {
    await callTool(url, "cook_plan", { dishes: FOUR_DISHES });
    const body = new URLSearchParams({ address: `http://127.0.0.1:${(webhook.address() as AddressInfo).port}/` });
    await fetch(`${url}/alarms/webhook`, { method: "POST", body, redirect: "manual" });
    for (const ask of Object.values(FIRST_REQUESTS)) await ask(url);
  });
  for (const [name, ask] of Object.entries(FIRST_REQUESTS))
    runs.set(`${name}, on ${rounded(held)} events`, () => firstAnswer(database, ask));
  const ms = await firstAlarm(database);
  const work = `A due alarm at a webhook, on ${rounded(held)} events`;
  alarms.push({ work, measured: `${rounded(ms)} ms`, goal: "within 1 s", met: ms <= ALARM_GOAL_MS });
}

const times = new Map([...runs.keys()].map((name): [string, number[]] => [name, []]));
for (let round = 0; round < Number(values.rounds); round++)
  for (const [name, run] of runs) times.get(name)?.push(await run());
webhook.close();

const bare = percentile(times.get(BARE) ?? [], 50);
const peer = `${BARE}: ${rounded(bare)} ms`;
times.delete(BARE);
const lines = [...times].map(([work, all]): Line => {
  const ms = percentile(all, 50);
  return {
    work,
    measured: `${rounded(ms)} ms, ${(ms / bare).toFixed(1)} times`,
    peer,
    goal: `${GOAL_TIMES} times`,
    met: ms <= GOAL_TIMES * bare,
  };
});
console.table([...lines, ...alarms.map((line) => ({ ...line, peer }))]);
// Node then reads every certificate as it starts, which can treble the time of doing nothing.
console.log(`Node ${process.version}; NODE_EXTRA_CA_CERTS is ${process.env.NODE_EXTRA_CA_CERTS ? "set" : "not set"}.`);
