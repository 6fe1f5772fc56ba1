// biome-ignore-all lint/plugin: reads callers' input, and Zod's messages
import { createHash } from "node:crypto";
import { refused } from "../catalogue/service.ts";
import type { Operation } from "./operation.ts";

const MOST_DEPTH = 16;
const MOST_ENTRIES = 5000;
const MOST_VALUES = 100_000;

type Plain = Record<string, unknown>;

export interface CheckedInput {
  fields: Plain & { householdId?: string; requestId?: string };
  /** Of what the caller sent, before defaults, so that it stays the same from one version to the next. */
  hash(): string;
}

export function checkInput(operation: Operation, raw: unknown = {}): CheckedInput {
  if (!isPlain(raw)) throw refused({ why: "notAnObject", name: operation.name });
  checkBounds(raw);
  // Assistants write null for a field that they mean to leave out, and clients send a request ID with every call.
  const ignored = ([key, value]: [string, unknown]): boolean =>
    value === null || value === undefined || (key === "requestId" && operation.kind === "query");
  const given = Object.fromEntries(Object.entries(raw).filter((entry) => !ignored(entry)));
  const { requestId: _requestId, householdId: _householdId, ...meant } = given;
  const parsed = operation.inputSchema.safeParse(given);
  if (!parsed.success) throw refused({ why: "invalidFields", issues: parsed.error.issues });
  return {
    fields: parsed.data as Plain,
    hash: () =>
      createHash("sha256")
        .update(JSON.stringify(canonical(meant)))
        .digest("base64url")
        .slice(0, 22),
  };
}

function isPlain(value: unknown): value is Plain {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Comes before the schema, which would otherwise describe every fault of a million entries. */
function checkBounds(input: Plain): void {
  let values = 0;
  function check(value: unknown, depth: number, field: string): void {
    if (depth > MOST_DEPTH) throw refused({ why: "tooDeep", most: MOST_DEPTH });
    if (++values > MOST_VALUES) throw refused({ why: "tooManyValues", most: MOST_VALUES });
    // Half a surrogate pair cannot be stored as UTF-8, and would read back as other text.
    if (typeof value === "string" && /\p{Surrogate}/u.test(value)) throw refused({ why: "notUnicode" });
    if (typeof value !== "object" || value === null) return;
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    if ((keys ?? (value as unknown[])).length > MOST_ENTRIES) {
      throw refused({ why: "tooManyEntries", most: MOST_ENTRIES, field });
    }
    if (keys) for (const key of keys) check((value as Plain)[key], depth + 1, key);
    else for (const entry of value as unknown[]) check(entry, depth + 1, field);
  }
  check(input, 0, "one object");
}

function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (!isPlain(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, canonical(value[key])]));
}
