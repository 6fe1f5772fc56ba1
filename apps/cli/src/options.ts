import { join } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";

export interface DatabaseOptions {
  databasePath: string;
}

export interface ServeOptions extends DatabaseOptions {
  port: number;
  host: string;
  allowedHosts: string[];
  publicUrl?: string;
  allowPrivateAddresses: boolean;
}

const DEFAULT_DATABASE = join(envPaths("potwatch", { suffix: "" }).data, "potwatch.db");

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** A flag that can also be set in the environment, where an empty value counts as not set. */
function setting(flags: string, variable: string, description: string): Option {
  if (process.env[variable] === "") delete process.env[variable];
  return new Option(flags, description).env(variable);
}

export function databaseOption(): Option {
  const option = setting("--database-path <file>", "DATABASE_PATH", "the SQLite file");
  return option.default(DEFAULT_DATABASE, "potwatch.db in your data folder");
}

export function householdOption(description: string): Option {
  return new Option("--household <id>", description);
}

export function privateAddressesOption(): Option {
  const description = "let addresses that users enter lead to this machine or the home network";
  return setting("--allow-private-addresses [yes|no]", "ALLOW_PRIVATE_ADDRESSES", description)
    .preset("yes")
    .argParser(yesOrNo)
    .default(false, "no");
}

export function serveOptions(): Option[] {
  return [
    setting("--port <number>", "PORT", "the port; 0 takes any free one").argParser(wholeNumber(0, 65535)).default(4317),
    setting("--host <address>", "HOST", "the address to listen on").default("127.0.0.1"),
    databaseOption(),
    setting("--allowed-hosts <names>", "ALLOWED_HOSTS", "further host names to answer to, with commas")
      .argParser(hostNames)
      .default([], "none"),
    setting("--public-url <url>", "PUBLIC_URL", "the address at which others reach this server").argParser(origin),
    privateAddressesOption(),
  ];
}

function yesOrNo(text: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw new InvalidArgumentError("Give yes or no.");
}

function hostNames(text: string): string[] {
  const names = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const wrong = names.find((name) => !/^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(name));
  if (wrong)
    throw new InvalidArgumentError(`${wrong} is not a host name. Give names such as kitchen.local, without http://.`);
  return names;
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Give an http or https address with no path, such as https://kitchen.example.");
}
