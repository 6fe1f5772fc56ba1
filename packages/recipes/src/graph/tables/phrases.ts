import { listOf } from "../words.ts";
import type { Verb } from "./verbs.ts";

/** A verb takes another sense when the words from it onwards match. The first row that fits wins. */
export interface Phrase {
  /** Names of verbs, or their kinds with a colon before them. */
  verbs: ReadonlySet<string>;
  pattern: RegExp;
  sense: Verb;
}

function phrase(verbs: string, pattern: RegExp, name: string, kind: Verb["kind"], seconds: number): Phrase {
  return { verbs: new Set(listOf(verbs)), pattern, sense: { name, kind, seconds } };
}

const DIAL = "reduce lower increase raise decrease turn adjust set switch drop put bring start get keep";
const PUT = ":add let leave allow keep take";

export const PHRASES: readonly Phrase[] = [
  phrase("turn switch shut", /^\S+ (\S+ ){0,3}off\b/, "off", "lift", 10),
  phrase(
    "take remove pull move",
    /\b(from|off|out of) (of )?(the )?(heat|oven|stove\w*|flame|fire|hob|grill)/,
    "off",
    "lift",
    20,
  ),
  phrase("remove take", /^\S+ (off )?(the )?(\S+ )?(lid|foil|cover)\b/, "uncover", "tend", 15),
  phrase(
    DIAL,
    /^(reduce|lower|increase|raise|decrease|drop|turn(?= .{0,24}\b(down|up)\b)) (up |down )?(the |your )?(oven\b|(heat|temp\w*) (\S+ ){0,2}to \d{3})/,
    "dial",
    "tend",
    10,
  ),
  phrase(
    `preheat heat warm ${DIAL}`,
    /^\S+ (on |up |down )?(the |your |an? )?(\S+ )?(?<!(dutch|in|into|to) )(oven|broiler)\b/,
    "preheat",
    "oven",
    0,
  ),
  phrase("preheat", /^\S+ (it )?(to|at) \d/, "preheat", "oven", 0),
  phrase(
    "adjust position arrange place set move put",
    /^\S+ (\S+ ){0,2}(oven (rack|shel)|racks? (in|to|on) (\S+ ){0,4}(oven|position|third))/,
    "rack",
    "oven",
    0,
  ),
  phrase(DIAL, /^\S+ (\S+ ){0,2}(heat|temp\w*) (\S+ ){0,2}to \d{3}/, "preheat", "oven", 0),
  phrase(
    "preheat heat light prepare set turn",
    /^\S+ (up |on )?(the |your |an? )?(\S+ ){0,3}(grill|barbecue|bbq|smoker|charcoal|coals|chimney)\b(?! pan| sauce)/,
    "light",
    "oven",
    0,
  ),
  phrase("bring", /\bto (about )?\d+ (°|deg)/, "heat", "warm", 300),
  phrase("get keep", /^\S+ (\S+ ){0,3}(pan|wok|skillet|pot|oil) (\S+ ){0,2}(hot|stove|flame)\b/, "heat", "warm", 90),
  phrase("soften", /\b(counter|worktop|room temp)/, "rest", "rest", 1200),
  phrase("thicken", /\b(fridge|refr\w+)/, "chill", "cool", 1800),
  phrase("fill", /\b(pot|pan|saucepan|kettle|bowl)\b.{0,40} with (\S+ ){0,3}(water|oil)\b/, "add", "add", 30),
  phrase("put", /\bon to (cook|boil)\b/, "cook", "cook", 300),
  phrase(":add", /\bin(to)? (the |a )?toaster\b(?! oven)/, "toast", "cook", 180),
  phrase(
    "bring return heat let allow wait",
    /\b(to|until|reach) (\S+ ){0,3}(boil|boils|boiling|simmer|simmering)\b(?! water)(?<!(allow|let) .{0,30}to (simmer|boil))/,
    "bring",
    "warm",
    300,
  ),
  phrase(DIAL, /^\S+ (\S+ ){0,3}to (a )?(\S+ )?simmer\b/, "simmer", "simmer", 60),
  phrase(
    DIAL,
    /^\S+ (down |up |on |to )?(the |your )?(\S+ )?(?<!(over|on) )(heat|flame|stove\w*|burner|hob|temperature|gas)\b|^\S+ (it )?(down |up )?to (low|medium|high)/,
    "adjust",
    "tend",
    10,
  ),
  phrase("reduce", /^(?!.*\b(pressure|speed|amount|time)\b)/, "reduce", "simmer", 480),
  phrase("bring let allow leave", /\b(come|warm|bring)\b.{0,40} to room temp/, "rest", "rest", 1200),
  phrase("bring", /\btogether\b/, "mix", "mix", 60),
  phrase(`${PUT} lift remove turn`, /\b(to|and) cool\b/, "cool", "cool", 600),
  phrase("set put leave keep", /^\S+ (\S+ ){0,5}(aside|to (one|the) side|warm)\b/, "aside", "lift", 10),
  phrase(PUT, /\b(in|into|to) (the |a |your )?(fridge|refr\w+)/, "chill", "cool", 1800),
  phrase(PUT, /\b(in|into|to) (the |a |your )?freezer(?! bag| -| safe)/, "freeze", "cool", 1800),
  phrase(PUT, /\bunder (the |a )?(\S+ )?(broiler|grill)/, "broil", "grill", 240),
  phrase(
    ":add",
    /^(?!\S+ an? (\S+ ){0,3}(pan|tray|sheet|stone|dish)\b).*\b(in|into|to|of) (the |a |your )?([^ ,]+ ){0,4}(?<!dutch )oven\b(?! -| safe| proof)/,
    "bake",
    "bake",
    1200,
  ),
  phrase(":add", /\b(in|into) (the |a )?microwave\b(?! -| safe| proof| bowl| dish)/, "microwave", "microwave", 90),
  phrase(
    "place put set bring return",
    /\b(over|on|to) (to )?(a |the )?(\S+ ){0,3}(heat|flame|stove\w*|hob|burner)\b(?! -)/,
    "heat",
    "warm",
    90,
  ),
  phrase("let allow leave", /\b(set|firm|dry|solidify)\b/, "set", "cool", 1200),
  phrase("let allow leave", /\b(double|doubled)\b/, "rise", "rest", 3600),
  phrase("cool", /\b(completely|fully|room temp)/, "cool", "cool", 1200),
  phrase("cool", /\b(slightly|a (little|bit)|briefly)\b/, "cool", "cool", 300),
  phrase("take turn", /^\S+ (\S+ ){0,4}(out|onto)\b/, "remove", "lift", 30),
  phrase("cut rub work", /^\S+ in\b|\bbutter\b.{0,30} into the (flour|dry)/, "rub", "add", 180),
  phrase("fold", /^\S+ (?!in\b)(\S+ ){0,5}(over|half|up|edges?|sides?|corners?|thirds?)\b/, "fold", "shape", 60),
  phrase(
    "make",
    /^\S+ (a |an |some |\d+ )?(\S+ )?(well|holes?|slits?|cuts?|indent\w*|incisions?|balls?|patties)\b/,
    "shape",
    "shape",
    60,
  ),
  phrase("prepare make", /\b(package|packet|box)\b/, "cook", "cook", 600),
  phrase(
    "prepare prep brush coat",
    /^\S+ (a|an|the|your|two|\d+) ([^ ,]+ ){0,7}(?<!(with|in|on) (\S+ ){0,3})(pan|tin|sheet|tray|dish)(e?s)?\b/,
    "grease",
    "line",
    60,
  ),
  phrase("knead", /\b(briefly|gently|lightly|(few|couple of|\d+) times)\b/, "knead", "mix", 60),
  phrase(
    "place put arrange lay",
    /^\S+ (\S+ ){0,2}(liners|cases|parchment|baking paper)\b(?<! (on|in|onto|into) .{0,30})/,
    "line",
    "line",
    60,
  ),
  phrase("give", /\b(stir|mix|toss|shake|whisk)\b/, "stir", "mix", 20),
];
