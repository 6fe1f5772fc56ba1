import { sign } from "../sign.ts";

const NOTE_NAMES =
  "note|notes|tip|tips|hint|hints|storage|storing|store|leftover*|variation*|substitution*|nutrition*|reheat|reheating|freezing|freezer|ahead|contribut*|source";

/** "Tip:" and its like: the rest of the paragraph is a note. */
export const OPENS_NOTE = sign(
  `^ _ ${NOTE_NAMES} :|- !down; ^ _ ${NOTE_NAMES} instructions|directions|tip|tips|note|notes|option|options|1|2|3 :; ^ _ ${NOTE_NAMES} and|/ _ :; ^ n . b; ^ make it _ :; ^ customi* it? :; ^ !for _ - free :; ^ vegan|vegetarian option|version? :; ^ (? to freeze|store|reheat|rewarm|re|refresh|thaw|defrost`,
);
export const HEADS_NOTES = sign(
  `^ _ ${NOTE_NAMES} :? $; ^ _ ${NOTE_NAMES} and|instructions|tip|tips _ $; ^ to freeze :? $`,
);

/** About keeping the dish. */
export const KEEPING =
  sign(`^ (? _ store; ^ any|the|keep|freeze|refrigerate? leftover*; ^ any|the? left -? over; leftovers;
  for _ storage; keep _ in a|an cool|dark|airtight; will|can|should|may also? be? keep|kept|last|store|stored|frozen|refrigerated|reheated;
  keeps well|for|in; ^ keeps; ^ i|we keep|freeze|store; freeze _ extra|extras; ^ extras; freeze in … bag|container|containers; ^ next day; freezes well|beaut*; to reheat; stay|stays fresh; shelf life; best eaten`);
/** How to get it back from the fridge or freezer, which follows a note on keeping it. */
export const UNDOES_KEEPING = sign(
  "^ let? thaw|defrost|reheat|rewarm; ^ re - heat; ^ from the freezer; to room temperature",
);
export const MUST_WAIT = sign("at least; overnight; before; until");
export const FOR_LONG = sign("airtight; keep; month|months");

/** Not about cooking at all. */
export const CHATTER =
  sign(`instagram|subscribe|newsletter|comment|comments|pinterest|facebook|affiliate|hashtag|calories|copyright;
  star rating; did you make|try; tried|love|like this recipe; recipe by|from|courtesy; tag me|us; macros; according to your recipe`);

export const MADE_AHEAD =
  sign(`can|may|could _ made|make|prepare|prepared|done|do|assemble|assembled|cooked|baked|mixed … ahead|advance|beforehand;
  can|may|could _ made|make|prepare|prepared|done|do|assemble|assembled|cooked|baked|mixed … day|night before;
  make|do -? ahead; the day|night before; a|one|1 day ahead|before; a|one|1 day in advance`);

/** A warning, a choice, a variation or a preview. It stays with its step, and takes no time. */
export const ADVICE =
  sign(`^ ( !for; ^ if|or|alternatively|alternately|otherwise|don't|dont|never|avoid; ^ do not; ^ be careful; ^ on no account; ^ and|but|only if; ^ be sure not;
  ^ as an alternative; ^ to keep _ _ warm; ^ take care; ^ feel free; ^ there is no; ^ no need; ^ note that; ^ for example|this|best|more|less|extra|mini|added;
  ^ for a|an _ version|option|alternative; ^ for a|an? more|less|thicker|thinner|smaller|larger|bigger|softer|firmer|chewier|crispier|crisper|crunchier|darker|lighter|smoother|sweeter|spicier|milder|richer|creamier|stronger|easier|quicker|faster;
  ^ you|this|it|these|they can|could|may|might also; ^ you could|may|might|don't|won't; ^ you do|should not; ^ you can;
  ^ i|we like|love|prefer|usually|often|use|used|find|want; ^ chill|refrigerate|cover … or serve|use|enjoy|eat;
  ^ the|this|it|they … … if _ … , ; ^ … ( optional ) .? $`);

/** "Serve at once, or freeze it": dinner is ready, and what follows is about keeping it. */
export const SERVES_OR_KEEPS = sign("^ serve|enjoy|eat|use _ ,? or !with|at|as|over|on|cold|warm|hot|chilled");

/** "Baste every half hour.": it belongs to the wait before it. */
export const REMINDER =
  sign(`^ be|make|remember? sure? to? stir|stirring|baste|turn|shake|toss|skim|check|rotate _ _ every|occasionally|halfway;
  ^ be|make|remember? sure? to? stir|baste|turn|shake|toss|skim|check|rotate _ _ half -? way; ^ stir|baste|turn|shake|check _ from time to time;
  ^ stir|baste|turn|shake|check _ now and then|again`);
export const GOES_ON = sign("until|for|then; and !then|again");
/** "Check it after half an hour, and cover it if it browns." */
export const LOOKS_IN = sign("^ check _ at|after _ #; ^ cover|tent|rotate|turn … after the? first? #");

/** A heading or sentence that offers another way to cook the same dish. */
export const ANOTHER_WAY = sign(
  "method|instructions|directions|version|option|alternative*; ^ (? or|if; ^ (? to cook|make; ^ (? for|in|on|using",
);
export const IF_COOKED_WITH = sign(
  "^ if _ using|use|cooking|making|prefer; ^ to cook|make|bake _ in|on; ^ for the|a|an? _ cooker|fryer|pot|crockpot method|version? ,",
);
/** With these a heading names a stage of the work, whatever it heats with. */
export const A_STAGE = sign("^ prep*|preheat|heat|light|finish|transfer|add|return");
/** A label before something that the cook may do instead. */
export const A_VARIATION = sign("option|version|alternative*|altitude; from frozen");
