import { either } from "./patterns.ts";

const OPENING = either(`
  (?:i|we) (?:am|are|have|will|need|forgot), (?:it|they|that) (?:is|are|was|were|needs?), let us, give (?:it|them), set (?:an?|the) ,
  make it, put (?:it|them) back, back in for, now (?=\\w+ing )
`);
const LEADS_ON = either(`
  if, when, once, until, till, before, after, unless, as, think, thought, sure, said, says, say, hope, wish, guess, reckon, know,
  check, that, whether, like, not, to, will, can, should, might, may, could, would, us, me, i, we, you, the, where, what, how, and, so, but, now, then
`);
const A_VERB = either(
  "is, are, am, was, has, have, \\w+ed, \\w+ing, done, in, on, out, back, set, put, start, skip, leave, use, give, add, cancel, take, no",
);
const NEW_SUBJECT = `${OPENING}|(?:the )?\\w+(?: \\w+)? (?:is|are|has|have) |(?:i|we|now|then|start|set|add|put|give|cancel) |\\w+ing (?:the|on|in) |in (?:go|goes) `;

/** A transcript has no commas, so a clause also begins wherever a new subject does. */
const JOINT = new RegExp(
  `, (?:and |so |then )?| (?:so|because|cos) (?!far)| (?=but )|(?<=\\b${A_VERB}\\b[^,]*) and (?=${NEW_SUBJECT})|(?<=\\b${A_VERB}\\b[^,]*)(?<!\\b${LEADS_ON}) (?=${OPENING})`,
  "g",
);

export interface Clause {
  text: string;
  /** Where it begins in the words without their commas. */
  from: number;
}

export function clausesOf({ text, listed }: { text: string; listed: string }): Clause[] {
  let end = 0;
  return listed
    .split(JOINT)
    .filter(Boolean)
    .map((clause) => {
      const from = Math.max(0, text.indexOf(clause, end));
      end = from + clause.length;
      return { text: clause, from };
    });
}
