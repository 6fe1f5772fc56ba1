import type { Row } from "./row.ts";
import { readied, soaked } from "./steps.ts";

/** A 10 g cube makes 500 ml of stock. */
const CUBE = { prepare: soaked("Crumble the stock cube into the boiling water and stir until it dissolves.", 1, 50) };
const PASTE = { prepare: readied("Whisk the tomato paste with the water.", 1, 2) };
const FRESH_TOMATOES = { prepare: readied("Roughly chop the tomatoes, keeping their juice.", 3) };
const SAVORY = { notFor: ["sugar"] };

const SALTY = "Cubes are salty, so taste before you season.";
const DRIED = "Dried herbs are stronger. Add them early, so that they soften.";
const FOR_WINE = "A dash of vinegar at the end gives back the sharpness.";

/** Stock, wine, herbs, sharp things, vegetables, meat and fish. */
export const SAVORY_FOODS: Row[] = [
  ["vegetable stock", "vegetable stock cube", 0.02, "weight", SALTY, CUBE],
  ["vegetable stock", "chicken stock", 1, "volume", "The dish will not be vegetarian."],
  ["chicken stock", "chicken stock cube", 0.02, "weight", SALTY, CUBE],
  ["chicken stock", "vegetable stock", 1, "volume", "It is lighter."],
  ["beef stock", "beef stock cube", 0.02, "weight", SALTY, CUBE],
  ["beef stock", "chicken stock", 1, "volume", "It is lighter, so brown everything well."],
  ["fish stock", "vegetable stock", 1, "volume", "It is milder."],
  ["white wine", "vermouth", 0.75, "volume", "Use a dry one."],
  ["white wine", "vegetable stock", 1, "volume", FOR_WINE, SAVORY],
  ["red wine", "beef stock", 1, "volume", FOR_WINE, SAVORY],
  ["red wine", "vegetable stock", 1, "volume", FOR_WINE, SAVORY],
  ["Shaoxing wine", "sherry", 1, "volume", "Use a dry one."],

  ["thyme", "dried thyme", 0.33, "volume", DRIED],
  ["rosemary", "dried rosemary", 0.33, "volume", DRIED],
  ["sage", "dried sage", 0.33, "volume", DRIED],
  ["dill", "dried dill", 0.33, "volume", DRIED],
  ["fresh oregano", "dried oregano", 0.33, "volume", DRIED],
  ["basil", "dried basil", 0.33, "volume", DRIED, { onlyFor: ["simmer"] }],
  ["basil", "parsley", 1, "weight", "It is as fresh, without the aniseed scent."],
  ["cilantro", "parsley", 1, "weight", "It is milder."],
  ["parsley", "chives", 0.5, "weight", "They taste mildly of onion. Add them at the end."],
  ["mint", "basil", 1, "weight", "It is sweeter and less cooling."],
  ["dried oregano", "mixed herbs", 1, "volume", "Most mixtures are largely oregano or marjoram."],
  ["dried thyme", "mixed herbs", 1, "volume", "Most mixtures hold some thyme."],
  ["garlic", "garlic powder", 0.15, "weight", "Add it with the liquid, since it burns in hot oil."],
  ["ginger", "ground ginger", 0.1, "weight", "It is warmer and less bright. Add it with the other spices."],
  ["chili", "chili flakes", 0.07, "weight", "Their heat varies, so begin with half."],
  ["smoked paprika", "paprika", 1, "volume", "The color is the same, without the smoke."],
  ["garam masala", "curry powder", 1, "volume", "It is yellower and earthier. Fry it briefly."],

  ["lemon", "lime", 1.5, "piece", "It is a little more bitter."],
  ["lime", "lemon", 0.67, "piece", "It is a little sweeter."],
  ["lemon", "lemon juice", 0.45, "weight", "It gives no zest.", { notFor: ["zest", "wedge", "quarter"] }],
  ["lemon juice", "lime juice", 1, "volume", "It is a little more bitter."],
  ["lemon juice", "white wine vinegar", 0.5, "volume", "It is sharper, without the fruit.", SAVORY],
  ["red wine vinegar", "cider vinegar", 1, "volume", "It is fruitier."],
  ["rice vinegar", "cider vinegar", 0.75, "volume", "It is sharper."],
  ["soy sauce", "tamari", 1, "volume", "Most tamari is made without wheat, but check its label."],
  ["soy sauce", "coconut aminos", 1, "volume", "It is sweeter and less salty."],
  ["fish sauce", "soy sauce", 1, "volume", "It is darker and milder."],
  ["Dijon mustard", "wholegrain mustard", 1, "volume", "It is milder, and leaves seeds in a sauce."],

  ["canned tomatoes", "passata", 1, "weight", "The sauce will be smooth."],
  ["canned tomatoes", "tomato", 1.25, "weight", "Use ripe ones.", FRESH_TOMATOES],
  ["passata", "tomato paste", 0.33, "weight", "It tastes more cooked.", PASTE],
  ["onion", "shallot", 0.8, "weight", "Shallots are sweeter, and soften sooner."],
  ["red onion", "onion", 1, "piece", "It is harsher raw, so rinse it for a salad."],
  ["shallot", "onion", 1, "weight", "Chop it finely."],
  ["red bell pepper", "bell pepper", 1, "piece", "A green one is less sweet."],
  ["spinach", "chard", 1, "weight", "Shred it, and give its stalks a few minutes more."],
  ["broccoli", "cauliflower", 1, "weight", "Cut it a little smaller."],
  ["zucchini", "summer squash", 1, "weight", "It cooks the same way."],
  ["ground beef", "ground pork", 1, "weight", "It is milder. Cook it to 71 °C (160 °F)."],
  ["ground lamb", "ground beef", 1, "weight", "It is milder. Cook it to 71 °C (160 °F)."],
  ["chicken thigh", "chicken breast", 1, "weight", "It dries out sooner. Take it off at 74 °C (165 °F)."],
  ["bacon", "pancetta", 1, "weight", "It is seldom smoked."],
  ["cod", "haddock", 1, "weight", "Thin fillets cook sooner."],
  ["salmon", "trout", 1, "weight", "Thin fillets cook sooner."],
];
