/** One thing, whatever stands round it. */
const NAMES = [
  "half and half, sweet and sour, hot and sour, mac and cheese, macaroni and cheese, fish and chips, pork and beans",
  "fruit and nut(?!s), fruit and fib(?:re|er), cookies and cream, bread and butter (?:pickles?|pudding)",
  "ben and jerry'?s?, lea and perrins, head and shoulders, arm and hammer, tate and lyle, m and m'?s?",
  "(?:\\d+|one|two|three|four|five|six) and (?:a half|a quarter|three.quarters|\\d/\\d|[¼-¾])",
];

/** Made foods, and the flavours that they are sold in by the pair. "Milk and tomato soup" is still two things. */
const FLAVOURS: Record<string, string> = {
  "(?:potato |tortilla )?(?:crisps|chips), crackers, pretzels, popcorn, peanuts, cashews":
    "salt, vinegar, cheese, cheddar, onion, sour cream, chives?, (?:black )?pepper, chill?i, lime, sweet, salty",
  "soups?":
    "leek, potato, tomato, basil, carrot, coriander, pea, ham, mint, broccoli, stilton, lentil, bacon, sweetcorn",
  "pies?, past(?:y|ies), quiches?":
    "steak, kidney, ale, chicken, mushroom, leek, ham, cheese, onion, apple, blackberry, spinach, feta",
  "sausages?, stuffing, burgers?": "pork, apple, leek, sage, onion, herb, lamb, mint",
  "pizzas?, sandwich(?:es)?, ravioli, tortell[io]ni": "ham, cheese, tomato, pineapple, mushroom, spinach, ricotta",
  "(?:pasta )?sauce, dressing, dip, marinade":
    "tomato, basil, mascarpone, honey, mustard, garlic, herb, sour cream, chives?",
  "tea(?: ?bags)?, squash, cordial, juice, smoothies?":
    "lemon, ginger, honey, apple, blackcurrant, mango, orange, elderflower, strawberry, banana",
  "cakes?, muffins?, cookies, biscuits, loaf, granola":
    "coffee, walnut, date, oat, raisin, lemon, poppy ?seed, maple, pecan",
};

const anyOf = (list: string): string => `(?:${list.replaceAll(", ", "|")})`;
const sources = [
  ...NAMES.map(anyOf),
  ...Object.entries(FLAVOURS).map(([made, flavours]) => `${anyOf(flavours)} and ${anyOf(flavours)} ${anyOf(made)}`),
];

/** Finds the names that have an "and" of their own. */
export const PAIRED_NAMES = new RegExp(
  `(?<![\\p{L}\\d])(?:${sources.join("|").replaceAll(" and ", " (?:and|&|\\+) ")})(?!\\p{L})`,
  "giu",
);
