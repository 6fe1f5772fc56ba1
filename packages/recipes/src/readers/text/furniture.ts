/** What comes along when a recipe is copied from a page. Each row matches a whole line, or a run of such things. */
const BUTTONS = [
  "(?:jump|skip|go|back) to (?:main |the |primary )?\\p{L}+(?: navigation| sidebar| card)?",
  "(?:print|pin|save|saved!?|rate|share|email|tweet|review|comment|download)(?: (?:this|the|it))?(?: recipe)?(?: for later)?",
  "(?:add|save) (?:all |ingredients )?to (?:my |your )?(?:shopping list|grocery list|list|collection|favou?rites|cart|basket|recipe box|meal plan(?:ner)?)",
  "(?:get|shop|buy|copy|order) (?:the |these |recipe )?ingredients|(?:de)?select all|i made (?:it|this)",
  "advertisement|advertentie|anzeige|werbung|publicité|publicidade?|ad|sponsored|(?:recipe |article )?continues (?:below|after \\w+)",
  "scale|units|us ?m|us(?: customary)?|metric|imperial|original(?= )|[\\d/.½]{1,3} ?[x×]",
  "cook(?:ing)? mode(?: (?:dis|en)abled)?|prevent your screen from going dark|keep (?:the |your )?screen (?:awake|on)",
  "[★☆⭐]{3,5}.{0,40}|[\\d.]{1,4} (?:stars )?from \\d+ (?:votes?|reviews?|ratings?)|no (?:ratings|reviews)(?: yet)?|[1-5] stars?",
  "facebook|instagram|pinterest|twitter|youtube|tiktok|whatsapp|yummly",
  "(?:watch (?:the )?|recipe )?video|home|menu|search|subscribe|newsletter|(?:log|sign) ?(?:in|up|out)|contact(?: us| me)?|(?:read|show|see|view|load) (?:more|less|all)|reply|next|previous",
  "privacy(?: policy)?|terms(?: of (?:use|service)| (?:and|&) conditions)?|cookie (?:policy|settings)|accept(?: all)?(?: cookies)?",
  "(?:rezept )?(?:drucken|speichern|teilen)|imprimer|partager|imprimir|compartir|afdrukken|stampa|skriv ut",
];
const PATTERNS = BUTTONS.map((words) => new RegExp(`^(?:${words})(?!\\p{L})`, "iu"));
const SMALL_PRINT =
  /^(?:(?:#[\p{L}\d]+ ?){2,}$|follow (?:me |us )?for more|link in (?:my )?bio|©|copyright\b|photo(?:graph(?:y|er)?|s)?(?: credit| by|:)|image (?:credit|by)|original recipe \(1x\)|oops! something|this recipe was developed at its original|(?:tag|mention|follow) (?:@|(?:me|us) (?:on|at|@)))|all rights reserved|affiliate links?|amazon associate|(?:subscribe|sign up) (?:to|for) (?:our|my|the)|uses? cookies\b|rate (?:it|this recipe) below/iu;
const LONGEST_BUTTONS = 120;
const LONGEST_SMALL_PRINT = 300;

/** A button, a menu entry, a rating or small print: surely no part of a recipe. */
export function isFurniture(text: string): boolean {
  if (text.length <= LONGEST_SMALL_PRINT && SMALL_PRINT.test(text)) return true;
  if (text.length > LONGEST_BUTTONS) return false;
  // Buttons side by side are copied with nothing between them: "Scale1x2x3x", "Cook ModePrevent your screen…".
  let rest = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").replace(/^[^\p{L}\d★☆⭐]+/u, "");
  if (rest === "") return false;
  while (rest !== "") {
    const longest = Math.max(...PATTERNS.map((button) => button.exec(rest)?.[0].length ?? 0));
    if (longest === 0) return false;
    rest = rest.slice(longest).replace(/^[^\p{L}\d½★☆⭐]+/u, "");
  }
  return true;
}

/** The text without the buttons that were copied onto its end: "Ingredients 1x2x3x". */
export function withoutButtons(text: string): string {
  const [, label, rest = ""] = /^(ingredients|instructions|directions|method):? ?(.+)$/i.exec(text) ?? [];
  return label && isFurniture(rest) ? label : text;
}
