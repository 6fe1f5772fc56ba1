import { createHash } from "node:crypto";
import { Refusal } from "@potwatch/events";
import type { z } from "zod";
import type { Operation } from "./operation.ts";

const MOST_DEPTH = 16;
const MOST_ENTRIES = 5000;
const MOST_VALUES = 100_000;
const MOST_ISSUES = 4;

export type Issue = z.core.$ZodIssue;
type Plain = Record<string, unknown>;

export interface CheckedInput {
  fields: Plain & { householdId?: string; requestId?: string };
  /** Of what the caller sent, before defaults, so that it stays the same from one version to the next. */
  hash(): string;
}

export function checkInput(operation: Operation, raw: unknown = {}): CheckedInput {
  if (!isPlain(raw)) throw new Refusal("INVALID_INPUT", `Send the input of ${operation.name} as a JSON object.`);
  checkBounds(raw);
  // Assistants write null for a field that they mean to leave out, and clients send a request ID with every call.
  const ignored = ([key, value]: [string, unknown]): boolean =>
    value === null || value === undefined || (key === "requestId" && operation.kind === "query");
  const given = Object.fromEntries(Object.entries(raw).filter((entry) => !ignored(entry)));
  const { requestId: _requestId, householdId: _householdId, ...meant } = given;
  const parsed = operation.inputSchema.safeParse(given);
  if (!parsed.success) throw new InvalidInput(parsed.error.issues);
  return {
    fields: parsed.data as Plain,
    hash: () =>
      createHash("sha256")
        .update(JSON.stringify(canonical(meant)))
        .digest("base64url")
        .slice(0, 22),
  };
}

/** Its message gives a program the path of each fault. A page words the issues for a cook. */
export class InvalidInput extends Refusal {
  readonly issues: Issue[];

  constructor(issues: Issue[]) {
    super("INVALID_INPUT", describeIssues(issues));
    this.issues = issues;
  }
}

export function describeIssues(issues: Issue[]): string {
  const all = causesOf(issues).map(({ path, message }) => {
    const fault = message.replace(/^Invalid input: |\.$/g, "").slice(0, 300);
    return path.length > 0 ? `${path.join(".")}: ${fault}` : fault;
  });
  const more = all.length > MOST_ISSUES ? ` There are ${all.length - MOST_ISSUES} more faults.` : "";
  return `${all.slice(0, MOST_ISSUES).join("; ")}.${more}`;
}

/** Zod says only "Invalid input" of a union. The choice that came nearest to fitting names the real cause. */
export function causesOf(issues: Issue[], parent: PropertyKey[] = []): Issue[] {
  const misfits = (choice: Issue[]): number =>
    choice.reduce((sum, each) => sum + (each.path.length > 0 ? 1 : each.code === "invalid_type" ? 1e6 : 1e3), 0);
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    const [closest] = issue.code === "invalid_union" ? issue.errors.toSorted((a, b) => misfits(a) - misfits(b)) : [];
    return closest ? causesOf(closest, path) : { ...issue, path };
  });
}

function isPlain(value: unknown): value is Plain {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Comes before the schema, which would otherwise describe every fault of a million entries. */
function checkBounds(input: Plain): void {
  let values = 0;
  const refuse = (fault: string): never => {
    throw new Refusal("INVALID_INPUT", `The input ${fault}.`);
  };
  function check(value: unknown, depth: number, field: string): void {
    if (depth > MOST_DEPTH) refuse(`is nested more than ${MOST_DEPTH} levels deep`);
    if (++values > MOST_VALUES) refuse(`holds more than ${MOST_VALUES} values. Send less at a time`);
    // Half a surrogate pair cannot be stored as UTF-8, and would read back as other text.
    if (typeof value === "string" && /\p{Surrogate}/u.test(value)) refuse("holds text that is not valid Unicode");
    if (typeof value !== "object" || value === null) return;
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    if ((keys ?? (value as unknown[])).length > MOST_ENTRIES) {
      refuse(`has more than ${MOST_ENTRIES} entries in ${field.slice(0, 80)}. Send fewer at a time`);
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
