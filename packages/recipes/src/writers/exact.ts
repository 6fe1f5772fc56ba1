import { digest } from "../fingerprint.ts";

/** Tells whether a person has edited an export. It passes over what editors change unasked, such as line ends. */
export function checksumOf(text: string): string {
  return digest(text.replace(/[\s\p{C}]/gu, "").normalize("NFC"));
}

/** JSON that reads back the same after text has been tidied, which would join accents and drop invisible signs. */
export function exactJson(value: unknown, indent?: number): string {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, indent).replace(/[\x7f-\uffff]+/g, (run) =>
    run === run.normalize("NFC") && !/[\p{C}\p{M}\u2028\u2029]/u.test(run) ? run : run.split("").map(escaped).join(""),
  );
}
