import { inFigures, withPlainLengths } from "./numbers.ts";
import { anyOf, either, without } from "./patterns.ts";

export interface Heard {
  /** As it was typed or transcribed. */
  said: string;
  /** In lower case and figures, spelled out, without punctuation or politeness. */
  text: string;
  /** The same with its commas, for lists. */
  listed: string;
  /** It asks something. "Could you set a timer?" does not. */
  isQuestion: boolean;
}

const SPELLED_OUT: [RegExp, string][] = [
  [/\b(?:can'?t|cannot)\b/g, "can not"],
  [/\bwon'?t\b/g, "will not"],
  [/\bain'?t\b/g, "is not"],
  [/\b(is|are|was|were|do|does|did|has|have|had|should|would|could|need|must)n'?t\b/g, "$1 not"],
  [/\bi'?m\b/g, "i am"],
  [/\b(i|we|they|you)'?ve\b/g, "$1 have"],
  [/\blet'?s\b/g, "let us"],
  [/\b(what|that|it|how|where|when|there|who)s\b/g, "$1 is"],
  [/'s\b/g, " is"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/'ll\b/g, " will"],
  [/'d\b/g, " would"],
  [/\bcan not be bothered\b/g, "not bother"],
  [/\b(?:taken care of|out of the way|done and dusted|done to a turn)\b/g, "done"],
  [/\bmade a start\b/g, "started"],
  [/\btins?(?= of)\b/g, "cans"],
  [/\bgood to go\b|\bhad (?:long enough|its (?:rest|time))\b|(?<=ing is )over\b/g, "done"],
  [/\b(?:go|going|gone|went) ahead and /g, ""],
  [/\bas we speak\b/g, "now"],
  [/\broasties\b/g, "roast potatoes"],
  [/\bgonna\b/g, "going to"],
  [/\bgotta\b/g, "have to"],
  [/\bwanna\b/g, "want to"],
  [/\bgimme\b/g, "give me"],
  [/\b([ap])\.m\b\.?/g, "$1m"],
  [/\+ ?(?=\d)/g, " plus "],
  // What a transcript makes of "two more" and "four more".
  [/\btoo? (?=more (?:min|people|guests))/g, "two "],
  [/(?<=^|another )for (?=(?:more )?minutes)/g, "four "],
  [/&/g, " and "],
  [/%/g, " percent "],
  [/°/g, " degrees "],
  // Of "the rice, no sorry, I mean the onions", the second thought stands.
  [/^.*\b(?:no|sorry|wait),? i mean\b/, ""],
];

const POLITENESS = anyOf(`
  please, pls, plz, thanks, thank you, cheers, potwatch, alexa, (?<!\\d )u[mh]+, erm?, hm+, actually, just,
  i am afraid, thank (?:god|goodness), turns out, for me, for us, would you, will you, could you, can you, you can, you know(?=,| what,), mind you, well done(?= on| you),
  if you can, if you could, kindly
`);
const INTERJECTION = either(`
  oh (?:no|(?:my )?god|hell|dear), (?:hang on|hold on|wait)(?=,? (?!a |for |\\d|until|till)\\w+ \\w), shit, bugger, crap, ok, okay, hey, hi, hello, right, alright, all right, so, well, oh, ah, ugh, argh, oops, whoops, sorry, and, yeah,
  yep, good, great, cool, damn, darn, fyi, btw, by the way, quick question, no(?=,), yes(?=,)
`);
const OPENING = new RegExp(`^(?:${INTERJECTION}\\b[ ,]*(?=\\S))+`);
const REQUEST = /\b(?:(?:can|could|would|will) you|do you mind|how about|why do not we)\b/;
const WISHED_FOR = either(`
  dinner be, put, start, change, do without, leave out, forget, take a break, carry on, use, swap, sub, switch,
  replace, have, get, add, push, move, eat, make, delay, bring, drop, skip, pause, undo, cancel, resume, set,
  do dinner, serve at, go without, leave the, do the \\w+ the (?:day|night)
`);
/** "Can we eat at eight?" is a wish. "Can I take the rice off?" is a question. */
const WISH = new RegExp(
  `(?:^|(?<=, ))(?:can|could|shall|may) (?:(?=dinner be)|(?:i|we) )(?!put the|start the)(?=${WISHED_FOR})`,
);
const QUESTION_WORD = either(`
  what, when, where, which, who, why, how, whether, is, are, am, was, were, does, did, has, should, shall, can,
  could, may, would, will, anything, (?:do|have) (?:i|we|you|the|they)
`);
const ASKING = new RegExp(`^${QUESTION_WORD}\\b`);

export function hear(said: string): Heard {
  const lower = said.normalize("NFKC").toLowerCase().replace(/[‘’`]/g, "'");
  const spelled = SPELLED_OUT.reduce((text, [short, long]) => text.replace(short, long), lower)
    .replace(/'/g, "")
    .replace(/[;!?—–]|\s-\s|[.:,](?!\d)|(?<!\d)[.:,]/g, ", ")
    .replace(/[^\p{L}\p{N}.:,/⁄]+/gu, " ");
  const plain = without(spelled, POLITENESS)
    .replace(/(?: ?,)+/g, ",")
    .replace(/^[ ,]+|[ ,]+$/g, "");
  const opened = plain.replace(OPENING, "");
  const listed = withPlainLengths(
    inFigures(without(opened, WISH)).replace(/\b\d+,? (?:no|sorry|make that),? (?=\d)/, ""),
  );
  const isRequest = REQUEST.test(spelled) || WISH.test(opened);
  const text = listed.replace(/,(?!\d)/g, "");
  const isQuestion =
    (ASKING.test(text) &&
      !WISH.test(opened) &&
      !/^how about|^why do not we|^was (?:away|gone|out)|^(?:can|could|did|have|has) not (?!you|i|we|the)/.test(
        text,
      )) ||
    (said.includes("?") && !isRequest);
  return { said, text, listed, isQuestion };
}
