import { test } from "uvu";
import * as assert from "uvu/assert";
import { conflicts, isKnownDiet, type Preferences } from "./conflicts.ts";
import { allergensOf } from "./contents.ts";
import { DIETS } from "./diets.ts";

const kinds = (name: string, prefs: Partial<Preferences>) =>
  conflicts(name, { diet: [], allergies: [], avoid: [], ...prefs }).map(({ kind }) => kind);

/** For each word of the household's: foods that break it, and foods that do not. */
function judges(title: string, field: keyof Preferences, kind: string, cases: Record<string, [string, string]>) {
  test(title, () => {
    const wrong = Object.entries(cases).flatMap(([word, lists]) =>
      lists.flatMap((list, at) =>
        list
          .split(", ")
          .filter((name) => name && kinds(name, { [field]: [word] }).join() !== (at === 0 ? kind : ""))
          .map((name) => `${word}: ${name}`),
      ),
    );
    assert.equal(wrong, []);
  });
}

judges("allergens are found inside things, and not in look-alikes", "allergies", "allergy", {
  sesame: ["tahini, hummus, za'atar", "sunflower seeds"],
  "tree nuts": ["pesto, marzipan, almond milk, walnut bread", "nutmeg, butternut, coconut milk, water chestnuts"],
  wheat: ["soy sauce, couscous, seitan, breaded cod", "buckwheat, rice noodles, gluten-free soy sauce"],
  fish: ["Worcestershire sauce, Caesar dressing, soy or fish sauce", "shrimp"],
  milk: ["ghee, pesto, lactose-free milk", "coconut milk, peanut butter, butter beans, cream of tartar, vegan butter"],
  eggs: ["mayonnaise, rice or egg noodles", "eggplant, egg-free mayonnaise"],
  soy: ["miso, edamame, tofu", "chickpeas"],
});

judges("allergies are everyday words in any letter case", "allergies", "allergy", {
  Dairy: ["butter, cheddar", "egg"],
  NUTS: ["peanuts, cashews", "nutmeg"],
  shellfish: ["prawns, mussels, oyster sauce", "oyster mushrooms, cod"],
  "shell fish": ["crab", "cod"],
  "gluten-free": ["pearl barley, beer", "quinoa"],
  "Severe peanut allergy": ["satay sauce", "almonds"],
  "lactose intolerant": ["milk", "oat milk"],
  "soya and sesame": ["tofu, tahini", "rice"],
  prawns: ["lobster", "salmon"],
  "sesame oil": ["tahini", "olive oil"],
  "coconut milk": ["coconut milk", "milk"],
  none: ["", "peanuts, zorblax"],
});

judges("any food or family can be an allergy", "allergies", "allergy", {
  kiwi: ["Kiwis, kiwifruit, kiwi sorbet", "apple"],
  apple: ["cooking apples", "pineapple"],
  tomatoes: ["ketchup, passata", "potato"],
  citrus: ["lemon juice, oranges", "lemongrass"],
  nightshades: ["aubergine, paprika, new potatoes", "carrot"],
  legumes: ["red lentils, black beans, tofu", "rice"],
  zorblax: ["dried zorblax", "rice"],
});

judges("diets", "diet", "diet", {
  Omnivore: ["", "beef, milk"],
  Vegetarian: ["chicken stock, gelatin, anchovies, lard", "egg, honey, kidney beans, veggie sausages"],
  VEGAN: ["honey, butter, egg noodles", "tofu, coconut cream"],
  pescatarian: ["bacon", "salmon"],
  "Gluten Free": ["soy sauce", "polenta"],
  halal: ["chorizo, red wine", "lamb"],
  "no pork": ["bacon", "beef"],
  "no beef": ["ground beef, beef stock, sirloin steak, brisket", "lamb, tuna steak"],
  "no red meat": ["brisket, ground lamb, ham", "chicken"],
  "vegetarian, no nuts or eggs": ["cod, walnuts, egg", "milk"],
});

judges("a dislike is only that food", "avoid", "avoid", {
  Mushrooms: ["shiitake mushrooms", "onion"],
  coriander: ["cilantro", "parsley"],
  butter: ["unsalted butter", "peanut butter"],
  prawns: ["shrimp", "lobster"],
});

test("an unknown food is called unknown, and only an allergy makes that matter", () => {
  assert.equal(allergensOf("zorblax"), { allergens: [], known: false });
  assert.equal(allergensOf("zorblax with tahini"), { allergens: ["sesame"], known: false });
  assert.equal(kinds("zorblax", { allergies: ["nuts"] }), ["unknown"]);
  assert.equal(kinds("zorblax", { diet: ["vegan"] }), []);
  assert.equal(kinds("zorblax", {}), []);
});

test("a bought sauce is not cleared of a food that labels need not stress", () => {
  assert.equal(kinds("barbecue sauce", { allergies: ["kiwi"] }), ["unknown"]);
});

test("allergies come first, in the household's own words", () => {
  assert.equal(conflicts("pesto", { diet: ["Vegan"], allergies: ["Nuts"], avoid: ["pesto"] }), [
    { kind: "allergy", word: "Nuts" },
    { kind: "diet", word: "Vegan" },
    { kind: "avoid", word: "pesto" },
  ]);
});

test("a diet that cannot be checked is not known", () => {
  assert.equal(
    [...DIETS, "No beef", "soy-free", "coeliac"].filter((diet) => !isKnownDiet(diet)),
    [],
  );
  assert.equal(["keto", "no zorblax", "beef", ""].filter(isKnownDiet), []);
});

test.run();
