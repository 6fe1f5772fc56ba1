import type { Food } from "../food.ts";
import { shelf } from "./row.ts";

export const CANS: Food[] = [
  ...shelf({ aisle: "cans and jars", kind: "pulse", can: 400 }).holding({
    "chickpeas, garbanzo beans, chick peas, garbanzos": { cup: 165 },
    beans: { cup: 175 },
    "black beans": { cup: 172, is: "beans" },
    "kidney beans, red beans, rajma": { cup: 177, is: "beans" },
    "white beans": { cup: 180, is: "beans" },
    "cannellini beans, cannellini, white kidney beans": { cup: 180, is: "white beans" },
    "navy beans, haricot beans; great northern beans": { cup: 180, is: "white beans" },
    "butter beans, lima beans": { cup: 180, is: "white beans" },
    "pinto beans; borlotti beans": { cup: 171, is: "beans" },
    "black-eyed peas, black-eyed beans": { cup: 170 },
    "canned lentils, cooked lentils, canned green lentils, canned brown lentils": { cup: 198 },
  }),
  ...shelf({ aisle: "cans and jars", kind: "prepared" }).holding({
    "baked beans": { can: 415, cup: 254, from: ["tomato"] },
    "refried beans": { can: 450, cup: 240, has: ["pork"] },
    "cream of mushroom soup; cream of celery soup; tomato soup": { can: 300, cup: 250, has: ["milk", "wheat", "soy"] },
    "cream of chicken soup": { can: 300, cup: 250, has: ["milk", "wheat", "soy", "meat", "celery"] },
    kimchi: { cup: 150, has: ["fish", "crustaceans"], from: ["cabbage", "garlic", "chili"] },
  }),
  ...shelf({ aisle: "cans and jars", kind: "vegetable" }).holding({
    "canned tomatoes, chopped tomatoes, diced tomatoes: crushed tomatoes; whole peeled tomatoes, canned plum tomatoes, San Marzano tomatoes, canned whole tomatoes, peeled plum tomatoes; fire-roasted tomatoes":
      { can: 400, cup: 240 },
    "passata, tomato passata, strained tomatoes, tomato sugo": { cup: 250, from: ["tomato"] },
    "tomato paste, tomato concentrate, double concentrated tomato paste; tomato purée": { cup: 262 },
    "sun-dried tomatoes, sundried tomatoes": { cup: 110, has: ["sulphites"] },
    "roasted red peppers, roasted peppers, roasted red bell peppers, roasted bell peppers; piquillo peppers; pimentos":
      { cup: 180, from: ["bell pepper"] },
    "canned green chilies, diced green chilies; pickled jalapeños; pepperoncini": {
      cup: 150,
      can: 115,
      from: ["chili"],
    },
    "creamed corn, cream-style corn; hearts of palm": { cup: 250, can: 410 },
    "artichoke hearts": { can: 400, cup: 168 },
    olives: { each: 4, cup: 135 },
    "black olives: Kalamata olives; niçoise olives": { each: 4, cup: 135, is: "olives" },
    "green olives": { each: 4, cup: 135, is: "olives" },
    capers: { cup: 138 },
    "pickles, gherkins, dill pickles: cornichons": { cup: 145, has: ["mustard"], from: ["cucumber"] },
    "pickle relish, relish; pickled onions; pickled ginger": { cup: 200, has: ["mustard", "sulphites"] },
    sauerkraut: { cup: 142, from: ["cabbage"] },
    "pumpkin purée, canned pumpkin": { can: 425, cup: 245 },
    "water chestnuts": { can: 225, cup: 140 },
    "bamboo shoots": { can: 225, cup: 131 },
    hominy: { can: 425, cup: 165, from: ["corn"] },
    "chipotle in adobo, chipotle, chipotle pepper, chipotle chili, chipotle pepper in adobo sauce, chipotle pepper in adobo, chipotle chili in adobo, chipotle chili in adobo sauce, chipotle in adobo sauce, adobo sauce; chipotle paste":
      {
        cup: 240,
        from: ["chili", "tomato"],
      },
    "dried mushrooms, dried wild mushrooms: dried porcini, porcini, porcini mushrooms; dried shiitake mushrooms": {
      cup: 30,
    },
    "vine leaves, grape leaves": {},
    "nori, seaweed; kombu; wakame": { sheet: 3 },
  }),
  ...shelf({ aisle: "cans and jars", kind: "fruit" }).holding({
    "coconut milk": { can: 400, cup: 236 },
    "coconut cream; cream of coconut; creamed coconut": { cup: 240 },
    "maraschino cherries; cherry pie filling; apple pie filling": { cup: 250, can: 595, has: ["sulphites"] },
    "applesauce, apple sauce": { cup: 245, from: ["apple"] },
    "canned peaches": { can: 410 },
    "canned pineapple, crushed pineapple": { cup: 240, can: 565 },
    "preserved lemon": { each: 40 },
    jackfruit: { can: 400 },
    "tamarind paste, tamarind, tamarind concentrate, tamarind pulp": { cup: 250 },
  }),
  ...shelf({ aisle: "cans and jars", kind: "dairy" }).holding({
    "evaporated milk": { can: 354, cup: 252 },
    "condensed milk, sweetened condensed milk, Milkmaid": { can: 397, cup: 306 },
    "dulce de leche; caramel, caramel sauce": { cup: 304 },
  }),
  ...shelf({ aisle: "cans and jars", kind: "stock", cup: 240, has: ["celery"] }).holding({
    "stock, broth": { vague: true, from: ["onion"] },
    "vegetable stock, vegetable broth, veggie stock, veggie broth, veg stock": { is: "stock" },
    "chicken stock, chicken broth; turkey stock, turkey broth": { has: ["meat"], is: "stock" },
    "beef stock, beef broth; veal stock; bone broth": { has: ["meat"], is: "stock" },
    "lamb stock": { has: ["meat"] },
    "fish stock, fish broth, seafood stock": { has: ["fish", "crustaceans", "molluscs"] },
  }),
  ...shelf({ aisle: "cans and jars", kind: "stock" }).holding({
    "stock cube, bouillon cube, bouillon, bouillon powder, stock powder": {
      each: 10,
      cube: 10,
      has: ["celery", "wheat", "soy"],
    },
    "vegetable stock cube, vegetable bouillon, vegetable bouillon cube, vegetable bouillon powder, vegetable stock powder, vegetable stock pot, veg stock cube":
      {
        each: 10,
        cube: 10,
        has: ["celery", "wheat", "soy"],
        is: "stock cube",
      },
    "chicken stock cube, chicken bouillon, chicken bouillon cube, chicken bouillon powder, chicken stock powder, chicken powder, chicken stock pot, chicken base":
      {
        each: 10,
        cube: 10,
        has: ["celery", "wheat", "soy", "meat"],
        is: "stock cube",
      },
    "beef stock cube, beef bouillon, beef bouillon cube": {
      each: 10,
      cube: 10,
      has: ["celery", "wheat", "soy", "meat"],
      is: "stock cube",
    },
    "dashi, dashi stock; bonito flakes, katsuobushi": { has: ["fish"] },
    "clam juice": { cup: 240, has: ["molluscs"] },
  }),
  ...shelf({ aisle: "cans and jars", kind: "nut" }).holding({
    "peanut butter, creamy peanut butter": { cup: 258, has: ["peanuts"] },
    "almond butter": { cup: 256, has: ["tree nuts"] },
    "cashew butter": { cup: 256, has: ["tree nuts"] },
    "nut butter": { cup: 256, has: ["tree nuts", "peanuts"] },
  }),
  ...shelf({ aisle: "cans and jars", kind: "seed" }).holding({
    "tahini, tahina, sesame paste, tahini paste": { cup: 240, has: ["sesame"] },
    "sunflower seed butter, sunflower butter": { cup: 256 },
  }),
  ...shelf({ aisle: "cans and jars", kind: "prepared" }).holding({
    "jam, jelly, preserves": { cup: 320 },
    "strawberry jam": { cup: 320, is: "jam" },
    "raspberry jam": { cup: 320, is: "jam" },
    "apricot jam, apricot preserves": { cup: 320, is: "jam" },
    "marmalade, orange marmalade": { cup: 320, from: ["orange"] },
    "cookie butter, Biscoff spread, speculoos spread": { cup: 250, has: ["wheat", "soy"] },
    "apple butter": { cup: 280 },
    "lemon curd": { cup: 290, has: ["eggs", "milk"] },
    "chocolate hazelnut spread, Nutella": { cup: 296, has: ["tree nuts", "milk", "soy"] },
    "yeast extract: Marmite; Vegemite": { cup: 290, has: ["wheat", "celery"] },
  }),
];
