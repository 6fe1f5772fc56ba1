/** The parts of a written recipe. `aside` is kept as notes; nothing under `ignored` belongs to the recipe. */
export type Part = "opening" | "ingredients" | "method" | "aside" | "ignored";

/** Headings, in lower case and without brackets or punctuation. The first match counts. */
export const HEADINGS: [part: Part, words: RegExp][] = [
  [
    "ingredients",
    /^(?:the |recipe )?(?:ingredients?(?: list| needed| checklist)?|shopping list|(?:what )?you(?:ll| will)? need|zutaten|ingrédients|ingredientes|ingredienti|ingrediënten|ingredienten|benodigdheden|du behöver|ingredienser|składniki|ингредиенты|材料)(?: (?:for|für|pour|para|per|voor|för|till) .*)?$/,
  ],
  [
    "method",
    /^(?:the |cooking |prep |baking |recipe |step by step )?(?:method|directions?|instructions?|steps|preparation(?: method| steps)?|procedure|process|how to(?: make| cook| prepare)?(?: it)?|what (?:to|you) do|to make|zubereitung|anleitung|préparation|étapes|preparación|instrucciones|elaboración|preparazione|procedimento|modo de preparo|preparação|bereiding|bereidingswijze|werkwijze|instructies|réalisation|modo de (?:fazer|preparação|preparación)|instruções|pasos|istruzioni|instruktioner|tillagning|så (?:här )?gör du|gör så här|fremgangsmåde|przygotowanie|приготовление|作り方)(?: continued| cont)?$/,
  ],
  [
    "aside",
    /^(?:(?:recipe|cooks?|chefs?|top|pro|expert|editors?|special) )?(?:notes?|tips?(?: (?:and )?(?:tricks|notes|variations|hints)| for .*)?|hints?|make ahead|variations?|storage|storing|leftovers|substitutions?|serving suggestions?|extras?|sources?|credits?|equipment|tools|(?:dishes )?utensils(?: needed)?|contributions?|contributors?|tipps?|hinweise?|notas|conseils?|astuces?|remarques?|dicas?|consejos?|consigli|conservazione|(?:\w+ ){1,3}(?:tips|notes)|\w+ tip|opmerkingen|notizen|notities)$/,
  ],
  [
    "ignored",
    /^(?:\d+ )?(?:(?:recipe )?nutrition(?:al)?(?: facts| info| information)?(?: per serving| estimate)?|nutrition(?:al)? (?:facts|information) .*|nährwerte?(?: pro .*)?|voedingswaarden?|(?:reader |user )?(?:comments?|reviews?|responses?|ratings?)(?: (?:and )?(?:reviews|ratings))?|kommentare?|commentaires?|comentarios|reacties|related(?: \w+)?|you (?:may|might|ll) also (?:like|love|enjoy).*|youll also love|(?:more|other) (?:\w+ ){0,3}recipes.*|reader interactions|post navigation|about (?:me|the author)|leave a (?:reply|comment|review|rating).*|(?:did you|have you) (?:make|made|try|tried|like|enjoy|love)d? (?:this|the|it|my|these).*|want to save this.*|(?:tried|made|like|love|enjoyed) this recipe.*|share this(?: post)?|(?:frequently asked questions|(?:recipe )?faqs?))$/,
  ],
  ["opening", /^(?:description|introduction|about|summary|overview)$/],
];

/** Verbs that begin an instruction and hardly ever an ingredient. */
export const VERBS = new Set(
  `add allow arrange assemble bake baste beat begin blanch blend blitz boil braise break bring broil brush carve check
  chill chop coat combine continue cook cool cover crack crush cut deglaze dice dip discard dissolve divide drain drizzle
  enjoy fill finish flip fold form freeze fry garnish get grate grease grill grind heat keep knead layer leave let line
  lower make marinate mash meanwhile measure melt microwave mince mix once pat peel place poach pour preheat prepare
  press put reduce refrigerate remove repeat rest return rinse roast roll rub saute sauté scatter scoop sear season serve
  set shake shape sift simmer slice soak soften spoon spread sprinkle squeeze start steam stir strain take taste then
  bash blot caramelize caramelise dredge dump dust fluff lay lift mound nestle pipe pop prick process pulse puree purée reheat score scrape shred simply slide stack stuff sweat swirl thaw tuck whizz throw toast top toss transfer trim turn use wait warm wash when while whip whisk wrap`.split(
    /\s+/,
  ),
);

/** No sentence ends on one of these, so the next line carries it on. */
export const UNFINISHED = /(?:[,(]|\b(?:a|an|the|and|or|of|to|in|into|with|for|until|on|at|about|then|your|is|are))$/i;
