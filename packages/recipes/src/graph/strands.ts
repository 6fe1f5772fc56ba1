import type { FoodMention } from "./mentions.ts";
import { COMES_FROM, type FoodKind } from "./tables/foods.ts";
import type { VesselKind } from "./tables/vessels.ts";

/** One bowl, pan or place on the worktop. Its kind is unknown until the author names it. */
export interface Spot {
  kind?: VesselKind;
}

/** Food that is worked on together, from its first ingredient until it goes into something else. */
export interface Strand {
  /** The index of the last action on it. */
  last: number;
  spot: Spot;
  kinds: Set<FoodKind>;
  /** How many foods went into it, staples apart. */
  size: number;
  /** Only washed, cut or measured so far. */
  loose: boolean;
  cooked: boolean;
  /** Where it was left, for "take it out of the oven" and "drain" to find it again. */
  left?: "oven" | "cold" | "water" | "drained" | undefined;
  /** The strand that the cook turned from at "meanwhile". */
  beside?: Strand | undefined;
  into?: Strand;
}

/** Everything that the recipe has begun so far. */
export interface Worktop {
  /** Strands that have gone into no other, the latest first. */
  open: Strand[];
  holders: Map<string, Strand>;
  /** The verbs so far. */
  done: Set<string>;
  /** The recipe has an ingredient list, so what an action takes from it is known. */
  hasList: boolean;
  vessels: Map<VesselKind, { spot: Spot; strand: Strand }>;
}

/** Authors say "the pan" for a pot, and for a tin. */
const ALSO_CALLED: Partial<Record<VesselKind, VesselKind[]>> = {
  pan: ["pot", "tin"],
  pot: ["pan", "appliance"],
  bowl: ["blender"],
};

export function newStrand(): Strand {
  return { last: -1, spot: {}, kinds: new Set(), size: 0, loose: true, cooked: false };
}

/** What a strand has become. */
export function rootOf(strand: Strand): Strand {
  let root = strand;
  while (root.into) root = root.into;
  if (strand !== root) strand.into = root;
  return root;
}

export function pourInto(host: Strand, guest: Strand): void {
  guest.into = host;
  for (const kind of guest.kinds) host.kinds.add(kind);
  host.size += guest.size;
  host.loose &&= guest.loose;
  host.cooked ||= guest.cooked;
}

export function holderOf({ holders }: Worktop, { name, head, qualifier, kind }: FoodMention): Strand | undefined {
  // "The flour mixture" is wherever the flour is, but chicken stock is not where the chicken is.
  const byPart =
    qualifier && (kind === "made" || /^(water|liquid|fat)$/.test(head)) ? holders.get(qualifier) : undefined;
  const isBought = qualifier !== undefined && !/^(mix|mixture|batter|dough|filling)$/.test(head);
  const source = COMES_FROM.get(name)?.find((each) => holders.has(each));
  const strand = holders.get(name) ?? byPart ?? (isBought ? undefined : holders.get(head)) ?? holders.get(source ?? "");
  return strand && rootOf(strand);
}

export function vesselCalled({ vessels }: Worktop, kind: VesselKind): { spot: Spot; strand: Strand } | undefined {
  const found = [kind, ...(ALSO_CALLED[kind] ?? [])].map((each) => vessels.get(each)).find(Boolean);
  return found && { spot: found.spot, strand: rootOf(found.strand) };
}

export function isStovePan({ kind }: Spot): boolean {
  return kind === "pan" || kind === "pot";
}

/** A pan that holds no more than its oil or water. */
export function isWaiting({ spot, size, kinds, cooked, loose }: Strand): boolean {
  const hasOnlyFat = size === 0 || (size === 1 && kinds.has("dairy"));
  return (
    hasOnlyFat &&
    !loose &&
    (isStovePan(spot) || spot.kind === "appliance" || (!spot.kind && !cooked && kinds.has("staple")))
  );
}
