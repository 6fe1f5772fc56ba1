import type { Clause } from "./clauses.ts";
import type { OwnFoods } from "./own-foods.ts";
import { COMPOUND_HEADS, FOODS, type FoodKind, TOOLS } from "./tables/foods.ts";
import { VERBS } from "./tables/verbs.ts";
import { VESSELS, type VesselKind } from "./tables/vessels.ts";
import { DETERMINERS, numberOf, setOf, singular } from "./words.ts";

/** Where a noun stands: "[In a bowl,] pour [the milk] [over the oats] [with the salt] [until it is a paste]". */
export type Role = "before" | "object" | "target" | "source" | "with" | "result";

export interface FoodMention {
  /** `onion`, or with what qualifies it, `chicken stock`. */
  name: string;
  head: string;
  qualifier?: string;
  kind: FoodKind;
  role: Role;
  at: number;
  /** "The melted butter": something was done to it before. */
  worked: boolean;
  /** "The remaining butter", "2 cups of milk": it comes from the packet. */
  measured: boolean;
}

export interface VesselMention {
  kind: VesselKind;
  role: Role;
  /** "A bowl" is new and "the same pan" is not; "the pan" may be either. */
  age: "new" | "known" | "same" | "prepared";
}

const TARGET_WORDS = setOf("to into onto over on in inside among between across through under around atop from");
const RESULT_WORDS = setOf("until so before for while");
const WORKED = setOf("hot warm cool cold boiling simmering beaten reserved risen");
const MEASURES = setOf(
  "remaining more extra additional some another cup cups tablespoon tablespoons tbsp tsp teaspoon teaspoons pinch little splash g ml",
);
const SHAPES = setOf("ball bar roll loaf patty shell base mix wash rub dip mash crumble puree skewer");

export function rolesOf({ words, verbAt, verb }: Pick<Clause, "words" | "verbAt" | "verb">): Role[] {
  let role: Role = "object";
  // "Cut the leeks into rings and the carrots into sticks."
  const cutInto = verb?.kind === "prep" && !words.some((word) => RESULT_WORDS.has(word));
  return words.map((word, at) => {
    if (verb && at <= verbAt) return "before";
    const particle =
      at === verbAt + 1 && verb?.kind !== "dress" && (word === "in" || word === "through" || word === "on");
    const isAmount = numberOf(words[at - 1]) !== null || (word === "around" && numberOf(words[at + 1]) !== null);
    const intoVessel = /^(a|an)$/.test(words[at + 1] ?? "");
    if (RESULT_WORDS.has(word) || (word === "to" && VERBS.has(words[at + 1] ?? "") && !FOODS.has(words[at + 1] ?? "")))
      role = "result";
    else if (word === "into" && (verb?.kind === "prep" || verb?.kind === "shape") && words[at + 1] !== "the")
      role = "result";
    else if (word === "and" && words[at + 1] === "the" && cutInto) role = "object";
    else if (word === "from" || (word === "of" && words[at - 1] === "out")) role = "source";
    else if (word === "with" || word === "using") role = "with";
    else if (TARGET_WORDS.has(word) && (!particle || intoVessel) && !isAmount) role = "target";
    return role;
  });
}

/** The few words before a noun, back to the start of its phrase. */
function qualifiersBefore(words: readonly string[], at: number, reach: number): string[] {
  const found: string[] = [];
  for (let back = at - 1; back >= Math.max(0, at - reach); back--) {
    const word = words[back] ?? "";
    if (TARGET_WORDS.has(word) || word === "with" || (reach < 6 && (word === "," || word === "and"))) break;
    found.push(word);
    if (DETERMINERS.has(word) && words[back - 1] !== "of") break;
  }
  return found;
}

export function foodsIn(clause: Pick<Clause, "words" | "verbAt" | "verb">, ownFoods: OwnFoods): FoodMention[] {
  const { words, verb, verbAt } = clause;
  const roles = rolesOf(clause);

  const kindAt = (at: number): FoodKind | undefined => {
    const word = words[at] ?? "";
    if (verb && at === verbAt) return undefined;
    if (
      /^(dry|wet)$/.test(word) &&
      /^(ingredient|mix|[.,]$|and$|until$|ones$)/.test(words[at + 1] ?? ".") &&
      roles[at] !== "result"
    ) {
      return words[at - 1] === "the" || words[at + 1]?.startsWith("i")
        ? word === "dry"
          ? "dry"
          : "liquid"
        : undefined;
    }
    if (word === "peppers" || (word === "pepper" && /^(bell|green|sweet|yellow)$/.test(words[at - 1] ?? "")))
      return "vegetable";
    const noun = word === "greens" ? word : singular(word);
    return ownFoods.get(noun) ?? FOODS.get(noun);
  };
  const mentions: FoodMention[] = [];
  for (let at = 0; at < words.length; at++) {
    let kind = kindAt(at);
    const next = singular(words[at + 1] ?? "");
    // A cake tin holds no cake yet, but the pasta pot holds the pasta.
    if (!kind || TOOLS.has(next) || (VESSELS.has(next) && (kind === "made" || words[at - 1] === "a"))) continue;
    const before = qualifiersBefore(words, at, 4);
    let head = singular(words[at] ?? "");
    let qualifier = words[at - 1] === "baking" ? "baking" : undefined;
    const start = at;
    while (
      COMPOUND_HEADS.has(singular(words[at + 1] ?? "")) &&
      at - start < 3 &&
      (kind !== "staple" || /^m/.test(next))
    ) {
      [qualifier, head] = [head, singular(words[++at] ?? "")];
      kind = kindAt(at) ?? kind;
    }
    if (
      kind === "made" &&
      SHAPES.has(head) &&
      !qualifier &&
      !before.some((word) => DETERMINERS.has(word)) &&
      words[at] === head
    )
      continue;
    mentions.push({
      name: qualifier ? `${qualifier} ${head}` : head,
      head,
      ...(qualifier ? { qualifier } : {}),
      kind: qualifier === "baking" ? "dry" : kind,
      role: roles[start] ?? "object",
      at: start,
      worked: before.some(
        (word) => WORKED.has(word) || (/^\p{L}{3,}ed$/u.test(word) && !/salted|dried|granulated|powdered/.test(word)),
      ),
      measured: before.some((word) => MEASURES.has(word) || numberOf(word) !== null),
    });
  }
  return mentions;
}

function ageOf(before: readonly string[], after: string): VesselMention["age"] {
  if (before.includes("same")) return "same";
  if (before.some((word) => /^(a|an|another|separate|second|clean|different|new)$/.test(word))) return "new";
  if (before.some((word) => /^(prepared|greased|lined|buttered|oiled)$/.test(word))) return "prepared";
  if (/^of (a|an|your)\b/.test(after)) return "new";
  return !before.includes("the") && before.some((word) => /^(large|medium|small|big)$/.test(word)) ? "new" : "known";
}

export function vesselsIn(clause: Clause): VesselMention[] {
  const { words, verb, verbAt } = clause;
  const roles = rolesOf(clause);
  const mentions: VesselMention[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = singular(words[at] ?? "");
    const pair = VESSELS.get(`${word} ${singular(words[at + 1] ?? "")}`);
    const kind = pair ?? VESSELS.get(word);
    if (!kind || (verb && at === verbAt) || /^(fry|sear|-)$/.test(words[at + 1] ?? "")) continue;
    if (word === "sheet" && !pair && words[at + 1] === "of") continue;
    const before = qualifiersBefore(words, at, 12);
    const role = roles[at] ?? "object";
    if (pair) at++;
    const isTin =
      kind === "pan" && (verb?.kind === "line" || before.some((each) => /^(x|×|prepared|greased|lined)$/.test(each)));
    const isTool = word === "mixer" && (role === "with" || before.some((each) => /^(hand|electric|using)$/.test(each)));
    const isStick = word === "blender" && before.some((each) => /^(immersion|stick|hand|pastry)$/.test(each));
    if (isTool || isStick) continue;
    const isBowl = word === "dish" && before.some((each) => /^(shallow|small)$/.test(each));
    mentions.push({
      kind: isTin ? "tin" : isBowl ? "bowl" : kind,
      role,
      age: ageOf(before, words.slice(at + 1, at + 3).join(" ")),
    });
  }
  return mentions;
}
