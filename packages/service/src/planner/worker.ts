import { parentPort } from "node:worker_threads";
import { type ReplanJob, replan } from "@potwatch/cooking";

// An error ends the thread, and the pool starts another.
parentPort?.on("message", (job: ReplanJob) => parentPort?.postMessage(replan(job)));
