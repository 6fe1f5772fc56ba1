import { type FromWorker, type Host, type Outcome, outcomeOf, unpacked } from "./messages.ts";
import type { Worker } from "./start.ts";

export interface PoolOptions {
  start(): Worker;
  workers: number;
  mostWaiting: number;
  /** How long a job may work without a word to its host. */
  longestMs: number;
  /** A worker that has had no job for this long ends, and gives its memory back. */
  idleMs: number;
  /** So many stay however long they are idle. */
  kept?: number;
  /**
   * What a job is rejected with: it found no room or the pool closed, or its worker stopped. With no `cause`, that ran
   * out of time or memory.
   */
  fault(why: "full" | "stopped", cause?: string): Error;
}

export interface Pool {
  run(job: unknown, host?: Host): Promise<unknown>;
  /** Starts a worker ahead of the first job. */
  prepare(): void;
  close(): Promise<void>;
}

interface Task {
  job: unknown;
  host: Host;
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

interface Post {
  worker: Worker;
  task?: Task;
  /** Ends the worker: for the task's time, or for being idle. */
  timer?: NodeJS.Timeout;
}

/** Gives jobs to workers, one each, in the order in which they came. A worker that is stopped costs only its own job. */
export function pool({ start, workers, mostWaiting, longestMs, idleMs, kept = 0, fault }: PoolOptions): Pool {
  const queue: Task[] = [];
  const posts = new Set<Post>();
  let closed = false;

  function open(): Post {
    const post: Post = { worker: start() };
    post.worker.events.on("message", (message: FromWorker) => hear(post, message));
    post.worker.events.on("error", (error: Error) => end(post, error.message));
    // Node ends with 1 on an uncaught error, and aborts when its heap is full.
    post.worker.events.on("exit", (status) => end(post, status === 1 ? "its process ended with an error" : undefined));
    post.worker.unref();
    posts.add(post);
    return post;
  }

  function end(post: Post, cause?: string): unknown {
    if (!posts.delete(post)) return;
    clearTimeout(post.timer);
    post.task?.reject(closed ? fault("full") : fault("stopped", cause));
    post.task = undefined;
    const ended = post.worker.end();
    next();
    return ended;
  }

  function endIn(post: Post, ms: number | undefined): void {
    clearTimeout(post.timer);
    if (ms !== undefined) post.timer = setTimeout(() => end(post), ms);
    if (!post.task) post.timer?.unref();
  }

  async function hear(post: Post, message: FromWorker): Promise<void> {
    const { task, worker } = post;
    if (!task) return;
    if ("done" in message) {
      task.resolve(message.done);
      post.task = undefined;
      if (idleMs === 0) return void end(post);
      endIn(post, [...posts].indexOf(post) < kept ? undefined : idleMs);
      return next();
    }
    endIn(post, "tell" in message ? longestMs : undefined);
    const name = "tell" in message ? message.tell : message.ask;
    const answer = await outcomeOf(() => task.host[name]?.(...(message.given as never[])));
    if ("tell" in message || post.task !== task) return;
    endIn(post, longestMs);
    worker.send({ answer });
  }

  function next(): void {
    if (queue.length === 0) return;
    const post = [...posts].find(({ task }) => !task) ?? (posts.size < workers ? open() : undefined);
    if (!post) return;
    post.task = queue.shift();
    endIn(post, longestMs);
    post.worker.send({ job: post.task?.job });
  }

  return {
    async run(job, host = {}) {
      if (closed || queue.length >= mostWaiting) throw fault("full");
      return unpacked(
        await new Promise<Outcome>((resolve, reject) => {
          queue.push({ job, host, resolve, reject });
          next();
        }),
      );
    },
    prepare() {
      if (!closed && posts.size === 0) open();
    },
    async close() {
      closed = true;
      for (const task of queue.splice(0)) task.reject(fault("full"));
      await Promise.all([...posts].map((post) => end(post)));
    },
  };
}
