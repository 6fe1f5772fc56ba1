import type { Row } from "./row.ts";
import { readied, warmed } from "./steps.ts";

const SOURED = readied("Stir a tablespoon of white vinegar into each 240 ml of milk, and let it thicken.", 6);
const THINNED = readied("Whisk the yogurt with the water until it pours.", 1, 0.33);
const FLAX = readied("Grind the flaxseed, stir it into the water and leave it to thicken.", 10, 6);
const CHIA = readied("Stir the chia seeds into the water and leave them to thicken.", 10, 4.5);
const BANANA = readied("Mash the banana until smooth.");
const EVAPORATED = readied("Stir the evaporated milk with the water.", 1, 0.95);
const POWDERED = readied("Whisk the milk powder into the water.", 1, 9);
const LOOSENED = readied("Beat the cream cheese with the water until it pours.", 1, 0.5);
const MELTED = warmed("Melt the coconut oil over a low heat.", 2);

const SOLID_FAT = {
  notFor: ["rub the butter", "beat the butter", "cream the", "mash the butter", "pastry", "frosting"],
};
const UNWHIPPED = { notFor: ["whip", "peak"] };
const EGG_ITSELF = ["meringue", "custard", "yolk", "white", "scramble", "omelet", "poach", "souffl", "quiche"];
const BINDING = { onlyFor: ["batter", "dough", "flour", "breadcrumb"], notFor: EGG_ITSELF };
const CAKES = { onlyFor: ["sugar"], notFor: EGG_ITSELF };

/** Milk, cream, butter, cheese and eggs. */
export const DAIRY: Row[] = [
  ["buttermilk", "milk", 1, "volume", "It needs a spoonful of vinegar to sour it.", { prepare: SOURED }],
  ["buttermilk", "yogurt", 0.75, "volume", "Use plain yogurt.", { prepare: THINNED }],
  ["buttermilk", "kefir", 1, "volume", "Use plain kefir."],
  ["milk", "oat milk", 1, "volume", "Use an unsweetened one in savory dishes."],
  ["milk", "soy milk", 1, "volume", "Use an unsweetened one, and do not boil it hard."],
  ["milk", "evaporated milk", 0.5, "volume", "It tastes faintly of caramel.", { prepare: EVAPORATED }],
  ["milk", "milk powder", 0.1, "weight", "It is best in cooking and baking.", { prepare: POWDERED }],
  ["cream", "crème fraîche", 1, "volume", "It is a little sour, and can boil without splitting.", UNWHIPPED],
  ["cream", "evaporated milk", 1, "volume", "It is thinner, and will not whip.", UNWHIPPED],
  ["cream", "coconut cream", 1, "volume", "It tastes of coconut. Chill it first if it must be whipped."],
  ["cream", "cream cheese", 0.67, "weight", "Stir it in over a low heat.", { prepare: LOOSENED, ...UNWHIPPED }],
  ["sour cream", "Greek yogurt", 1, "volume", "Add it off the heat, or it may split."],
  ["sour cream", "crème fraîche", 1, "volume", "It is richer and milder."],
  ["crème fraîche", "sour cream", 1, "volume", "Add it off the heat, or it may split."],
  ["yogurt", "sour cream", 1, "volume", "It is richer."],
  ["yogurt", "soy yogurt", 1, "volume", "Use a plain, unsweetened one."],
  ["butter", "margarine", 1, "weight", "Use a block for baking, not a light spread."],
  ["butter", "olive oil", 0.8, "weight", "It is for frying, sauces and mash.", SOLID_FAT],
  ["butter", "ghee", 0.8, "weight", "Ghee holds no water, so less is needed.", SOLID_FAT],
  ["butter", "coconut oil", 0.8, "weight", "Unless it is refined, it tastes of coconut."],
  ["unsalted butter", "butter", 1, "weight", "Leave out ¼ tsp of salt for each 115 g."],
  ["ghee", "butter", 1.2, "weight", "Butter burns sooner, so keep the heat moderate."],
  ["vegetable oil", "olive oil", 1, "volume", "It has more taste of its own.", { notFor: ["deep fr"] }],
  ["vegetable oil", "coconut oil", 1, "volume", "It sets when cold.", { prepare: MELTED, notFor: ["dressing"] }],
  ["olive oil", "vegetable oil", 1, "volume", "It is blander, which shows most in a dressing."],
  ["Parmesan", "pecorino", 0.8, "weight", "It is saltier, so season afterwards."],
  ["cheddar", "Gruyère", 1, "weight", "It is nuttier, and melts as well."],
  ["cheddar", "Monterey Jack", 1, "weight", "It is milder."],
  ["mozzarella", "provolone", 1, "weight", "It is sharper, and melts as well."],
  [
    "ricotta",
    "cottage cheese",
    1,
    "weight",
    "It is wetter.",
    { prepare: readied("Drain and mash the cottage cheese.", 2) },
  ],
  ["feta", "goat's cheese", 1, "weight", "It is softer and less salty."],
  ["mascarpone", "cream cheese", 1, "weight", "It is tangier. Use a full-fat one."],
  ["paneer", "tofu", 1, "weight", "Use a firm one.", { prepare: readied("Press the tofu dry in a towel.", 5) }],
  ["egg", "flaxseed", 0.14, "weight", "It binds, but gives no lift.", { prepare: FLAX, ...BINDING }],
  ["egg", "chia seeds", 0.2, "weight", "It binds, but gives no lift.", { prepare: CHIA, ...BINDING }],
  ["egg", "applesauce", 1.2, "weight", "It makes a denser cake. Replace three eggs at most.", CAKES],
  ["egg", "banana", 0.5, "piece", "The cake will taste of it.", { prepare: BANANA, ...CAKES }],
];
