import type { Row } from "./row.ts";
import { cooked, finished, readied, soaked, warmed } from "./steps.ts";

const COUSCOUS = [
  ...soaked("Put the couscous in a bowl with a pinch of salt, pour the boiling water over it and cover.", 6, 1.25),
  finished("fluff", "Fluff the couscous with a fork."),
];
const BULGUR = [
  ...cooked("simmer", "Simmer the bulgur in the boiling water, salted and covered, until tender and dry.", 11, 2),
  finished("fluff", "Fluff the bulgur with a fork."),
];
const QUINOA = [
  ...cooked("simmer", "Rinse the quinoa. Simmer it in the boiling water, salted and covered, until dry.", 15, 2),
  finished("fluff", "Fluff the quinoa with a fork."),
];
const RICE = [
  ...cooked("simmer", "Rinse the rice. Cook it in the boiling water, covered, on the lowest heat until dry.", 13, 1.5),
  { ...finished("rest", "Leave the rice under its lid, off the heat."), seconds: 300, handsOnSeconds: 0 },
];
const RICE_NOODLES = [
  ...soaked("Cover the rice noodles with the boiling water and leave them until tender.", 7, 5),
  { ...finished("drain", "Drain the noodles and rinse them briefly."), withinSeconds: 120 },
];
const GLASS_NOODLES = [
  ...soaked("Cover the glass noodles with the boiling water and leave them until clear and tender.", 5, 5),
  { ...finished("drain", "Drain the noodles and rinse them briefly."), withinSeconds: 120 },
];
const POUCH = warmed("Stir the cooked rice in a pan with a splash of water until it is 74 °C (165 °F) throughout.", 4);
const EGG_NOODLES = cooked("boil", "Boil the egg noodles until just tender, then drain them.", 5, 5);
const ORZO = cooked("boil", "Boil the orzo in the water, salted, until just tender. Drain it.", 9, 5);
const FRESH_PASTA = cooked("boil", "Boil the fresh pasta in the water, salted. Save a mug of it, then drain.", 4, 4);
const VERMICELLI = cooked("boil", "Boil the vermicelli in the water, salted. Save a mug of it, then drain.", 6, 5);
const GNOCCHI = cooked(
  "boil",
  "Boil the gnocchi in the water, salted, until they float. Save a mug, then drain.",
  4,
  2,
);
const INSTANT_MASH = soaked("Stir the potato flakes into the boiling water with a pinch of salt.", 2, 4.5);
const BEAN_MASH = warmed("Drain the beans and stir them in a pan with a splash of water until hot and soft.", 5);
const SWEET_POTATO = [
  { ...finished("peel", "Peel the sweet potatoes and cut them into small chunks."), seconds: 300, handsOnSeconds: 300 },
  ...cooked("boil", "Boil the sweet potatoes in the water, salted, until soft. Drain them.", 12, 1.5),
];
const RED_LENTILS = cooked("simmer", "Rinse the red lentils and simmer them in the water until soft.", 15, 3);
const CANNED_LENTILS = warmed("Drain the lentils and stir them in a pan with a little water until hot.", 4);
const CANNED_DAL = warmed("Warm the lentils in the liquid from the can, crushing them until thick and creamy.", 7);
const CANNED_BEANS = readied("Drain and rinse the canned beans.");
const CANNED_CHICKPEAS = readied("Drain and rinse the canned chickpeas.");

const NO_BURNER = "Couscous only soaks, so it needs no burner.";
const DRAINED = "The amount is the drained weight. They need no soaking or boiling.";
const STICKY = { notFor: ["pudding", "sushi", "risotto"] };
const MASH = { onlyFor: ["mash"] };

/** Rice, grains, pasta, potatoes and pulses. Where several would do, the likeliest comes first. */
export const BASES: Row[] = [
  ["white rice", "couscous", 1, "weight", NO_BURNER, { replace: COUSCOUS }],
  [
    "white rice",
    "cooked rice",
    2.7,
    "weight",
    "Use a pouch, or rice that was chilled within an hour.",
    { replace: POUCH },
  ],
  ["white rice", "bulgur", 1, "weight", "Bulgur is nuttier, and needs no rest.", { replace: BULGUR, ...STICKY }],
  ["white rice", "rice noodles", 1, "weight", "Thin noodles only soak.", { replace: RICE_NOODLES, ...STICKY }],
  ["white rice", "quinoa", 1, "weight", "Rinsing takes away its bitterness.", { replace: QUINOA, ...STICKY }],
  ["white rice", "orzo", 1, "weight", "Orzo is pasta in the shape of rice.", { replace: ORZO, ...STICKY }],
  ["basmati rice", "white rice", 1, "weight", "It is less fragrant, and cooks the same way."],
  ["jasmine rice", "white rice", 1, "weight", "It is less fragrant, and cooks the same way."],
  ["brown rice", "white rice", 1, "weight", "White rice cooks in half the time.", { replace: RICE }],
  ["brown rice", "bulgur", 1, "weight", "Bulgur is as nutty, and much quicker.", { replace: BULGUR }],
  ["brown rice", "couscous", 1, "weight", NO_BURNER, { replace: COUSCOUS }],
  ["risotto rice", "short-grain rice", 1, "weight", "It softens sooner, so taste it early."],
  ["risotto rice", "paella rice", 1, "weight", "It is less creamy, so stir it more."],
  ["quinoa", "couscous", 1.1, "weight", NO_BURNER, { replace: COUSCOUS }],
  ["quinoa", "bulgur", 1, "weight", "Bulgur is a little chewier.", { replace: BULGUR }],
  ["bulgur", "couscous", 1, "weight", NO_BURNER, { replace: COUSCOUS }],
  ["couscous", "quinoa", 1, "weight", "Quinoa has no gluten, but needs a burner.", { replace: QUINOA }],
  ["couscous", "bulgur", 1, "weight", "Bulgur is chewier, and needs a burner.", { replace: BULGUR }],

  ["pasta", "fresh pasta", 1.4, "weight", "Fresh pasta cooks in about three minutes.", { replace: FRESH_PASTA }],
  ["pasta", "gnocchi", 2, "weight", "Gnocchi are soft, so toss them gently.", { replace: GNOCCHI }],
  ["pasta", "gluten-free pasta", 1, "weight", "Taste it early, since it goes soft quickly."],
  ["spaghetti", "vermicelli", 1, "weight", "Thin strands cook in half the time.", { replace: VERMICELLI }],
  ["spaghetti", "linguine", 1, "weight", "It cooks the same way."],
  ["spaghetti", "penne", 1, "weight", "It may need a minute longer."],
  ["linguine", "vermicelli", 1, "weight", "Thin strands cook in half the time.", { replace: VERMICELLI }],
  ["linguine", "spaghetti", 1, "weight", "It cooks the same way."],
  ["penne", "fusilli", 1, "weight", "It holds a sauce just as well."],
  ["penne", "macaroni", 1, "weight", "It is smaller, so taste it two minutes early."],
  ["macaroni", "penne", 1, "weight", "It is larger, and may need two minutes longer."],
  ["rice noodles", "glass noodles", 0.8, "weight", "Glass noodles only soak.", { replace: GLASS_NOODLES }],
  ["rice noodles", "egg noodles", 1, "weight", "Egg noodles are springier.", { replace: EGG_NOODLES }],
  ["noodles", "rice noodles", 1, "weight", "Thin rice noodles only soak.", { replace: RICE_NOODLES }],

  ["potato", "instant mashed potato", 0.17, "weight", "It needs only a kettle.", { replace: INSTANT_MASH, ...MASH }],
  ["potato", "butter beans", 0.8, "weight", "They mash smoothly with butter or oil.", { replace: BEAN_MASH, ...MASH }],
  ["potato", "cannellini beans", 0.8, "weight", "They make a coarser mash.", { replace: BEAN_MASH, ...MASH }],
  ["potato", "sweet potato", 1, "weight", "It is sweeter and softens sooner, so test it early.", { notFor: ["mash"] }],
  [
    "potato",
    "sweet potato",
    1,
    "weight",
    "It is sweeter and wetter, so add less milk.",
    { replace: SWEET_POTATO, ...MASH },
  ],
  ["sweet potato", "butternut squash", 1, "weight", "Peel and seed it, and cut it to the same size."],
  ["butternut squash", "sweet potato", 0.85, "weight", "It is denser, so a soup may need more liquid."],

  ["red lentils", "canned lentils", 2.4, "weight", "They make a darker, coarser dal.", { replace: CANNED_DAL }],
  ["lentils", "canned lentils", 2.4, "weight", DRAINED, { replace: CANNED_LENTILS }],
  ["green lentils", "Puy lentils", 1, "weight", "They stay firmer."],
  ["split peas", "red lentils", 1, "weight", "Red lentils collapse in a quarter of an hour.", { replace: RED_LENTILS }],
  ["dried chickpeas", "chickpeas", 2.3, "weight", DRAINED, { replace: CANNED_CHICKPEAS, notFor: ["falafel"] }],
  ["dried black beans", "black beans", 2.3, "weight", DRAINED, { replace: CANNED_BEANS }],
  ["dried kidney beans", "kidney beans", 2.3, "weight", DRAINED, { replace: CANNED_BEANS }],
  ["dried white beans", "white beans", 2.3, "weight", DRAINED, { replace: CANNED_BEANS }],
  ["chickpeas", "cannellini beans", 1, "weight", "They are softer, so stir gently."],
  ["cannellini beans", "butter beans", 1, "weight", "They are larger, and as creamy."],
  ["cannellini beans", "chickpeas", 1, "weight", "They stay firmer."],
  ["black beans", "kidney beans", 1, "weight", "They are larger, with thicker skins."],
  ["kidney beans", "black beans", 1, "weight", "They are smaller and softer."],
];
