import { anyOf, either } from "./patterns.ts";

/** What is told of another time did not happen now. */
const OTHER_TIME = either(`
  later(?: on)?, tomorrow, yesterday, (?:last|next) (?:time|night|week|year), usually, always, normally, sometimes, used to,
  the other (?:day|night), 1 day, some day
`);

/** Words that make a sentence no news and no wish, unless a rule has a place for them. */
export const NOT_SO = anyOf(
  `not, never, nothing, none, no longer, no need, nowhere near, far from, hardly, ${OTHER_TIME}`,
);

/** A sentence that opens so is about what may be, or was. */
export const SUPPOSING = new RegExp(
  `^${either(`
    if, when, whenever, once, as soon as, after(?! all), before, until, unless, suppose, imagine, pretend, i wonder,
    i wish, (?:tell|ask) (?!me)\\w+, (?:last|next) (?:time|week|night), yesterday
  `)}\\b`,
);

/** Of a step, these say that it is still to come, or on its way, or only talked of. */
export const NOT_YET = anyOf(`
  almost, nearly, half, halfway, partly, mostly, barely, yet, soon, shortly, about (?:done|ready|finished), close to,
  if, whether, when, once, until, till, unless, before, after(?! all), first, next(?! step| thing| 1), at some point, in a (?:sec|second|bit|moment|while),
  in (?:about |a few )?\\d* ?(?:minutes?|hours?)(?! ago| now| already), being, said, thought, (?<!(?:ed|done) and )ready (?:to|for), getting (?:there|\\w+$),
  (?<!am |we are |^)(?:starting|beginning) to, should, would, might, ought, supposed, must, wish, hope, hopefully, wants?,
  (?:have|has|got|needs?|like|trying|try|remember|forgot|meant|waiting) (?:to|for), needs?, to be, part of, bit of, done for$,
  underdone, undercooked, raw, make sure, ^check(?! .*off| off), (?:i|we) (?:love|like|hate|prefer), smells?, favou?rite
`);

/** Beside a plain statement, these take it back or make it hearsay. */
export const SECOND_THOUGHT = anyOf(`
  no(?! (?!wait)\\w), not, never, wait, hang on, kidding, joking, think, guess, reckon, hope, suppose, maybe, might, perhaps, probably,
  apparently, hopefully, sure, unsure, said, says, if, when, once, unless, until, but, though, will (?:check|see), let me (?:check|see),
  nearly, almost, ish, sort of, kind of, or, ${OTHER_TIME}
`);
