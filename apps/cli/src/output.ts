import { once } from "node:events";

/** Waits when the reader is slow, so that long output does not pile up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

/** Users' text must not be able to move the cursor or restyle the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
