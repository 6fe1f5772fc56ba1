import type { Aisle } from "../food.ts";
import { phraseOf } from "../words.ts";

/** What a shop sells that is no food. A name that ends in one of these is one: "almond soap". */
const ROWS: [Aisle, string][] = [
  [
    "household",
    `foil, tinfoil, cling film, clingfilm, cling wrap, plastic wrap, Saran wrap, Glad wrap, parchment, paper, paper towels,
    kitchen roll, kitchen towels, tea towels, toilet roll, loo roll, tissues, Kleenex, napkins, serviettes, bin bags,
    trash bags, garbage bags, rubbish bags, freezer bags, sandwich bags, food bags, piping bags, pastry bags, plastic bags,
    Ziploc bags, ziplock bags, zip-top bags, oven bags, vacuum bags, liners, muffin cases, cupcake cases, cake cases,
    paper cases, baking cups, paper cups, paper plates, detergent, washing-up liquid, washing powder, washing liquid,
    dish soap, dishwashing liquid, dishwasher tablets, dishwasher tabs, dishwasher pods, dishwasher salt, laundry pods,
    laundry powder, laundry liquid, rinse aid, softener, fabric conditioner, dryer sheets, stain remover, bleach, cleaner,
    cleaning spray, disinfectant, descaler, furniture polish, shoe polish, air freshener, scourers, scouring pads,
    dish sponges, kitchen sponges, cloths, dishcloths, cheesecloth, muslin, gloves, mop, broom, batteries, light bulbs,
    lightbulbs, candles, matches, firelighters, charcoal, wood chips, wood chunks, wood pellets, twine, kitchen string,
    butcher's string, toothpicks, cocktail sticks, wooden skewers, bamboo skewers, metal skewers, lollipop sticks,
    popsicle sticks, lolly sticks, craft sticks, drinking straws, coffee filters, water filters, tape, glue, stamps,
    envelopes, pens, pencils, thermometer, mason jars, canning jars, baking sheet, baking dish, baking tray, cake tin,
    loaf tin, cake pan, loaf pan, skillet, saucepan, blender, food processor, cookie cutters, rolling pin, birthday card`,
  ],
  [
    "toiletries",
    `soap, soap bar, hand wash, handwash, body wash, face wash, shower gel, bubble bath, bath salts, Epsom salts, shampoo,
    conditioner, hair gel, hair oil, hair dye, hairspray, deodorant, antiperspirant, toothpaste, toothbrush, floss,
    mouthwash, razors, razor blades, shaving cream, shaving foam, shaving gel, aftershave, lotion, moisturizer,
    moisturiser, hand cream, face cream, body cream, body butter, sun cream, suncream, sunscreen, sunblock, lip balm,
    lipstick, mascara, makeup, nail polish, sanitizer, sanitiser, cotton wool, cotton buds, cotton pads, cotton swabs,
    tampons, sanitary pads, sanitary towels, panty liners, condoms, plasters, Band-Aids, bandages, paracetamol,
    ibuprofen, aspirin, acetaminophen, painkillers, antihistamines, insect repellent, Vaseline`,
  ],
  ["baby", "nappies, diapers, wipes, nappy cream, diaper cream, nappy bags, baby oil, baby powder, dummies, pacifiers"],
  [
    "pets",
    `cat food, dog food, pet food, puppy food, kitten food, bird food, bird seed, birdseed, kibble, litter, dog treats,
    cat treats, dog biscuits, cat biscuits, dog chews, poo bags, poop bags`,
  ],
];

/** No food when they stand alone, though "chicken skewers" and "cheese straws" are. */
const ALONE = "skewers, sponges, straws, string, bags, jars, flowers, polish, cups, plates";

const phrases = (names: string): string[] => names.split(",").map(phraseOf);

export const SUPPLY_BY_PHRASE: ReadonlyMap<string, Aisle> = new Map(
  ROWS.flatMap(([aisle, names]) => phrases(names).map((phrase): [string, Aisle] => [phrase, aisle])),
);
export const SUPPLIES_ALONE: ReadonlySet<string> = new Set(phrases(ALONE));
