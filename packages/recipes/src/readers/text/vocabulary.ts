/** The parts of a written recipe. `aside` is kept as notes; nothing under `ignored` belongs to the recipe. */
export type Part = "opening" | "ingredients" | "method" | "aside" | "ignored";

/** Headings, in lower case and without brackets or punctuation. The first match counts. */
export const HEADINGS: [part: Part, words: RegExp][] = [
  [
    "ingredients",
    /^(?:the )?(?:ingredients?(?: list| needed)?|shopping list|(?:what )?you(?:ll| will)? need|zutaten|ingrédients|ingredientes|ingredienti|ingrediënten|ingredienten|benodigdheden|du behöver|ingredienser|składniki|ингредиенты|材料)(?: (?:for|für|pour|para|per|voor|för|till) .*)?$/,
  ],
  [
    "method",
    /^(?:the |cooking |prep |baking )?(?:method|directions?|instructions?|steps|preparation(?: method| steps)?|procedure|process|how to(?: make| cook| prepare)?(?: it)?|what (?:to|you) do|to make|zubereitung|anleitung|préparation|étapes|preparación|instrucciones|elaboración|preparazione|procedimento|modo de preparo|preparação|bereiding|bereidingswijze|werkwijze|instructies|réalisation|modo de (?:fazer|preparação|preparación)|instruções|pasos|istruzioni|instruktioner|tillagning|så (?:här )?gör du|gör så här|fremgangsmåde|przygotowanie|приготовление|作り方)$/,
  ],
  [
    "aside",
    /^(?:(?:recipe|cooks?|chefs?|top) )?(?:notes?|tips?(?: and \w+)?|variations?|storage|storing|leftovers|substitutions?|serving suggestions?|extras?|sources?|credits?|equipment|tools|(?:dishes )?utensils(?: needed)?|contributions?|contributors?|tipps?|hinweise?|notas|conseils?|astuces?|remarques?|dicas?|consejos?|consigli|conservazione|opmerkingen)$/,
  ],
  [
    "ignored",
    /^(?:\d+ )?(?:nutrition(?:al)?(?: facts| info| information)?|nährwerte|comments?|reviews?|related(?: \w+)?|you may also like|leave a (?:reply|comment))$/,
  ],
  ["opening", /^(?:description|introduction|about|summary|overview)$/],
];

/** The buttons and ratings that come along when a recipe is copied from a page. */
export const CLUTTER =
  /^(?:(?:jump|skip) to \w+|(?:print|pin|save|rate|share)(?: this)? recipe|print|advertisement|scale|units(?: us ?m)?|us customary|metric|imperial|cook mode|(?:cook mode ?)?(?:prevent your screen from going dark|\(?keep screen awake\)?)|(?:[\d/.½]{1,3}x ?){2,5}|us customary\W{0,3}metric|metric\W{0,3}us customary|[★☆]{3,5}.{0,40}|[\d.]{1,4} from \d+ (?:votes|reviews|ratings))$/i;

/** Verbs that begin an instruction and hardly ever an ingredient. */
export const VERBS = new Set(
  `add allow arrange assemble bake baste beat begin blanch blend blitz boil braise break bring broil brush carve check
  chill chop coat combine continue cook cool cover crack crush cut deglaze dice dip discard dissolve divide drain drizzle
  enjoy fill finish flip fold form freeze fry garnish get grate grease grill grind heat keep knead layer leave let line
  lower make marinate mash meanwhile measure melt microwave mince mix once pat peel place poach pour preheat prepare
  press put reduce refrigerate remove repeat rest return rinse roast roll rub saute sauté scatter scoop sear season serve
  set shake shape sift simmer slice soak soften spoon spread sprinkle squeeze start steam stir strain take taste then
  toast top toss transfer trim turn use wait warm wash when while whip whisk wrap`.split(/\s+/),
);

/** No sentence ends on one of these, so the next line carries it on. */
export const UNFINISHED = /(?:[,(]|\b(?:a|an|the|and|or|of|to|in|into|with|for|until|on|at|about|then|your|is|are))$/i;
