import { createHash } from "node:crypto";
import { AREAS, kindOf, type Service } from "@potwatch/service";

/** By stream, then by field of its state: a digest of what that field held at every revision. */
export type Folds = Record<string, Record<string, string>>;

const KINDS = new Map(AREAS.flatMap(({ kinds }) => kinds.map((kind) => [kind.kind, kind])));

/** The order of keys means nothing, and the state that an undo returns to is known by its revision. */
function plainly(key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (key === "before" && "revision" in value) return value.revision;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function foldsIn({ log }: Service): Folds {
  const folds: Folds = {};
  for (const id of log.events.streams()) {
    const [kind, digests] = [KINDS.get(kindOf(id.stream)), {} as Folds[string]];
    for (let revision = log.events.head(id)?.revision ?? 0; kind && revision > 0; revision--) {
      for (const [field, value] of Object.entries(log.load(kind, id, revision).state ?? {})) {
        const text = JSON.stringify([digests[field], revision, value], plainly);
        digests[field] = createHash("sha256").update(text).digest("base64url").slice(0, 8);
      }
    }
    folds[`${id.household} ${id.stream}`] = digests;
  }
  return folds;
}
