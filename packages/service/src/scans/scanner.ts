import { RecipeError } from "@potwatch/recipes";
import type { Scan } from "@potwatch/recipes/readers";
import { isPdf } from "@potwatch/recipes/signatures";
import { refusal } from "../catalogue/refusals.ts";
import { MOST_PICTURE_MEGABYTES } from "../photos/limits.ts";
import { pool } from "../workers/pool.ts";
import { startProcess } from "../workers/start.ts";
import { SCAN_LIMITS } from "./limits.ts";

const fault = (reason: Parameters<typeof refusal>[0]): RecipeError => new RecipeError(refusal(reason).forCook.page);

export interface Scanner {
  /** The text of a PDF, or of a photo of print. One is read at a time. Throws a RecipeError that says what to do. */
  scan(bytes: Uint8Array, onProgress?: (share: number) => void): Promise<Scan>;
  close(): Promise<void>;
}

export function openScanner(): Scanner {
  const { run, close } = pool({
    start: () => startProcess(new URL("scan-process.js", import.meta.url), SCAN_LIMITS.memoryMegabytes),
    workers: 1,
    mostWaiting: SCAN_LIMITS.waiting - 1,
    longestMs: SCAN_LIMITS.stalledSeconds * 1000,
    idleMs: 0,
    fault: (why, cause) =>
      fault(cause ? { why: "readerFailed", cause } : { why: why === "full" ? "scansWaiting" : "scanStopped" }),
  });
  return {
    async scan(bytes, onProgress) {
      const most = isPdf(bytes) ? SCAN_LIMITS.pdfMegabytes : MOST_PICTURE_MEGABYTES;
      if (bytes.length > most * 2 ** 20) throw fault({ why: isPdf(bytes) ? "pdfTooHeavy" : "pictureTooHeavy", most });
      return run(bytes, { progress: (share: number) => onProgress?.(share) }) as Promise<Scan>;
    },
    close,
  };
}

/** For commands, which have nothing to close. */
export const scanFile: Scanner["scan"] = openScanner().scan;
