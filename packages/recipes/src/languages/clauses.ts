import type { Timing } from "../graph/duration.ts";
import { bracketed } from "../graph/sentences.ts";
import { type Temperatures, temperaturesIn, timingIn } from "./figures.ts";
import type { Language, Sense } from "./language.ts";
import { isVerb, type Sentence } from "./sentences.ts";

/** A part of a sentence that asks for one thing. */
export interface Clause extends Temperatures {
  paragraph: number;
  sentence: Sentence;
  /** Where it stands in its paragraph. */
  from: number;
  to: number;
  /** Past the "and" that joins it to the clause before. */
  opensAt: number;
  senses: Sense[];
  timing: Timing;
  /** It speaks of the last minutes of a wait. */
  isWithinWait: boolean;
}

/** Tokens from `start` up to `end`. */
type Span = { start: number; end: number };

function sensesIn({ senses }: Sentence, { start, end }: Span): Sense[] {
  return senses.filter(({ at }) => at >= start && at < end).map(({ meaning }) => meaning);
}

/** Cut at every comma and "and" but those inside a time: "entre 5 et 10 minutes", "1 hora y 20 minutos". */
function piecesOf({ tokens, senses, gloss }: Sentence): Span[] {
  const inside = bracketed(tokens.map(({ word }) => word));
  const joints = new Set(senses.filter(({ meaning }) => meaning === "and").map(({ at }) => at));
  const starts = tokens.flatMap((_, at) => {
    const isInTime = /^(\d|hours)/.test(gloss[at - 1] ?? "") && /^(\d|$)/.test(gloss[at + 1] ?? "_");
    const followsMark = /^[,;]$/.test(tokens[at - 1]?.word ?? "") && !inside[at];
    return at === 0 || followsMark || (joints.has(at) && !joints.has(at - 1) && !isInTime) ? [at] : [];
  });
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? tokens.length }));
}

/** A piece without a verb goes with the verb before it, or with the next where verbs come last. */
function spansOf(sentence: Sentence, { verbLast }: Language): Span[] {
  const isTimed = ({ start, end }: Span): boolean => !!timingIn(sentence.gloss.slice(start, end)).seconds;
  const pieces = piecesOf(sentence);
  const lastVerb = pieces.findLastIndex((piece) => sensesIn(sentence, piece).some(isVerb));
  const spans: Span[] = [];
  let awaitsVerb = false;
  pieces.forEach((piece, at) => {
    const last = spans.at(-1);
    const senses = sensesIn(sentence, piece);
    const hasVerb = senses.some(isVerb);
    const looksBack = !hasVerb && (senses[0] === "until" || at > lastVerb || (!verbLast && !senses.includes("when")));
    // Preheating makes no step, so words that may ask for something else must not go with it.
    const staysApart =
      !last ||
      (isTimed(piece) && isTimed(last)) ||
      (sensesIn(sentence, last).includes("preheat") &&
        !senses.some((sense) => sense === "fan" || sense === "conventional") &&
        !sentence.gloss.slice(piece.start, piece.end).some((word) => /^(°|degrees|thermostat)$/.test(word))) ||
      (senses.includes("preheat") && last.end - last.start > 3);
    const joins = !staysApart && (awaitsVerb || looksBack);
    if (last && joins) last.end = piece.end;
    else spans.push({ ...piece });
    awaitsVerb = !hasVerb && (!joins || awaitsVerb);
  });
  return spans;
}

export function clausesOf(sentence: Sentence, paragraph: number, language: Language): Clause[] {
  return spansOf(sentence, language).map((span) => {
    const senses = sensesIn(sentence, span);
    const gloss = sentence.gloss.slice(span.start, span.end);
    const core = sentence.senses.find(({ meaning, at }) => meaning === "core" && at < span.end);
    const fan = senses.includes("fan") && !senses.includes("conventional");
    const isJoined =
      span.start > 0 &&
      span.end - span.start > 1 &&
      sensesIn(sentence, { ...span, end: span.start + 1 }).includes("and");
    return {
      paragraph,
      sentence,
      from: sentence.tokens[span.start]?.from ?? 0,
      opensAt: sentence.tokens[span.start + (isJoined ? 1 : 0)]?.from ?? 0,
      to: sentence.tokens[span.end - 1]?.to ?? 0,
      senses,
      timing: timingIn(gloss),
      isWithinWait: gloss.some((word, at) => word === "last" && gloss.slice(at, at + 4).includes("minutes")),
      ...temperaturesIn(gloss, core && Math.max(0, core.at - span.start), fan),
    };
  });
}
