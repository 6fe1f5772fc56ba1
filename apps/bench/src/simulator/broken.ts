/** The promises that are checked after every step. */
export type Rule =
  "stored once" | "replay" | "person" | "deadline" | "valid plan" | "allergy" | "left out" | "apart" | "answer";

export class BrokenRule extends Error {
  readonly rule: Rule;

  constructor(rule: Rule, what: string) {
    super(`${rule}: ${what}`);
    this.rule = rule;
  }
}

/** `what` says what went wrong, and is worked out only if something did. */
export function demand(holds: unknown, rule: Rule, what: () => string): asserts holds {
  if (!holds) throw new BrokenRule(rule, what());
}
