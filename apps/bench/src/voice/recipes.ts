export const ROAST_CHICKEN = `Sunday roast chicken
Serves 4

Ingredients
1 whole chicken, about 1.8 kg
40 g butter, softened
1 lemon, halved
1 bunch thyme
2 onions, thickly sliced
1 tbsp plain flour
300 ml chicken stock

Method
1. Heat the oven to 190C. Scatter the onions over the base of a roasting tin.
2. Push the lemon and thyme inside the chicken, smear the butter over the breast and season well.
3. Roast for 1 hour 20 minutes, until the juices run clear.
4. Lift the chicken onto a board and rest for 15 minutes.
5. Put the tin on the hob, stir in the flour, then pour in the stock and simmer for 5 minutes to make a gravy.
6. Carve and serve.`;

export const SHEPHERDS_PIE = `Shepherds pie
Serves 4

Ingredients
1 tbsp sunflower oil
1 large onion, chopped
2 carrots, diced
500 g lamb mince
2 tbsp tomato purée
1 splash Worcestershire sauce
500 ml beef stock
900 g potatoes, peeled and quartered
85 g butter
3 tbsp milk

Method
Heat the oil in a saucepan and soften the onion and carrots for 5 minutes.
Turn up the heat, crumble in the lamb and brown it. Add the tomato purée and Worcestershire sauce, pour over the stock, cover and simmer for 30 minutes.
Meanwhile, boil the potatoes in salted water for 15 minutes until tender. Drain, then mash with the butter and milk.
Put the mince into an ovenproof dish, top with the mash and ruffle with a fork.
Bake at 180C for 25 minutes until the top is starting to colour. Leave to stand for 5 minutes.`;

export const NOODLES = `Pork and ginger noodles
Serves 4

Ingredients
1 lb pork tenderloin, thinly sliced
3 tablespoons soy sauce
1 tablespoon honey
1 tablespoon grated ginger
8 oz egg noodles
2 tablespoons vegetable oil
1 red bell pepper, sliced
4 scallions, chopped
2 tablespoons sesame seeds

Directions
1. In a bowl, whisk together the soy sauce, honey and ginger. Add the pork and marinate for 15 minutes.
2. Toast the sesame seeds in a dry skillet for 2 minutes; set aside.
3. Cook the noodles in boiling water for 4 minutes, then drain.
4. Heat the oil in a wok over high heat. Stir-fry the pork for 4 minutes, add the bell pepper and cook 2 minutes more.
5. Toss in the noodles and scallions. Sprinkle with the sesame seeds and serve.`;

type Row = [id: string, text: string, minutes: number, ingredients: number[], more?: object];

const LEFT_ON = { uses: ["burner"], heat: "simmer", handsOnSeconds: 30 };
const WATCHED = { uses: ["burner"], heat: "fry" };

function dish(id: string, title: string, ingredients: string, rows: Row[]): object {
  const steps = rows.map(([step, text, minutes, taken, more], at) => {
    const [seconds, after] = [minutes * 60, rows[at - 1]?.slice(0, 1) ?? []];
    return { id: step, text, seconds, handsOnSeconds: seconds, ingredients: taken, after, ...more };
  });
  return { id, title, servings: 4, holdSeconds: 1800, ingredients: ingredients.split(", "), steps };
}

export const CURRY_NIGHT = [
  dish(
    "curry",
    "Chickpea curry",
    "2 onions, 2 cloves garlic, 2 tbsp vegetable oil, 2 tsp cumin, 1 tsp turmeric, 400 g canned tomatoes, 2 cans chickpeas, 200 ml vegetable stock",
    [
      ["chop", "Chop the onions and the garlic.", 5, [0, 1]],
      ["fry", "Fry the onions in the oil until soft.", 6, [2], WATCHED],
      ["spice", "Stir in the garlic, cumin and turmeric.", 1, [3, 4], WATCHED],
      ["simmer", "Add the tomatoes, chickpeas and stock, and simmer.", 20, [5, 6, 7], LEFT_ON],
    ],
  ),
  dish("rice", "Steamed rice", "300 g basmati rice, 600 ml water", [
    ["rinse", "Rinse the rice.", 1, [0]],
    ["simmer", "Simmer the rice in the water, covered.", 15, [1], LEFT_ON],
    ["fluff", "Fluff the rice with a fork.", 1, []],
  ]),
  dish("carrots", "Honey roast carrots", "600 g carrots, 1 tbsp honey", [
    ["peel", "Peel and halve the carrots.", 5, [0]],
    ["roast", "Roast the carrots.", 30, [], { ovenCelsius: 200, heat: "bake", handsOnSeconds: 30 }],
    ["glaze", "Toss the carrots with the honey.", 1, [1]],
  ]),
  dish("salad", "Cucumber salad", "1 cucumber, 150 g yogurt, 1 tbsp lemon juice, 10 g mint", [
    ["slice", "Slice the cucumber.", 2, [0]],
    ["dressing", "Whisk the yogurt, lemon juice and mint into a dressing.", 2, [1, 2, 3], { after: [] }],
    ["toss", "Toss the cucumber in the dressing.", 1, [], { after: ["slice", "dressing"] }],
  ]),
  dish("bread", "Flatbreads", "250 g flour, 150 ml milk", [
    ["knead", "Knead the flour and milk into a dough.", 6, [0, 1]],
    ["rest", "Let the dough rest.", 25, [], { handsOnSeconds: 0 }],
    ["roll", "Roll out the flatbreads.", 4, []],
    ["griddle", "Cook the flatbreads in a dry pan.", 8, [], WATCHED],
  ]),
];
