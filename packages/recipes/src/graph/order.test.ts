import { test } from "uvu";
import * as assert from "uvu/assert";
import { read } from "./testing/read.ts";

test("the pasta and its sauce cook side by side, and meet at the end", () => {
  const { follows } = read([
    "Heat the oil in a wide pan. Add the garlic and fry for a minute.",
    "Tip in the tomatoes and simmer for 20 minutes.",
    "Meanwhile, boil the penne for 11 minutes and drain.",
    "Toss the penne with the sauce.",
  ]);
  assert.ok(follows("tomatoes", "garlic"));
  assert.not(follows("boil the penne", "heat the oil"));
  assert.ok(follows("toss", "tomatoes") && follows("toss", "boil the penne"));
});

test("two bowls and a tin are got ready apart, though both bowls take sugar", () => {
  const { follows } = read([
    "Grease and line a loaf tin.",
    "In a large bowl, stir the flour, sugar and cinnamon.",
    "In another bowl, whisk the eggs, sugar and milk.",
    "Fold the wet ingredients into the dry ingredients.",
    "Scrape the batter into the tin and bake for 50 minutes.",
  ]);
  assert.not(follows("large bowl", "grease") || follows("another bowl", "large bowl"));
  for (const earlier of ["grease", "large bowl", "another bowl", "fold"]) assert.ok(follows("bake", earlier), earlier);
});

test("a food that the tables lack is followed too", () => {
  const { follows } = read([
    "Peel the kohlrabi.",
    "Melt the butter in a pan.",
    "Add the kohlrabi and cook for 9 minutes.",
  ]);
  assert.not(follows("melt", "peel"));
  assert.ok(follows("9 minutes", "peel"));
});

test("food that comes back under another name keeps the author's order, marked as a guess", () => {
  const { follows, step } = read([
    "In a jar, shake the oil and vinegar.",
    "Slice the cucumber.",
    "Drizzle your concoction over the cucumber.",
  ]);
  assert.ok(follows("drizzle", "shake"));
  assert.ok(step("drizzle").guessed?.includes("order"));
});

test("a section names what it makes", () => {
  const { follows } = read(
    ["Whisk the yogurt and lemon juice.", "Fry the lamb in a pan for 8 minutes.", "Spoon the sauce over the lamb."],
    { sections: ["For the sauce", "For the lamb", "For the lamb"] },
  );
  assert.not(follows("fry", "whisk"));
  assert.ok(follows("spoon", "whisk") && follows("spoon", "fry"));
});

test("what comes finally waits for what came before", () => {
  const method = (opening: string) => [
    "Press the oats into a tin.",
    `${opening} the chocolate.`,
    "Pour it over the oats.",
  ];
  assert.ok(read(method("Finally, microwave")).follows("microwave", "press"));
  assert.not(read(method("Microwave")).follows("microwave", "press"));
});

test("vegetables are washed before any of them is cut", () => {
  const { follows } = read(
    ["Wash the vegetables.", "Dice the carrots.", "Slice the leeks.", "Fry the carrots and leeks."],
    {
      ingredients: ["2 carrots", "2 leeks"],
    },
  );
  assert.equal([follows("dice", "wash"), follows("slice", "wash")], [true, true]);
});

test("what was pureed is waited for under any name", () => {
  const { follows } = read(["Puree the ginger and garlic.", "Put the beef and pureed seasonings in a pot."]);
  assert.ok(follows("beef", "ginger"));
});

test("after a job done meanwhile, the cooking goes on in the pot", () => {
  const method = [
    "Simmer the stock in a pot for 20 minutes.",
    "Meanwhile, pull the trout into chunks.",
    "Add the peas and cook for 3 minutes.",
  ];
  assert.ok(read(method).follows("peas", "stock"));
});

test("what is left to go in the oil meanwhile is on the hob, beside the oven", () => {
  const method = [
    "Bake the chicken for 35 minutes.",
    "While that is happening, let the onions go in the oil until soft.",
  ];
  const { step, follows } = read([...method, "Pile the chicken on the onions."]);
  assert.equal([step("in the oil").uses, follows("in the oil", "bake")], [["burner"], false]);
});

test("the same pan keeps its burner", () => {
  const { step } = read(["Brown the sausages in a skillet, then remove them.", "In the same pan, soften the onions."]);
  assert.equal(step("onions").after, [{ step: step("sausages").id, continues: true }]);
});

test("an oven that is turned down keeps its roast", () => {
  const { steps } = read(["Roast the pork at 230C for 25 minutes, then reduce the oven to 170C and cook for an hour."]);
  assert.equal(
    steps.map(({ seconds, ovenCelsius, after }) => [seconds, ovenCelsius, after]),
    [
      [1500, 230, []],
      [3600, 170, [{ step: "step-1", continues: true }]],
    ],
  );
});

test("hot food, risen dough and whisked whites cannot wait long, and a cut onion can", () => {
  const wait = (first: string, second: string) => read([first, second]).steps[1]?.after[0]?.withinSeconds;
  assert.is(wait("Boil the potatoes for 15 minutes and drain.", "Mash them."), 600);
  assert.is(wait("Let the dough rise for an hour.", "Bake it for 30 minutes."), 1800);
  assert.is(wait("Whisk the egg whites to stiff peaks.", "Fold in the sugar."), 900);
  assert.is(wait("Chop the onion.", "Fry the onion."), undefined);
});

test("only the part that can be made ahead is", () => {
  const { steps } = read([
    "Boil the potatoes for 15 minutes and drain.",
    "Meanwhile, whisk the oil, vinegar and mustard to make a dressing.",
    "Toss the potatoes with the dressing.",
    "Tip: the dressing can be made a day ahead.",
  ]);
  assert.equal(
    steps.map(({ makeAhead }) => makeAhead),
    [undefined, true, undefined],
  );
});

test("a part that can be made ahead never takes the dish's last cooking with it", () => {
  const method = [
    "Boil the potatoes for 15 minutes, and mash them.",
    "Fill the tortillas with the potato.",
    "Fry the tacos for 4 minutes.",
    "Serve. The potatoes can be cooked a day ahead.",
  ];
  assert.not(read(method, { title: "Potato tacos" }).step("fry").makeAhead);
});

test("a bake that can be made ahead is still baked on the day", () => {
  const { step } = read([
    "Simmer the lentils in a pot for 30 minutes.",
    "Spread them in a dish, and top with the potatoes.",
    "Bake for 35 minutes.",
    "This can be prepared a day in advance.",
  ]);
  assert.equal([step("simmer").makeAhead, step("bake").makeAhead], [true, undefined]);
});

test("a soup that is made ahead is still served hot", () => {
  const method = ["Simmer the leeks in the stock for 30 minutes.", "Serve.", "It can be made two days ahead."];
  const { steps, holdSeconds } = read(method, { title: "Leek soup" });
  assert.equal([steps.map(({ makeAhead }) => makeAhead), holdSeconds], [[true, undefined], 2700]);
});

test("what is got ready the day before goes into the fridge then too", () => {
  const { step } = read(["The day before, salt the duck. Refrigerate overnight.", "Roast for 2 hours."]);
  assert.equal([step("refrigerate").makeAhead, step("roast").makeAhead], [true, undefined]);
});

test("a part that no step is known to hold waits for every part that it could be", () => {
  const { follows, step } = read([
    "Press the oats and butter into a tin and bake for 15 minutes.",
    "In a bowl, toss the plums with the sugar.",
    "Spread the plums over the base.",
  ]);
  assert.not(follows("toss", "press"));
  assert.ok(follows("spread", "press") && follows("spread", "toss"));
  assert.ok(step("spread").guessed?.includes("order"));
});

test("after a job done meanwhile, what is left to stand may be the bake", () => {
  const { follows } = read(["Bake the pie for 30 minutes.", "While it bakes, whip the cream.", "Let it stand."]);
  assert.not(follows("whip", "bake the pie"));
  assert.ok(follows("stand", "bake the pie"));
});

test("a mug that is used as a cutter begins nothing", () => {
  const { follows } = read(["Roll out the dough.", "Use a mug, a glass or a tin to stamp out rounds."]);
  assert.ok(follows("mug", "roll"));
});

test("a spoonful of the cooked potato comes from its pot, and the dough is made meanwhile", () => {
  const { follows } = read([
    "Boil the potatoes and leeks in a pot, and drain.",
    "In a bowl, mix the flour and water.",
    "Add the egg and knead.",
    "Top the dough with 2 cups of potatoes.",
  ]);
  assert.ok(follows("top", "boil"));
  assert.not(follows("knead", "boil"));
});

test("an empty pan fries what was got ready before it", () => {
  const { follows } = read(["Dust the sprats with flour.", "Heat the oil in a pan.", "Fry for 2 minutes a side."]);
  assert.ok(follows("fry", "dust"));
});

test("the yolks are wherever the eggs are", () => {
  assert.ok(read(["Separate the eggs.", "Whisk the yolks with the sugar."]).follows("whisk", "separate"));
});

test("taking it out of the oven goes back to the oven, whatever was done meanwhile", () => {
  const { follows } = read([
    "Bake the sponge for 25 minutes.",
    "Meanwhile, whip the cream.",
    "Remove from the oven and cool for 10 minutes.",
    "Top with the cream.",
  ]);
  assert.ok(follows("remove", "bake"));
  assert.not(follows("remove", "whip"));
});

test("a pot that was drained is not the pan of what is fried next", () => {
  const { follows } = read(["Boil the penne in a pot and drain.", "Fry the onion.", "Add the penne to the onion."]);
  assert.not(follows("fry", "boil"));
});

test.run();
