import type { jsonSchemas } from "@potwatch/service";

type Schema = ReturnType<typeof jsonSchemas>["input"]["properties"][string];

/** A schema as a flat list: for each path, its traits, such as `required`, `string`, `="served"` or `maxLength:200`. */
export type Shape = Record<string, string[]>;

const LOWER = ["minimum", "exclusiveMinimum", "minLength", "minItems"] as const;
const UPPER = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"] as const;

function branchesOf(schema: unknown): Schema[] {
  if (typeof schema !== "object" || schema === null) return [];
  const { anyOf, oneOf } = schema as Schema;
  return (anyOf ?? oneOf)?.flatMap(branchesOf) ?? [schema as Schema];
}

/** The choices of a union are merged, so that adding or reordering them changes nothing that was there. */
export function shapeOf(schema: object): Shape {
  const shape: Shape = {};
  function add(path: string, branches: Schema[], required: boolean): void {
    if (branches.length === 0) return;
    const kinds = branches.flatMap((each) => {
      const values = each.enum ?? (each.const === undefined ? undefined : [each.const]);
      return values?.map((value) => `=${JSON.stringify(value)}`) ?? each.type ?? "any";
    });
    const bounds = [...LOWER, ...UPPER].flatMap((name) => {
      const limits = branches.flatMap((each) => (typeof each[name] === "number" ? [each[name]] : []));
      const loosest = (LOWER as readonly string[]).includes(name) ? Math.min : Math.max;
      return limits.length > 0 ? [`${name}:${loosest(...limits)}`] : [];
    });
    shape[path] = [...(required ? ["required"] : []), ...new Set(kinds), ...bounds];
    const objects = branches.filter((each) => each.properties);
    for (const field of new Set(objects.flatMap((each) => Object.keys(each.properties ?? {})))) {
      const inEvery = objects.every((each) => each.required?.includes(field));
      add(
        `${path}.${field}`,
        objects.flatMap((each) => branchesOf(each.properties?.[field])),
        inEvery,
      );
    }
    add(
      `${path}.[]`,
      branches.flatMap((each) => branchesOf(each.items)),
      false,
    );
    add(
      `${path}.*`,
      branches.flatMap((each) => branchesOf(each.additionalProperties)),
      false,
    );
  }
  add("", branchesOf(schema), false);
  return shape;
}

const isBound = (trait: string): boolean => /^\w+:/.test(trait);
const kindsIn = (traits: string[]): string[] => traits.filter((trait) => trait !== "required" && !isBound(trait));

function covers(kinds: string[], kind: string): boolean {
  const wider = kind === "integer" ? "number" : kind.startsWith("=") ? typeof JSON.parse(kind.slice(1)) : kind;
  return [kind, wider, "any"].some((each) => kinds.includes(each));
}

/** For what Potwatch is given, an input or a stored event: whatever fitted must still fit, and still be read. */
export function refusedNow(was: Shape, is: Shape): string[] {
  const added = Object.entries(is).flatMap(([path, traits]) => {
    const isInOldObject = was[path.slice(0, path.lastIndexOf("."))] !== undefined;
    const isNewlyRequired = traits.includes("required") && !was[path]?.includes("required");
    return isInOldObject && isNewlyRequired ? [`${path} is now required`] : [];
  });
  const changed = Object.entries(was).flatMap(([path, traits]) => {
    const now = is[path];
    if (!now) return [`${path} is gone`];
    const lost = kindsIn(traits).filter((kind) => !covers(kindsIn(now), kind));
    const tightened = now.filter(isBound).filter((bound) => {
      const [name, limit] = bound.split(":");
      const old = traits.find((trait) => trait.startsWith(`${name}:`))?.split(":")[1];
      return old === undefined || (/min/i.test(name ?? "") ? Number(limit) > Number(old) : Number(limit) < Number(old));
    });
    return [
      ...lost.map((kind) => `${path} no longer takes ${kind}`),
      ...tightened.map((bound) => `${path} now has ${bound}`),
    ];
  });
  return [...added, ...changed];
}

/** For what Potwatch answers: whatever could be relied on still can. A new word among known words is allowed. */
export function withheldNow(was: Shape, is: Shape): string[] {
  return Object.entries(was).flatMap(([path, traits]) => {
    const now = is[path];
    if (!now) return [`${path} is gone`];
    const [old, current] = [kindsIn(traits), kindsIn(now)];
    const isWord = (kind: string): boolean => kind.startsWith('="');
    return [
      ...(traits.includes("required") && !now.includes("required") ? [`${path} may now be missing`] : []),
      ...old
        .filter((kind) => isWord(kind) && !covers(current, kind))
        .map((word) => `${path} is never ${word.slice(1)}`),
      ...current
        .filter((kind) => !covers(old, kind) && !(isWord(kind) && old.some(isWord)))
        .map((kind) => `${path} may now be ${kind}`),
    ];
  });
}
