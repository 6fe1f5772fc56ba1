import type { Heat } from "../recipe.ts";
import type { Clause } from "./clauses.ts";
import { HANDWORK, type Handwork, type Sense, WAITS, type Wait, type WaitName } from "./language.ts";
import { isVerb } from "./sentences.ts";
import { applianceAt, isInOven, likelyPlace, placeIn, type Source, type Stove, WAIT_SECONDS } from "./stove.ts";

/** What a clause asks of the cook and the kitchen. */
export interface Job {
  clause: Clause;
  seconds: number;
  stated: boolean;
  /** False for handwork. */
  waits: boolean;
  verb?: WaitName;
  heat?: Heat;
  place?: Source;
  /** Nothing in the sentence says where. */
  placeGuessed?: boolean;
  /** The oven's setting, if the method has given one by now. */
  dial?: number;
}

const UNREAD_SECONDS = 60;
const BRIEF_SECONDS = 90;
const AWAY_FROM_THE_PAN: readonly Sense[] = ["bowl", "ovenware", "oven", "takeOff", "drain", "serve", "meanwhile"];
/** Longer than this, what "boils" is left to simmer. */
const LONGEST_BOIL_SECONDS = 1200;

/** Of several verbs, the one that says most. */
function waitIn({ senses }: Clause): WaitName | undefined {
  const verbs = senses.filter((sense): sense is WaitName => sense in WAITS);
  return (
    (["freeze", "chill", "fry", "simmer"] as const).find((verb) => verbs.includes(verb)) ??
    verbs.find((verb) => verb !== "cook") ??
    verbs[0]
  );
}

function secondsStated({ timing, senses }: Clause): number | undefined {
  return timing.secondsPerKg
    ? (timing.seconds ?? 0)
    : timing.seconds && timing.seconds * (senses.includes("perSide") ? 2 : 1);
}

function handworkOf(clause: Clause, previous: Job | undefined): Job {
  const verbs = clause.senses.filter((sense): sense is Handwork => sense in HANDWORK);
  const stated = clause.timing.seconds;
  const usual = Math.max(0, ...verbs.map((verb) => HANDWORK[verb])) || UNREAD_SECONDS;
  const isSameFood = previous?.clause.sentence === clause.sentence && !previous.waits && !verbs.includes("knead");
  const job = {
    clause,
    seconds: stated ?? (isSameFood ? Math.ceil(usual / 2) : usual),
    stated: !!stated,
    waits: false,
  };
  return previous && joinsPan(clause, previous) ? { ...job, heat: "simmer", place: "hob", placeGuessed: true } : job;
}

/** "Fry the onion. Add the rice.": the pan is still on. */
function joinsPan({ senses }: Clause, { place, waits, heat, verb }: Job): boolean {
  const isUnderWay = place === "hob" && (!waits || heat === "fry" || verb === "boilUp" || verb === undefined);
  return (
    isUnderWay &&
    senses.some((sense) => sense === "add" || sense === "mix") &&
    !senses.some((sense) => AWAY_FROM_THE_PAN.includes(sense))
  );
}

function heatedJob(clause: Clause, verb: WaitName | undefined, stove: Stove): Job {
  const named = placeIn(clause.senses);
  const inSentence = clause.sentence.senses.some(({ meaning }) => placeIn([meaning]) === stove.place);
  const { heat = "simmer", usualMinutes, place: own }: Wait = WAITS[verb ?? "cook"];
  const isAppliancePan = named === "hob" && stove.isOn && /cooker/.test(stove.place ?? "");
  const likely = (isAppliancePan ? stove.place : named) ?? (inSentence && !own ? stove.place : undefined);
  const found = likely ?? likelyPlace(clause, verb, stove);
  const place = found === "oven" && verb === "grill" && !clause.celsius ? "ovenGrill" : found;
  const appliance = applianceAt(place);
  const isFrying = place === "hob" && (heat === "bake" || heat === "grill");
  const placeHeat = place === "oven" ? "bake" : place === "microwave" ? place : isFrying ? "fry" : undefined;
  const opensLid = /cooker/.test(place ?? "") && (heat === "fry" || verb === "warm");
  const usual =
    place === "microwave" || isFrying || (place === "hob" && !verb)
      ? WAITS.fry.usualMinutes * 60
      : place === "oven" && !own
        ? WAITS.bake.usualMinutes * 60
        : ((opensLid ? undefined : appliance?.usualSeconds) ?? usualMinutes * 60);
  const stated = secondsStated(clause);
  return {
    clause,
    verb,
    seconds: stated ?? (clause.senses.includes("briefly") ? BRIEF_SECONDS : usual),
    stated: stated !== undefined,
    waits: true,
    heat: opensLid
      ? "fry"
      : (placeHeat ?? appliance?.heat ?? (heat === "boil" && (stated ?? 0) > LONGEST_BOIL_SECONDS ? "simmer" : heat)),
    place,
    placeGuessed: !likely && !own && !(stove.isOn && stove.place === place) && place !== "machine" && !clause.celsius,
  };
}

function jobOf(clause: Clause, stove: Stove, previous: Job | undefined): Job {
  const { senses, celsius } = clause;
  const verb = waitIn(clause);
  const stated = secondsStated(clause);
  const named = placeIn(senses);
  const namesHeat = named !== undefined && (named !== "hob" || senses.includes("hob"));
  const waiting = { clause, verb, seconds: stated ?? 0, stated: stated !== undefined, waits: true };
  // "Cook uncovered for the last ten minutes" is a part of the wait before it.
  if (stated === undefined && clause.isWithinWait) return handworkOf(clause, previous);
  if (verb && (WAITS[verb] as Wait).heat) return heatedJob(clause, verb, stove);
  const isTakenOff = senses.includes("takeOff") || senses.includes("drain");
  if (verb) {
    const staysHot = verb === "steep" && !isTakenOff;
    if (staysHot && namesHeat) return heatedJob(clause, undefined, stove);
    if (stated === undefined && senses.includes("briefly")) return handworkOf(clause, previous);
    const seconds = stated ?? WAITS[verb].usualMinutes * 60;
    return { ...waiting, seconds, ...(staysHot && stove.isOn ? { heat: "unknown" } : {}) };
  }
  if (isTakenOff) return stated && stated >= WAIT_SECONDS ? waiting : handworkOf(clause, previous);
  const isHandwork = senses.some((sense) => sense === "knead" || sense === "cut" || sense === "mix");
  if (stated === undefined) {
    const goesIn =
      namesHeat &&
      (senses.includes("add") || senses.includes("leave")) &&
      (named === "oven" || (named === "hob" && !stove.isOn));
    return goesIn ? heatedJob(clause, undefined, stove) : handworkOf(clause, previous);
  }
  if (namesHeat || celsius || (stove.hasMachine && senses.includes("machine") && !isHandwork && stated >= 120)) {
    return heatedJob(clause, undefined, stove);
  }
  // "Let it rise. That takes an hour."
  if (previous?.waits && !previous.stated && !isHandwork) {
    return { ...previous, ...waiting, verb: previous.verb };
  }
  if ((stove.isOn || (named && stated >= WAIT_SECONDS)) && !senses.includes("knead") && !stove.hasMachine) {
    const job = heatedJob(clause, undefined, stove);
    return previous?.place === job.place && previous?.heat === "fry" ? { ...job, heat: "fry" } : job;
  }
  if (senses.includes("leave") && previous?.clause.senses.includes("takeOff")) return waiting;
  const isLong = stated >= (senses.includes("leave") ? WAIT_SECONDS / 2 : WAIT_SECONDS) || !!clause.timing.secondsPerKg;
  return isLong && (!isHandwork || stated > 2 * WAIT_SECONDS)
    ? { ...waiting, heat: "unknown" }
    : handworkOf(clause, previous);
}

/** Preheating is no step of a recipe: the timeline says when to set the oven. */
function onlyPreheats({ senses, timing, celsius }: Clause): boolean {
  const place = placeIn(senses);
  if (senses.includes("preheat")) return place !== "hob" && !senses.includes("bake");
  const verbs = senses.filter(isVerb);
  if (timing.seconds || !place || place === "hob" || place === "microwave") return false;
  if (verbs.length === 0) return !!celsius && !senses.includes("oven");
  return verbs.every((verb) => verb === "warm") && (!!celsius || place !== "oven");
}

/** An untimed wait is only the start of the timed one that follows it: "Put it in the oven. Bake for an hour." */
function leadsInto(earlier: Job, later: Job): boolean {
  if (!earlier.waits || earlier.stated || !later.waits || earlier.place !== later.place) return false;
  if (later.place !== "hob" && later.place !== undefined) return later.stated || earlier.verb === undefined;
  const isRestated = earlier.clause.sentence === later.clause.sentence && earlier.heat === later.heat && !!later.heat;
  if (isRestated || (earlier.heat && earlier.verb === undefined)) return true;
  return earlier.verb === "warm" || (later.stated && (earlier.verb === later.verb || later.verb === undefined));
}

export function jobsOf(clauses: readonly Clause[], hasMachine: boolean): Job[] {
  const stove: Stove = { isOn: false, hasMachine };
  const jobs: Job[] = [];
  let lastWait = -1;
  for (const clause of clauses) {
    const { senses, celsius } = clause;
    const named = placeIn(senses);
    if (onlyPreheats(clause)) {
      if (named && !isInOven(named)) stove.place = named;
      else stove.dial = celsius ?? stove.dial;
      if (named === "ovenGrill" && !celsius) stove.place = named;
      continue;
    }
    if (senses.includes("meanwhile")) Object.assign(stove, { isOn: false, place: undefined });
    stove.isOnTray = senses.includes("ovenware") || !!jobs.at(-1)?.clause.senses.includes("ovenware");
    const previous = jobs.at(-1);
    const job = jobOf(clause, stove, previous);
    const place = job.place === "machine" ? undefined : (job.place ?? named);
    if (celsius && (isInOven(place) || (!place && celsius >= 100 && stove.place === "oven"))) stove.dial = celsius;
    const start = !job.heat && jobs[lastWait]?.clause.paragraph === clause.paragraph ? lastWait : jobs.length - 1;
    const earlier = jobs[start];
    if (earlier && (earlier === previous || earlier.verb === job.verb) && leadsInto(earlier, job)) {
      jobs[start] = { ...earlier, waits: false, seconds: HANDWORK.add };
    }
    if (job.waits) lastWait = jobs.length;
    jobs.push({ ...job, dial: stove.dial });

    // Something is warmed on the side, and the dish is still in the oven.
    if (job.verb === "warm" && stove.place === "oven" && stove.isOn && !named) continue;
    const isOff = senses.some(
      (sense) => sense === "takeOff" || sense === "drain" || sense === "serve" || sense === "bowl",
    );
    const next = place ?? (senses.includes("ovenware") && !applianceAt(stove.place) ? "oven" : stove.place);
    const isAppliancePan = next === "hob" && !job.place && /cooker/.test(stove.place ?? "");
    stove.isOn = job.place
      ? true
      : !isOff && !job.waits && ((stove.isOn && next === stove.place) || senses.includes("hob"));
    if (!isAppliancePan)
      stove.place = isOff && !job.place && next !== "oven" && !senses.includes("bowl") ? undefined : next;
  }
  return jobs;
}
