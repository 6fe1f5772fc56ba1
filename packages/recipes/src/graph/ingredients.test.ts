import { test } from "uvu";
import * as assert from "uvu/assert";
import { completeRecipe } from "../complete.ts";
import { read } from "./testing/read.ts";

test("each step takes the ingredients that it names, and not their namesakes", () => {
  const { step } = read(
    ["Brown the chicken in a pot.", "Add the stock and brown sugar.", "Sprinkle with sugar and parmesan."],
    {
      ingredients: [
        "500 ml chicken stock",
        "4 chicken thighs",
        "1 tsp sugar",
        "1 tbsp brown sugar",
        "30 g parmesan cheese",
      ],
    },
  );
  const taken = (words: string) => step(words).ingredients?.map(({ ingredient }) => ingredient);
  assert.equal([taken("the chicken"), taken("stock"), taken("sprinkle")], [[1], [0, 3], [2, 4]]);
});

test("an ingredient that is used twice is shared out", () => {
  const { steps } = read(
    ["Melt 1 tablespoon of the butter in a pan with half the cream.", "Stir in the remaining butter and cream."],
    { ingredients: ["4 tbsp butter", "200 ml cream"] },
  );
  assert.equal(
    steps.map((step) => step.ingredients?.map(({ share }) => share)),
    [
      [0.25, 0.5],
      [0.75, 0.5],
    ],
  );
});

test("a food that two groups list goes to each group's own step", () => {
  const lines = [
    "For the marinade:",
    "2 tbsp oil",
    "1 tsp salt",
    "1 tsp cumin",
    "For the dressing:",
    "4 tbsp oil",
    "½ tsp salt",
    "1 lime",
  ];
  const taken = (instructions: string[]) =>
    completeRecipe({ title: "Salad", ingredients: lines, instructions }).steps.map(({ ingredients }) =>
      ingredients?.map(({ ingredient }) => ingredient),
    );
  const [marinade, dressing] = [
    [0, 1, 2],
    [3, 4, 5],
  ];
  assert.equal(taken(["Mix the oil, salt and cumin in a dish.", "In a jar, shake the oil, salt and lime."]), [
    marinade,
    dressing,
  ]);
  assert.equal(taken(["Shake all the dressing ingredients in a jar.", "Mix the marinade ingredients in a dish."]), [
    dressing,
    marinade,
  ]);
});

test("what is never named goes with its group, or with the line above it", () => {
  const { step } = read(["Fry the onion.", "Add the spices.", "Add the lentils and simmer."], {
    ingredients: ["1 onion", "1 tsp cumin", "200 g lentils", "600 ml water"],
  });
  assert.equal(step("spices").ingredients, [{ ingredient: 1 }]);
  assert.equal(step("lentils").ingredients, [{ ingredient: 2 }, { ingredient: 3 }]);
});

test("preparation in the ingredient list is a step, which grows with the amount", () => {
  const soup = (onions: string) => read(["Fry the onions for 5 minutes."], { ingredients: [onions] });
  const { step, follows } = soup("2 onions, peeled and finely diced");
  assert.is(step("dice").text, "Peel and dice the onions finely.");
  assert.equal(step("dice").ingredients, [{ ingredient: 0 }]);
  assert.ok(follows("fry", "dice"));
  assert.ok(soup("6 onions, peeled and finely diced").step("dice").seconds > step("dice").seconds);
});

test("a line of suggestions is no work", () => {
  const { steps } = read(["Serve with rice."], { ingredients: ["Brown rice, sliced green onions, chopped peanuts"] });
  assert.is(steps.length, 1);
});

test("what is bought cut, or is cut in the method, is not cut again", () => {
  const ingredients = ["1 can chopped tomatoes", "400 g minced beef", "1 onion, chopped"];
  const { steps } = read(["Chop the onion.", "Fry it with the beef and tomatoes."], { ingredients });
  assert.equal(
    steps.map(({ text }) => text),
    ["Chop the onion.", "Fry it with the beef and tomatoes."],
  );
});

test.run();
