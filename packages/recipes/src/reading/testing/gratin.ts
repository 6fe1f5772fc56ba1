export const GRATIN = {
  title: "Leek gratin",
  servings: 4,
  ingredients: ["3 leeks, sliced", "40 g butter", "300 ml cream", "80 g cheddar"],
  instructions: [
    "Heat the oven to 200 °C. Fry the leeks in half the butter for 8 minutes, then add the cream and simmer for 5 minutes.",
    "Grease a dish with the rest of the butter.",
    "Tip in the leeks and scatter with the cheddar. Bake for 25 minutes.",
    "My aunt made this every winter.",
  ],
};

export const GRATIN_TEXT = [
  GRATIN.title,
  "Serves 4",
  "",
  "Ingredients",
  ...GRATIN.ingredients,
  "",
  "Method",
  GRATIN.instructions.join("\n\n"),
].join("\n");

const half = [{ line: 2, share: 0.5 }];

/** A right answer, with `changes` to its steps by their place. */
export const gratinAnswer = (changes = {}) => ({
  steps: [
    { sentences: [2], minutes: 8, heat: "fry", attended: false, after: [], lines: [1], parts: half },
    { sentences: [2], from: "add the cream", minutes: 5, heat: "simmer", after: [2], samePan: true, lines: [3] },
    { sentences: [3], minutes: 1, after: [], parts: half },
    { sentences: [4], minutes: 2, after: [2, 3], lines: [4] },
    { sentences: [5], minutes: 25, heat: "oven", celsius: 200, after: [4] },
  ].flatMap((step, at) => (changes[at] === null ? [] : { ...step, ...changes[at] })),
});

/** A blank JPEG of 8 by 8, which resizing leaves as it is. */
export const PHOTO = Buffer.from(
  "/9j/2wBDAAUDBAQEAwUEBAQFBQUGBwwIBwcHBw8LCwkMEQ8SEhEPERETFhwXExQaFRERGCEYGh0dHx8fExciJCIeJBweHx7/2wBDAQUFBQcGBw4ICA4eFBEUHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh7/wAARCAAIAAgDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAj/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAP/EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/ALLAB//Z",
  "base64",
);
export const GRATIN_COPY = { recipes: [{ ...GRATIN, serves: "Serves 4", notes: [], whole: true }] };
