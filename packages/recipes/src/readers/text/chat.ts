import { findFood } from "@potwatch/food";
import { type Line, plainLine, readLines } from "./lines.ts";
import { partOfHeading } from "./parts.ts";
import { beginsWithVerb, wordCount } from "./wording.ts";

const CLOCK = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DAY = String.raw`(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|\d{1,2}/\d{1,2}|today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)`;
const WHEN = `(?:${DAY},? (?:at )?${CLOCK}|${CLOCK},? ${DAY})`;
const BARE_CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?`;
const WHO = String.raw`(?<who>[\p{L}+~@][^:\[\]]{0,30}?)`;

/** How chat programs mark a message when it is copied: before its words, or on a line above them. */
const STAMPS = [
  String.raw`\[(?:${WHEN}|${CLOCK})\] ?(?:<?${WHO}[:>](?: |$))?`,
  `(?:${WHEN}|${BARE_CLOCK})(?: [-–])? ${WHO}:(?: |$)`,
  String.raw`${WHO},? [\[(](?:${WHEN}|${BARE_CLOCK})[\])](?::(?: |$)|$)`,
  `${WHO},? (?:[—–-] )?(?:${WHEN}|\\d{1,2}:\\d\\d ?[ap]m)(?<! at \\S+(?: [ap]m)?(?<!day at \\S+(?: [ap]m)?))$`,
  `(?:${WHEN}|${BARE_CLOCK})$`,
].map((stamp) => new RegExp(`^${stamp}`, "iu"));

const SPEAKER = /^(?<who>\p{L}{2,20}(?: \p{L}{1,20})?): /u;
const NO_SPEAKER = /^(?:option|for |to |garnish|sauce|topping|oven|step|or$)/i;
const LEAST_TURNS = 4;

const ENVELOPE =
  /^(?:(?:to|cc|from): .*@|sent: |-* ?(?:forwarded|original) message|begin forwarded message|forwarded$|on .{6,80} wrote:$|<?(?:media|image|video|sticker) omitted|(?:delivered|edited|seen)$|sent from my |get outlook for |messages and calls are end-to-end)/i;

const GREETING =
  /^(?:hi(?:ya)?|hey|hello|dear|(?:good )?(?:morning|evening|afternoon)[,!.]|good (?:morning|evening|afternoon|luck)|thanks?|thx|cheers|sorry|ok(?:ay)?|sure|ye[sp]|yeah|of course|no problem|as promised|here(?:['’]?s| is| are| you go| it is)|let me know|(?:i )?hope (?:you|this|it|that)|(?:lots of |much )?love(?:[,!]|$| you| from)|(?:best|kind|warm) (?:wishes|regards)|regards|see you|(?:talk|speak|chat) (?:soon|later)|take care|(?:good)?bye|lol|haha|omg|x{2,}|xoxo|hallo|hoi|hej|salut|bonjour|coucou|hola|olá|ciao|danke|merci|gracias|bisous|groetjes|(?:liebe|viele) grüße)(?:(?<=\W)|(?![\p{L}-]))/iu;
/** As a whole message it greets, whoever is named. "Morning buns" is a dish. */
const TIME_OF_DAY = /^(?:morning|afternoon|evening|night)(?: (?<whom>\S+))?$/i;
const CHATTER_WORDS = 25;

/** A greeting, thanks or a question: said to a person, and not about the cooking. */
export function isChatter(text: string): boolean {
  if (wordCount(text) > CHATTER_WORDS || beginsWithVerb(text.replace(/^let me/i, ""))) return false;
  return GREETING.test(text) || /\?\W*$| xx+\W*$|^\D+ x$/i.test(text) || !/[\p{L}\p{N}]/u.test(text);
}

/** Without times, a chat shows by a name that begins line after line. */
function speakersIn(rows: string[]): Set<string | undefined> {
  const turns = new Map<string, number>();
  for (const row of rows) {
    const who = SPEAKER.exec(row)?.groups?.who;
    if (who && !NO_SPEAKER.test(who) && !partOfHeading(who) && !beginsWithVerb(who))
      turns.set(who, (turns.get(who) ?? 0) + 1);
  }
  const most = [...turns.values()].reduce((a, b) => Math.max(a, b), 0);
  return new Set(
    most >= LEAST_TURNS
      ? [...turns].flatMap(([who, count]) => (count > 1 || /^(?:me|you)$/i.test(who) ? who : []))
      : [],
  );
}

/** The lines of a text, which may be a conversation. Stamps are taken off, and one-line replies marked as chatter. */
export function messageLines(text: string): Line[] {
  const messages: { who?: string; stamp?: string; rows: string[] }[] = [{ rows: [] }];
  const all = text.split(/\r\n?|\n/);
  const speakers = speakersIn(all);
  for (const row of all) {
    const plain = row
      .replace(/[\u200e\u200f]/g, "")
      .replace(/\s+/g, " ")
      .trim();
    const opening = plain.slice(0, 100);
    const timed = /\d[:.]\d\d/.test(opening) ? STAMPS.map((each) => each.exec(opening)).find(Boolean) : undefined;
    const named = SPEAKER.exec(opening);
    const stamp = timed ?? (speakers.has(named?.groups?.who) ? named : undefined);
    if (!stamp || (stamp[0] === plain && beginsWithVerb(plain))) messages.at(-1)?.rows.push(row);
    else
      messages.push({
        who: stamp.groups?.who,
        stamp: stamp[0] === plain ? plain : undefined,
        rows: [plain.slice(stamp[0].length)],
      });
  }
  const said = new Map<string | undefined, number>();
  for (const { who, rows } of messages) said.set(who, (said.get(who) ?? 0) + rows.join("").length);
  const [teller] = [...said].reduce((most, each) => (each[1] > most[1] ? each : most));
  const lines = messages.flatMap(({ who, stamp, rows }) => {
    const own = readLines(rows.join("\n"));
    const [first] = own;
    if (first && messages.length > 1) first.apart = true;
    const hail = TIME_OF_DAY.exec(first?.text ?? "");
    const greets = hail !== null && !findFood(hail.groups?.whom ?? "");
    if (first && own.length === 1 && who && (greets || (teller && who !== teller))) first.known = "chatter";
    return stamp ? [plainLine(stamp, { known: "furniture" }), ...own] : own;
  });
  return lines.map((line, at): Line => {
    if (ENVELOPE.test(line.text)) return { ...line, known: "furniture" };
    const above = lines[at - 1]?.text ?? "";
    const signs = at >= lines.length - 3 && above.endsWith(",") && isChatter(above) && wordCount(line.text) <= 3;
    return signs
      ? { ...line, known: "chatter" }
      : { ...line, text: line.text.replace(/^subject: (?:(?:re|fwd?): )*/i, "") };
  });
}
