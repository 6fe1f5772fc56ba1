// biome-ignore-all lint/plugin: reads users' names for dishes and foods
import { type Aisle, findFood } from "@potwatch/food";
import { aisleOf } from "@potwatch/household";

const DISH_SHAPES = ["plate", "bowl", "tray"] as const;
const PACK_SHAPES = ["crate", "bag", "can", "bottle", "carton", "jar", "pack"] as const;

/** The first pattern that a food's name or kind fits gives its colour. */
const COLOURS = {
  red: /tomato|red (?:bell|chili|pepper)|paprika|berr|radish|chorizo|harissa|apple|red meat/,
  purple: /beet|eggplant|red (?:onion|cabbage|wine)|olives?\b(?! oil)|grape|plum/,
  orange: /carrot|squash|pumpkin|sweet potato|orange|salmon|shrimp|red lentil|apricot|curry|cheddar|peach/,
  green: /spinach|broccoli|\bpeas?\b|green|kale|zucchini|leek|lime|cucumber|lettuce|avocado|sprout|cabbage|celery|herb/,
  yellow: /lemon|corn|polenta|egg|banana|turmeric|honey|butter|pasta|cheese|oil|potato/,
  brown: /mushroom|chocolate|cocoa|coffee|soy|black|brown|meat|spice|sauce|nut\b/,
  tan: /poultry|pulse|bread|grain|seed|stock|ginger|vinegar/,
  cream: /./,
};

export type Colour = keyof typeof COLOURS;

/** What to draw. It says nothing of a household, so its name alone is enough to draw it from. */
export interface Picture {
  shape: (typeof DISH_SHAPES)[number] | (typeof PACK_SHAPES)[number];
  colours: Colour[];
}

const PACKS: Partial<Record<Aisle, Picture["shape"]>> = {
  produce: "crate",
  bakery: "bag",
  "dairy and eggs": "carton",
  "pasta, rice and grains": "bag",
  "cans and jars": "can",
  "oils and sauces": "bottle",
  "herbs and spices": "jar",
  baking: "bag",
  drinks: "bottle",
};

function colourOf(name: string): Colour {
  const food = findFood(name);
  const described = `${food?.name ?? name} ${food?.kind ?? ""}`.toLowerCase();
  return (Object.keys(COLOURS) as Colour[]).find((colour) => COLOURS[colour].test(described)) ?? "cream";
}

export function dishPicture({ title, ingredients }: { title: string; ingredients: { name: string }[] }): Picture {
  const seen = ingredients.filter(({ name }) => {
    const food = findFood(name);
    return !food || !(food.staple || food.seasoning || /^(?:oil|stock|flour|vinegar)$/.test(food.kind));
  });
  const colours = [...new Set(seen.map(({ name }) => colourOf(name)))].slice(0, 4);
  const isBowl = /soup|stew|curry|chil+i|dal\b|bowl|masala|tagine|noodle|minestrone|risotto|saag/i.test(title);
  const isTray = /bake|pie\b|gratin|crumble|roast|lasagn|brownie|macaroni/i.test(title);
  return { shape: isBowl ? "bowl" : isTray ? "tray" : "plate", colours: colours.length > 0 ? colours : ["cream"] };
}

export function packPicture(food: string): Picture {
  return { shape: PACKS[aisleOf(food)] ?? "pack", colours: [colourOf(food)] };
}

export function picturePath({ shape, colours }: Picture): string {
  return `/media/${[shape, ...colours].join("-")}.svg`;
}

/** The picture that a file name such as `bowl-cream-red.svg` stands for. */
export function pictureNamed(file: string): Picture | undefined {
  const [name, ...colours] = /^([a-z-]+)\.svg$/.exec(file)?.[1]?.split("-") ?? [];
  const shape = [...DISH_SHAPES, ...PACK_SHAPES].find((each) => each === name);
  const isDrawn = colours.length >= 1 && colours.length <= 4 && colours.every((each) => Object.hasOwn(COLOURS, each));
  return shape && isDrawn ? { shape, colours: colours as Colour[] } : undefined;
}
