import type { OvenHeat, SessionEvent, StoredKitchen } from "@potwatch/events";
import { APPLIANCES, applianceCalled, equipmentFor } from "@potwatch/recipes";
import { countIn, equipmentIn } from "../forecast/lacks.ts";
import { ovensAt } from "../forecast/ovens.ts";
import { isSame, type Session } from "../session.ts";
import { stepsOf } from "../steps.ts";
import { type Instant, iso, MINUTE_SECONDS, plus } from "../time.ts";
import { refused } from "./refused.ts";

const USUAL_SHELVES = 2;

/** Whatever is left out stays as it is. */
export interface KitchenRequest {
  cooks?: number;
  cookNames?: string[];
  equipment?: Record<string, number>;
  /** `celsius` is the oven's heat right now; null is cold. */
  ovens?: number | { shelves?: number; celsius?: number | null }[];
  ovenChangeSeconds?: number;
}

/** "Burners" and "Hob" are the burner that recipes ask for. */
function equipmentName(kitchen: StoredKitchen, said: string): string {
  if (Object.hasOwn(kitchen.equipment, said)) return said;
  const name = said.trim().toLowerCase();
  if (/^(?:burner|hob|ring)s?$/.test(name)) return "burner";
  const own = ["oven", "cook", ...Object.keys(kitchen.equipment)].find((each) => [each, `${each}s`].includes(name));
  return own ?? applianceCalled(name)?.name ?? said;
}

export function kitchenWith(kitchen: StoredKitchen, request: KitchenRequest): StoredKitchen {
  const named = Object.entries(request.equipment ?? {}).map(([name, count]) => [equipmentName(kitchen, name), count]);
  const { oven: ovenCount, cook: cookCount, ...equipment }: Record<string, number> = Object.fromEntries(named);
  const names = request.cookNames ?? kitchen.cookNames;
  const cooks = request.cooks ?? cookCount ?? Math.max(kitchen.cooks, request.cookNames?.length ?? 0);
  if (cooks < 1) throw refused({ why: "noCooks" });
  if (request.cookNames && names.length > cooks) {
    throw refused({ why: "moreNamesThanCooks", names: names.length, cooks });
  }
  if (new Set(names.map((name) => name.toLowerCase())).size < names.length) throw refused({ why: "sameCookNames" });
  const wished = request.ovens ?? ovenCount ?? kitchen.ovens;
  const ovens: { shelves?: number }[] = typeof wished === "number" ? Array(Math.min(wished, 8)).fill({}) : wished;
  return {
    cooks,
    cookNames: names.slice(0, cooks),
    equipment: { ...kitchen.equipment, ...equipment },
    ovens: ovens.map(({ shelves }, at) => ({ shelves: shelves ?? kitchen.ovens[at]?.shelves ?? USUAL_SHELVES })),
    ovenChangeSeconds: request.ovenChangeSeconds ?? kitchen.ovenChangeSeconds,
  };
}

export function statedHeats({ ovens }: KitchenRequest, now: Instant): OvenHeat[] {
  if (!Array.isArray(ovens)) return [];
  return ovens.flatMap(({ celsius }, oven) => (celsius === undefined ? [] : [{ oven, celsius, readyAt: iso(now) }]));
}

/** Word of one appliance neither takes away another that this dinner counts on, nor brings one that was lacking. */
function withOtherAppliances(session: Session, kitchen: StoredKitchen, request: KitchenRequest): StoredKitchen {
  const named = Object.keys(request.equipment ?? {}).map(applianceCalled);
  const needed = stepsOf(session).flatMap(({ step }) => equipmentFor(step).map(applianceCalled));
  const kept = APPLIANCES.flatMap((appliance) => {
    const had = countIn(session.kitchen, appliance.name);
    const matters = !named.includes(appliance) && (had === 0 || needed.includes(appliance));
    return matters && had !== countIn(kitchen, appliance.name) ? [[appliance.name, had]] : [];
  });
  return { ...kitchen, equipment: { ...kitchen.equipment, ...Object.fromEntries(kept) } };
}

export function changeKitchen(session: Session, request: KitchenRequest, now: Instant): SessionEvent[] {
  const was = session.kitchen;
  const kitchen = withOtherAppliances(session, kitchenWith(was, request), request);
  const present = ovensAt(session, now);
  const stated = statedHeats(request, now).filter(
    ({ oven, celsius }) => celsius !== (present[oven]?.celsius ?? null) || present[oven]?.readyAt !== undefined,
  );
  // An oven that is lost goes cold, and is so if it comes back.
  const lost = [...was.ovens.keys()].slice(kitchen.ovens.length);
  const ovens = [...stated, ...lost.map((oven) => ({ oven, celsius: null, readyAt: iso(now) }))];
  if (ovens.length === 0 && isSame(kitchen, was)) return [];
  return [{ type: "KitchenChanged", kitchen, was, ovens }];
}

/** The cook has just turned the dial, so the oven is on its way there. */
export function setOven(session: Session, oven: number, celsius: number | null, now: Instant): SessionEvent[] {
  const present = ovensAt(session, now)[oven];
  if (!present) throw refused({ why: "noSuchOven", oven, ovens: session.kitchen.ovens.length });
  if (present.celsius === celsius) return [];
  const readyAt = iso(plus(now, celsius === null ? 0 : session.kitchen.ovenChangeSeconds));
  return [{ type: "OvenSet", oven, celsius, readyAt }];
}

export interface BusyRequest {
  equipment: string;
  minutes: number;
  count?: number;
}

export function takeEquipment(
  session: Session,
  { minutes, count = 1, ...busy }: BusyRequest,
  now: Instant,
): SessionEvent[] {
  const { kitchen, taken } = session;
  const name = equipmentName(kitchen, busy.equipment);
  const isPartOfOven = applianceCalled(name)?.inOven && !stepsOf(session).some(({ step }) => step.uses.includes(name));
  const equipment = isPartOfOven ? "oven" : name;
  const owned = countIn(kitchen, equipment);
  if (owned === 0) {
    const names = ["oven", ...Object.keys(equipmentIn(session))].filter((name) => countIn(kitchen, name) > 0);
    throw refused({ why: "noSuchEquipment", said: busy.equipment, names });
  }
  if (minutes === 0 && !taken.some((each) => each.equipment === equipment && each.until > now)) return [];
  const until = iso(plus(now, minutes * MINUTE_SECONDS));
  return [{ type: "EquipmentTaken", equipment, count: Math.min(count, owned), until }];
}
