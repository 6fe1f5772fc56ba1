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
  phrase(
    "release let allow reduce use do followed",
    /^(?!.*quick)(?!.*\bremaining\b).*(\bnatural(ly)?\b.{0,30}\b(releas|pressure)|\b(pressure|release) naturally\b)/,
    "release",
    "cook",
    900,
  ),
  phrase(
    "release let allow reduce followed",
    /^(?!.*\bsit\b).*\b(quick|manual|pressure|valve)/,
    "release",
    "cook",
    180,
  ),
  phrase("set adjust select", /^\S+ (\S+ ){0,6}(time|timer|function) (to|for) \d/, "unknown", "cook", 300),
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
    /^(reduce|lower|increase|raise|decrease|drop|turn(?= .{0,24}\b(down|up)\b)) (up |down )?(the |your )?(oven\b|(heat|temp\w*) (\S+ ){0,2}to \d{3}|(it )?to \d{3})/,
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
  phrase("preheat", /^\S+ (it )?(to|at) (\d|high)/, "preheat", "oven", 0),
  phrase(
    "preheat heat",
    /^\S+ (up )?(the |your |an? )?(\S+ ){0,2}(fryer|cooker|instant pot|iron|maker|press|toaster)\b/,
    "light",
    "warm",
    180,
  ),
  phrase(":add", /^\S+ (an? |your )(\S+ ){0,2}(stone|steel|sheet|tray) in(to)? the oven/, "rack", "oven", 0),
  phrase(
    "adjust position arrange place set move put",
    /^\S+ (\S+ ){0,2}(oven (rack|shel)|racks? (in|to|on) (\S+ ){0,6}(oven|position|third))/,
    "rack",
    "oven",
    0,
  ),
  phrase(DIAL, /^\S+ (\S+ ){0,2}(heat|temp\w*) (\S+ ){0,2}to \d{3}/, "preheat", "oven", 0),
  phrase(
    "preheat heat light prepare set turn fire",
    /^\S+ (up |on )?(the |your |an? )?(\S+ ){0,5}(?<!(on|onto|to|under) (the |a )?)(grill|barbecue|bbq|smoker|charcoal|coals|chimney)\b(?! pan| sauce)/,
    "light",
    "warm",
    600,
  ),
  phrase("bring", /\bto (\S+ ){0,3}heat\b/, "heat", "warm", 90),
  phrase("bring", /\bto (about )?\d+ (°|deg)/, "heat", "warm", 300),
  phrase("get keep", /^\S+ (\S+ ){0,3}(pan|wok|skillet|pot|oil) (\S+ ){0,2}(hot|stove|flame)\b/, "heat", "warm", 90),
  phrase("soften", /\b(counter|worktop|room temp)/, "rest", "rest", 1200),
  phrase("thicken", /\b(fridge|refr\w+)/, "chill", "cool", 1800),
  phrase("caramelize caramelise", /^(?!.*onion)/, "brown", "fry", 240),
  phrase("fill", /\b(pot|pan|saucepan|kettle|bowl)\b.{0,40} with (\S+ ){0,3}(water|oil)\b/, "add", "add", 30),
  phrase(
    "put place set start",
    /\b(water|heat)\b.{0,30}\b(on ?)?to (the |a )?boil\b|^start a pot/,
    "bring",
    "warm",
    480,
  ),
  phrase("put place", /\bon to cook\b/, "cook", "cook", 300),
  phrase("place put set", /\bover (\S+ ){0,4}(simmering|boiling) water\b/, "heat", "warm", 300),
  phrase(":add", /\bin(to)? (the |a )?toaster\b(?! oven)/, "toast", "cook", 180),
  phrase(
    "bring return heat let allow wait get",
    /\b(to|until|reach) (\S+ ){0,3}(boil|boils|boiling|bubble|simmer|simmering)\b(?! water)(?<!(allow|let) .{0,30}to (simmer|boil))/,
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
  phrase("boil", /^boil (the|a) kettle/, "kettle", "tend", 30),
  phrase("cool", /\bunder (the |a )?(cold |running )*(tap|water)/, "rinse", "prep", 45),
  phrase("reduce", /^(?!.*\b(pressure|speed|amount|time)\b)/, "reduce", "simmer", 480),
  phrase("let allow leave", /\bto room temp.*\bbefore (stor|refrig|chill)/, "cool", "cool", 1200),
  phrase("bring let allow leave", /\b(come|warm|bring)\b.{0,40} to room temp/, "rest", "rest", 1200),
  phrase("bring", /\btogether\b/, "mix", "mix", 60),
  phrase(
    `${PUT} lift remove turn invert run`,
    /\b(to|and) (let )?cool\b|\bfinish cooling\b|\buntil (\S+ )?(cold|cool|cooled)\b/,
    "cool",
    "cool",
    600,
  ),
  phrase(`${PUT} cover`, /\buntil (\S+ ){0,3}doubled?\b|\bto (rise|prove|proof)\b/, "rise", "rest", 3600),
  phrase("set put place leave cover", /\bto (marinate|soak)\b(?! up)/, "marinate", "rest", 1800),
  phrase(
    "place put transfer set leave",
    /^(?!.*\b(oven|fridge|refr|freez|heat)).*\b(to (set|harden|firm)|until (set|firm|hard))\b/,
    "set",
    "cool",
    1200,
  ),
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
  phrase("let allow leave", /\bin the (\S+ )?(oil|butter|fat|ghee)\b.{0,20} until\b/, "sweat", "fry", 480),
  phrase("let allow leave", /\b(set|firm|dry|dried|solidify)\b/, "set", "cool", 1200),
  phrase("let allow leave", /\b(double|doubled)\b/, "rise", "rest", 3600),
  phrase("process", /\b(water bath|canner)\b/, "simmer", "simmer", 600),
  phrase("roll", /^\S+ (\S+ ){0,3}(up|into an? (\S+ )?(ball|log))\b/, "fold", "shape", 30),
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
    "prepare brush coat",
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
  phrase("give", /^give (it|them|the \S+) (\S+ ){0,5}(min|hour)/, "unknown", "cook", 300),
  phrase("start push press turn switch", /^\S+ (\S+ ){0,4}(?<!(in|into|to) (the|a) )rice cooker/, "cook", "cook", 1800),
  phrase("give", /\b(stir|mix|toss|shake|whisk)\b/, "stir", "mix", 20),
];
