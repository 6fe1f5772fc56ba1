export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Ids, paths and counts. Never a header, a query or a body: those can hold secrets. */
type Fields = Record<string, unknown>;

let least: LogLevel = "warn";

export function setLogLevel(level: LogLevel): void {
  least = level;
}

export const isLogged = (level: LogLevel): boolean => LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(least);

function writer(level: LogLevel): (message: string, fields?: Fields) => void {
  return (message, fields) => {
    if (!isLogged(level)) return;
    const entry = { time: new Date().toISOString(), level, message, ...fields };
    console.error(JSON.stringify(entry, (_key, value) => (value instanceof Error ? value.stack : value)));
  };
}

/** One line of JSON for each entry, on stderr, because stdout is the person's or the protocol's. */
export const logger = { debug: writer("debug"), info: writer("info"), warn: writer("warn"), error: writer("error") };
