// biome-ignore-all lint/plugin: reads what a user typed
// The server and the browser both read this file.

import { parseQuantity } from "@potwatch/food/quantity";

/** Reads "1,200" as twelve hundred, and "1,25", "1 1/4" and "1¼" as one and a quarter. Null if it is no number. */
export function typedNumber(text: string): number | null {
  const plain = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text) ? text.replaceAll(",", "") : text.replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : parseQuantity(text);
}
