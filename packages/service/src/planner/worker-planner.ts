import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { ReplanJob } from "@potwatch/cooking";
import type { SessionEvent } from "@potwatch/events";
import type { Planner } from "./planner.ts";

export interface PoolOptions {
  threads?: number;
  mostWaiting?: number;
  /** A search is bounded by its work, so only a fault takes this long. */
  longestMs?: number;
  onError?: (error: unknown) => void;
}

interface Waiting {
  job: ReplanJob;
  resolve(events: SessionEvent[]): void;
  reject(error: unknown): void;
}

const MOST_THREADS = 4;
/** Left to itself, each thread would keep some 30 MB for short-lived objects. */
const YOUNG_HEAP_MB = 6;

/** Searches on worker threads, so that timers and other households never wait for one. `file` is the built worker. */
export function workerPlanner(file: string | URL, options: PoolOptions = {}): Planner {
  const { threads = Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)) } = options;
  const { mostWaiting = 64, longestMs = 60_000, onError = console.error } = options;
  const queue: Waiting[] = [];
  const workers = new Map<Worker, (Waiting & { timer: NodeJS.Timeout }) | null>();
  let closed = false;

  function start(): Worker {
    const worker = new Worker(file, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } });
    worker.on("message", (events: SessionEvent[]) => {
      release(worker)?.resolve(events);
      next();
    });
    worker.on("error", onError);
    worker.on("exit", () => {
      release(worker)?.reject(new Error("The planner stopped before it had a plan."));
      workers.delete(worker);
      next();
    });
    workers.set(worker, null);
    worker.unref();
    return worker;
  }

  function release(worker: Worker): Waiting | undefined {
    const task = workers.get(worker) ?? undefined;
    clearTimeout(task?.timer);
    workers.set(worker, null);
    worker.unref();
    return task;
  }

  function next(): void {
    if (queue.length === 0) return;
    const idle = [...workers].find(([, task]) => task === null)?.[0];
    const worker = idle ?? (workers.size < threads ? start() : undefined);
    const task = worker && queue.shift();
    if (!worker || !task) return;
    workers.set(worker, { ...task, timer: setTimeout(() => void worker.terminate(), longestMs) });
    worker.ref();
    worker.postMessage(task.job);
  }

  // The first cook should not wait for a thread to load.
  start();
  return {
    replan: (job) =>
      new Promise((resolve, reject) => {
        if (closed || queue.length >= mostWaiting) return reject(new Error("The planner has no room."));
        queue.push({ job, resolve, reject });
        next();
      }),
    async close() {
      closed = true;
      for (const task of queue.splice(0)) task.reject(new Error("The planner was closed."));
      await Promise.all([...workers.keys()].map((worker) => worker.terminate()));
    },
  };
}
