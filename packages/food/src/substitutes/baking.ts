import type { Row } from "./row.ts";
import { readied } from "./steps.ts";

const RAISED = readied("Whisk 2 tsp of baking powder into each 150 g of flour.");
const CRUMBED = readied("Grate the bread, or grind it to crumbs.", 2);
const CHOPPED = readied("Chop the chocolate into small pieces.", 2);
const THICKENING = { onlyFor: ["thick"], notFor: ["custard", "dough", "batter", "crisp"] };

/** Flours, sugars, and what else goes into a cake. */
export const BAKING: Row[] = [
  [
    "all-purpose flour",
    "gluten-free flour",
    1,
    "weight",
    "Use a blend with xanthan gum.",
    { notFor: ["yeast", "knead"] },
  ],
  ["all-purpose flour", "bread flour", 1, "weight", "Mix a cake as little as you can, or it turns chewy."],
  ["all-purpose flour", "whole wheat flour", 0.9, "weight", "It is darker and heavier, and drinks more liquid."],
  ["self-raising flour", "all-purpose flour", 1, "weight", "It needs baking powder.", { prepare: RAISED }],
  ["bread flour", "all-purpose flour", 1, "weight", "Hold back a little water. The loaf will be softer."],
  ["cake flour", "all-purpose flour", 1, "weight", "The crumb is coarser. Sift it, and mix lightly."],
  ["cornstarch", "potato starch", 1, "volume", "It thins again if it boils for long."],
  ["cornstarch", "arrowroot", 1, "volume", "It turns slimy with dairy.", { notFor: ["milk", "cream"] }],
  ["cornstarch", "all-purpose flour", 2, "volume", "Simmer it for three minutes to lose the raw taste.", THICKENING],
  ["breadcrumbs", "bread", 1, "weight", "Stale bread is best.", { prepare: CRUMBED }],
  ["breadcrumbs", "crackers", 1, "weight", "Add less salt.", { prepare: readied("Crush the crackers finely.", 2) }],
  ["panko", "breadcrumbs", 1, "weight", "They are finer and less crisp."],
  ["sugar", "brown sugar", 1, "weight", "It is moister, and tastes of toffee.", { notFor: ["meringue", "caramel"] }],
  ["caster sugar", "sugar", 1, "weight", "It is coarser, so beat it for longer."],
  ["brown sugar", "sugar", 1, "weight", "The result is paler and crisper."],
  ["brown sugar", "demerara sugar", 1, "weight", "It is coarser, and slower to dissolve."],
  ["honey", "maple syrup", 1, "volume", "It is thinner, and a little less sweet."],
  ["honey", "golden syrup", 1, "volume", "It is as thick, with a taste of caramel."],
  ["maple syrup", "honey", 0.75, "volume", "It is sweeter. Never give honey to a baby under one."],
  ["golden syrup", "honey", 1, "volume", "It browns sooner. Never give honey to a baby under one."],
  ["baking soda", "baking powder", 3, "volume", "The cake will be paler.", { notFor: ["pretzel", "honeycomb"] }],
  ["fresh yeast", "yeast", 0.35, "weight", "Mix instant yeast straight into the flour."],
  ["dark chocolate", "chocolate chips", 1, "weight", "Use dark ones. They melt more thickly."],
  ["chocolate chips", "dark chocolate", 1, "weight", "It melts into pools.", { prepare: CHOPPED }],
  ["walnuts", "pecans", 1, "weight", "They are sweeter."],
  ["pine nuts", "sunflower seeds", 1, "weight", "They are best lightly toasted."],
  ["peanut butter", "sunflower seed butter", 1, "weight", "With baking soda it turns green, which is harmless."],
  ["raisins", "dried cranberries", 1, "weight", "They are sharper."],
];
