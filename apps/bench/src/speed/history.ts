import { type Checkpoint, openService, type Service } from "@potwatch/service";
import { type Call, cookDinner, MENUS } from "./dinner.ts";

const ORIGINAL = "original";

/** Dinners cooked through the real service, as the lines of an export, of which any number of copies can be loaded. */
export type History = string[];

export async function record(
  story: (call: Call, waitUntil: (at: number) => void) => Promise<unknown>,
  start: number,
): Promise<History> {
  let now = start;
  const service = openService({ databasePath: ":memory:", clock: () => now });
  await story(
    (tool, input) => service.call(tool, input, { household: ORIGINAL }),
    (at) => {
      now = Math.max(now, at);
    },
  );
  const lines = [...service.log.export(ORIGINAL)];
  await service.close();
  return lines;
}

/** One dinner of each menu, each with one mishap, all served a month ago. */
export function pastDinners(): Promise<History> {
  return record(
    async (call, waitUntil) => {
      for (const dishes of MENUS) await cookDinner(call, waitUntil, dishes, 1);
    },
    Date.now() - 30 * 86_400_000,
  );
}

/** A thousand changes outside any dinner. It can be loaded once for each household. */
export function housekeeping(): Promise<History> {
  return record(async (call) => {
    for (let week = 0; week < 50; week++) {
      const { taskId } = (await call("create_task", {
        title: "Tidy up",
        steps: ["Hob", "Sink", "Floor"],
      })) as Checkpoint;
      for (const expectedRevision of [1, 2, 3])
        await call("update_task", { taskId, expectedRevision, action: "confirm_step" });
      for (const name of ["rice", "lentils", "couscous", "sugar"]) {
        await call("pantry_change", { add: [{ name, quantity: 500, unit: "g" }] });
        await call("pantry_change", { use: [{ name, quantity: 400, unit: "g" }] });
        await call("timer_set", { label: name, seconds: 600 });
        await call("timer_cancel", { label: name });
      }
    }
  }, Date.now());
}

export const eventsIn = ([heading = ""]: History): number => JSON.parse(heading).events;

/** The history so many times over, under another household's name. Only sessions can be had more than once. */
export function* repeated([heading = "", ...lines]: History, household: string, times: number): Generator<string> {
  const { events, receipts, ...rest } = JSON.parse(heading);
  yield JSON.stringify({ ...rest, household, events: events * times, receipts: receipts * times });
  for (let copy = 0; copy < times; copy++) {
    for (const line of lines) {
      yield line
        .replaceAll(`${ORIGINAL}"`, `${household}"`)
        .replace(/"(session-|requestId":"|receipt":")/g, `"$1${copy}.`);
    }
  }
}

export async function withDatabase<Result>(
  databasePath: string,
  work: (service: Service) => Result | Promise<Result>,
): Promise<Result> {
  const service = openService({ databasePath });
  try {
    return await work(service);
  } finally {
    await service.close();
  }
}
