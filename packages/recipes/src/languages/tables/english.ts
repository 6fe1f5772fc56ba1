import { setOf } from "../../graph/words.ts";

/** Words that are common in English recipes, and rare in those of its neighbours. */
export const ENGLISH_WORDS =
  setOf(`the and with until then into it them of to for your you or from over about is are when
  hour hours seconds overnight well together all up at this that if each out off while before after some by be will not
  everything remaining more other through aside again gently finely thinly immediately meanwhile degrees reads reaches registers
  add bake beat blend boil bring broil brown brush chill chop combine cook cool cover cut dice drain drizzle fill fold
  freeze fry garnish grate grease heat keep knead leave let make marinate mash melt mince mix peel place pour preheat
  prepare put reduce refrigerate remove repeat rinse rise roast roll rub season serve set shake shred simmer slice soak
  spread sprinkle steam stir strain take toast top toss transfer trim turn use wait wash whip whisk enjoy
  bowl dish pot skillet saucepan tray sheet plate fridge lid cup cups tbsp tsp tablespoon teaspoon ingredients mixture
  hot cold high low large small golden smooth soft tender thick thin fresh dry done
  beans beef bread broth cake carrots cheese chicken cream dough egg eggs fish flour garlic ice juice lemon meat milk
  noodles oil onion onions pepper pork potatoes rice salad soup stock sugar tomatoes vegetables`);
