// Goes to each limit and past it, on a server whose heap is capped, and times a tenth of the limit against all of it.
import { type ClientRequest, get } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { peakMegabytes, scratchFolder, serve } from "./crash/built.ts";
import { type Reply, send } from "./crash/http.ts";
import type { Action } from "./speed/dinner.ts";
import { millisecondsFor, percentile, rounded } from "./speed/figures.ts";

const HEAP_MEGABYTES = 128;
const REPEATS = 9;

const server = await serve(join(scratchFolder(), "potwatch.db"), {
  NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}`,
});
const many = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => item(at));
const post = (tool: string, body: string): Promise<Reply> => send(`${server.url}/api/${tool}`, body);
const call = (householdId: string, [tool, input]: Action): Promise<Reply> =>
  post(tool, JSON.stringify({ ...input, householdId }));

async function accepted(household: string, action: Action): Promise<void> {
  const { status, text } = await call(household, action);
  if (status !== 200) throw new Error(`${action[0]} was refused within the limit: ${text}`);
}

const streams: ClientRequest[] = [];
function follow(household: string): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const request = get(`${server.url}/live?householdId=${household}`, { agent: false }, (response) => {
      response.on("error", () => {}).resume();
      resolve({ status: response.statusCode ?? 0, text: "" });
    });
    streams.push(request.on("error", reject));
  });
}

const TOAST = { id: "toast", steps: [{ id: "toast", text: "Toast it", seconds: 120, handsOnSeconds: 30 }] };
const item = (index: number, quantity = 1): object => ({ name: `spice number ${index}`, quantity, unit: "g" });
const PARAGRAPH = `Simmer the rice for 2 minutes. ${"It smells good. ".repeat(120)}\n\n`;
const recipeOf = (characters: number, turn: number): string =>
  `Rice ${turn}\n\nIngredients\n${turn + 1} g rice\n\nMethod\n`.padEnd(characters, PARAGRAPH);

interface Limit {
  most: number;
  /** Brings the household from one count to another. */
  fill?(household: string, from: number, to: number): Promise<unknown>;
  /** What is timed at that count. */
  use(count: number, turn: number): Action;
  /** One more than the most. */
  beyond(household: string): Promise<Reply>;
}

const oneByOne =
  (add: (household: string, index: number) => Promise<unknown>): Limit["fill"] =>
  async (household, from, to) => {
    for (let index = from; index < to; index++) await add(household, index);
  };

const LIMITS: Record<string, Limit> = {
  "characters of recipe text": {
    most: 200_000,
    use: (count, turn) => ["recipe_import", { text: recipeOf(count, turn) }],
    beyond: (household) => call(household, ["recipe_import", { text: recipeOf(200_001, 0) }]),
  },
  "pantry items": {
    most: 5000,
    fill: (household, from, to) =>
      accepted(household, ["pantry_upsert", { items: many(to - from, (at) => item(from + at)) }]),
    use: (_count, turn) => ["pantry_upsert", { items: [item(0, turn + 2)] }],
    beyond: (household) => call(household, ["pantry_upsert", { items: [item(5000)] }]),
  },
  timers: {
    most: 1000,
    fill: oneByOne((household, index) => accepted(household, ["timer_set", { label: `pot ${index}`, seconds: 9000 }])),
    use: (_count, turn) => ["timer_set", { label: "pot 0", seconds: 8000 + turn }],
    beyond: (household) => call(household, ["timer_set", { label: "one more", seconds: 60 }]),
  },
  "open sessions": {
    most: 500,
    fill: oneByOne((household) => accepted(household, ["cook_plan", { dishes: [TOAST] }])),
    use: () => ["cook_sessions", {}],
    beyond: (household) => call(household, ["cook_plan", { dishes: [TOAST] }]),
  },
  "live streams": {
    most: 1000,
    fill: oneByOne((_household, index) => follow(`watcher-${index % 50}`)),
    use: (_count, turn) => ["timer_set", { label: "tea", seconds: 600 + turn }],
    beyond: () => follow("one-more"),
  },
};

const TOO_MUCH: Record<string, [tool: string, body: string]> = {
  "a body of 5 MB": ["create_task", JSON.stringify({ title: "x".repeat(5_000_000) })],
  "nesting 100,000 deep": ["create_task", `{"steps":${"[".repeat(100_000)}${"]".repeat(100_000)}}`],
  "a list of a million": ["create_task", JSON.stringify({ title: "Pack", steps: many(1_000_000, () => 0) })],
  "a title of 3 MB": ["create_task", JSON.stringify({ title: "x".repeat(3_000_000), steps: ["Go"] })],
};

const rows: Record<string, Record<string, string>> = {};

async function refusal(ask: () => Promise<{ status: number }>): Promise<Record<string, string>> {
  let status = 0;
  const ms = await millisecondsFor(async () => ({ status } = await ask()));
  if (status < 400 || status >= 500) process.exitCode = 1;
  return { "past it": `${status} in ${rounded(ms)} ms` };
}

for (const [name, { most, fill, use, beyond }] of Object.entries(LIMITS)) {
  const medians = [];
  for (const [from, to] of [
    [0, most / 10],
    [most / 10, most],
  ] as const) {
    await fill?.(name, from, to);
    // A forecast is remembered for the second of its session's last event, which would flatter a quick fill.
    await setTimeout(1000);
    const times = [];
    for (let turn = 0; turn < REPEATS; turn++)
      times.push(await millisecondsFor(() => accepted(name, use(to, to + turn))));
    medians.push(percentile(times, 50));
  }
  const [tenth = 0, whole = 0] = medians;
  const growth = {
    "at a tenth": `${tenth.toFixed(1)} ms`,
    "at the limit": `${whole.toFixed(1)} ms`,
    times: (whole / tenth).toFixed(1),
  };
  rows[`${rounded(most)} ${name}`] = { ...growth, ...(await refusal(() => beyond(name))) };
}
// The server answers before a long body has all been sent, which fetch copes with and the plain client does not.
for (const [name, [tool, body]] of Object.entries(TOO_MUCH)) {
  rows[name] = await refusal(() => fetch(`${server.url}/api/${tool}`, { method: "POST", body }));
}

console.table(rows);
const { status } = await send(`${server.url}/health`);
console.log(
  `Heap capped at ${HEAP_MEGABYTES} MB. The process peaked at ${rounded(peakMegabytes(server))} MB; /health is ${status}.`,
);
for (const stream of streams) stream.destroy();
await server.stop();
