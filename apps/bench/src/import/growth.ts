import { readPlainFile } from "@potwatch/recipes/readers";

const [SMALL, LARGE] = [40_000, 160_000];
/** Shorter times than this are mostly noise, so no growth is worked out from them. */
const LEAST_MS = 5;

/** What opens something that is never closed, or can be matched in many ways. */
const PIECES = [
  ...String.raw`a 1 1/ 1- 1. ½ ( (( ) [ [[ ![ [- -] { {{ } @ @a @a{ @a{}( # ~ ~{ \ * ** _ *a | - = > " ' , : ; . & &amp; &#1`.split(
    " ",
  ),
  ...["<", "<a", "<p>", "</p>", "<!--", "<script ", "<script>", "<link ", "<title", "<i itemprop=a itemscope>"],
  ...[
    " ",
    "\n",
    "a\n",
    "- a\n",
    "1. a\n",
    "a: 1\n",
    "Method\n",
    "Serves 1 ",
    "1 to ",
    "1 minute ",
    "Stir. ",
    "a, ",
    '\\"',
  ],
];

const page = (fields: object): string =>
  `<script type="application/ld+json">${JSON.stringify({ "@type": "Recipe", recipeInstructions: "Mix.", ...fields })}</script>`;

/** Each puts the filling where a different parser meets it. */
const PLACES: [file: string, holding: (filling: string) => string][] = [
  ["text.txt", (filling) => filling],
  ["method.md", (filling) => `Ingredients\n- 1 egg\nMethod\n${filling}`],
  ["matter.md", (filling) => `---\ntitle: ${filling}\n---\nMix.`],
  ["marks.cook", (filling) => filling],
  ["page.html", (filling) => `<html><div itemscope itemtype="Recipe"><p itemprop="recipeInstructions">${filling}`],
  [
    "fields.html",
    (filling) => page({ name: filling, recipeYield: filling, totalTime: filling, recipeIngredient: [filling] }),
  ],
  // These two stay within a recipe's limits, and so reach the ingredient parser and the step graph.
  ["lines.html", (filling) => page({ recipeIngredient: Array(10).fill(filling.slice(0, filling.length / 200)) })],
  ["paragraph.html", (filling) => page({ recipeInstructions: [`Mix ${filling.slice(0, filling.length / 20)}`] })],
  ["script.html", (filling) => `<script type="application/ld+json">{"@type":"Recipe","name":"${filling}</script>`],
  ["broken.json", (filling) => `{"name":"${filling}}`],
  ["paprika.json", (filling) => JSON.stringify({ name: "a", ingredients: filling, directions: filling })],
];

export interface Growth {
  input: string;
  ms: number;
  /** 1 is linear, and 2 quadratic. */
  power: number;
}

/** How the time to read each awkward input grows when it is made four times as long. */
export function measureGrowth(): Growth[] {
  return PLACES.flatMap(([name, holding]) =>
    PIECES.map((piece) => {
      const time = (length: number): number => readingMs(name, holding(piece.repeat(length / piece.length)));
      const growth = (small: number, ms: number): Growth => ({
        input: `${JSON.stringify(piece)} in ${name}`,
        ms,
        power: Math.log(Math.max(ms, LEAST_MS) / Math.max(small, LEAST_MS)) / Math.log(LARGE / SMALL),
      });
      const first = growth(time(SMALL), time(LARGE));
      // One pause for garbage collection can look like growth.
      return first.power < 1.2 ? first : growth(time(SMALL), Math.min(first.ms, time(LARGE), time(LARGE)));
    }),
  );
}

function readingMs(name: string, text: string): number {
  const bytes = Buffer.from(text);
  const before = process.cpuUsage();
  Array.from(readPlainFile({ name, bytes }));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
