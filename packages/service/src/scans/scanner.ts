import { fork } from "node:child_process";
import { RecipeError } from "@potwatch/recipes";
import { isPdf, type Scan } from "@potwatch/recipes/readers";
import type { PictureReason } from "../catalogue/pictures.ts";
import { refusal } from "../catalogue/refusals.ts";
import { MOST_PICTURE_MEGABYTES } from "../photos/limits.ts";
import { SCAN_LIMITS } from "./limits.ts";
import type { Report } from "./scan-process.ts";

const fault = (reason: PictureReason): RecipeError => new RecipeError(refusal(reason).forCook.page);

let lastInLine: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** The text of a PDF, or of a photo of print. One is read at a time. Throws a RecipeError that says what to do. */
export async function scanFile(bytes: Uint8Array, onProgress?: (share: number) => void): Promise<Scan> {
  const most = isPdf(bytes) ? SCAN_LIMITS.pdfMegabytes : MOST_PICTURE_MEGABYTES;
  if (bytes.length > most * 2 ** 20) throw fault({ why: isPdf(bytes) ? "pdfTooHeavy" : "pictureTooHeavy", most });
  if (waiting >= SCAN_LIMITS.waiting) throw fault({ why: "scansWaiting" });
  waiting++;
  const turn = lastInLine.then(() => inOwnProcess(bytes, onProgress)).finally(() => waiting--);
  lastInLine = turn.catch(() => {});
  return turn;
}

function inOwnProcess(bytes: Uint8Array, onProgress?: (share: number) => void): Promise<Scan> {
  const child = fork(new URL("scan-process.js", import.meta.url), {
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const stalled = setTimeout(() => child.kill("SIGKILL"), SCAN_LIMITS.stalledSeconds * 1000);
  return new Promise<Scan>((resolve, reject) => {
    child.on("message", (report: Report) => {
      if ("scan" in report) return resolve(report.scan);
      if ("fault" in report) return reject(new RecipeError(report.fault));
      stalled.refresh();
      onProgress?.(report.progress);
    });
    for (const end of ["error", "exit"]) child.on(end, () => reject(fault({ why: "scanStopped" })));
    child.send(bytes);
  }).finally(() => {
    clearTimeout(stalled);
    child.kill("SIGKILL");
  });
}
