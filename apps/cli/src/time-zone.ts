/** The machine's time zone. Node takes a misspelt TZ for UTC, and every time shown would be wrong without a word. */
export function homeTimeZone(): string {
  const { TZ = "" } = process.env;
  // Anything else is a POSIX rule or a file's path, which Node reads as well as it can.
  const named = /^[a-z]+\/\S/i.test(TZ) ? TZ.trim() : undefined;
  try {
    const { timeZone = "UTC" } = new Intl.DateTimeFormat("en", { timeZone: named }).resolvedOptions();
    return timeZone === "Etc/Unknown" ? "UTC" : timeZone;
  } catch {
    throw new Error(`TZ is ${TZ}, which is not a time zone. Give one such as Europe/London or America/New_York.`);
  }
}
