import type { Food } from "../food.ts";
import { shelf } from "./row.ts";

export const SPICES: Food[] = [
  ...shelf({ aisle: "herbs and spices", kind: "spice" }).holding({
    "salt, table salt, fine salt, cooking salt, iodized salt": { cup: 290, staple: true },
    "sea salt, flaky salt, flaky sea salt, sea salt flakes, flaked sea salt, Maldon salt, Maldon sea salt, fleur de sel, Himalayan salt, pink salt, pink Himalayan salt, Himalayan pink salt, rock salt":
      { as: "salt", is: "salt", staple: true },
    "kosher salt, Diamond Crystal kosher salt, Morton kosher salt": { as: "salt", is: "salt", staple: true },
    "black salt, kala namak; seasoned salt, seasoning salt; onion salt": { cup: 250 },
    "black pepper, pepper, black pepper powder, pepper powder: peppercorns, black peppercorns": {
      cup: 110,
      staple: true,
    },
    "salt and pepper, salt and black pepper, salt and freshly ground black pepper, salt and ground black pepper, salt and freshly ground pepper, sea salt and black pepper, seasoning":
      { staple: true },
    "white pepper, white peppercorns, white pepper powder": { cup: 115 },
    "pink peppercorns; green peppercorns; lemon pepper, lemon pepper seasoning": { cup: 100 },
    "Sichuan pepper, Sichuan peppercorns, Szechuan peppercorns": { cup: 80 },
    "cumin, cumin powder, jeera powder": { cup: 100 },
    "cumin seeds, jeera, whole cumin": { cup: 100, is: "cumin" },
    "ground coriander, coriander powder, dhania powder, dried coriander": { cup: 85 },
    "coriander seeds, whole coriander": { cup: 80, is: "ground coriander" },
    "paprika, sweet paprika, paprika powder, Hungarian paprika": { cup: 110 },
    "smoked paprika, pimentón, sweet smoked paprika, smoked sweet paprika": { cup: 110 },
    "cayenne, cayenne pepper, ground red pepper, cayenne powder, cayenne pepper powder": { cup: 85, from: ["chili"] },
    "chili powder, red chili powder: ancho chili powder; Kashmiri chili powder, Kashmiri red chili powder; chipotle powder, chipotle chili powder":
      { cup: 128 },
    "chili flakes, red pepper flakes, crushed red pepper, dried chili flakes, crushed red pepper flakes, crushed chilies, red chili flakes, pepper flakes: Aleppo pepper, pul biber; gochugaru, Korean chili flakes, Korean red pepper flakes, Korean chili powder":
      { cup: 90 },
    "red pepper powder, hot pepper powder": { cup: 110, from: ["chili"] },
    "dried chili, dried red chili, dry red chili: ancho chili; guajillo chili; chili de árbol; Kashmiri chili": {},
    "turmeric, turmeric powder, haldi": { cup: 145 },
    "cinnamon, cinnamon powder": { cup: 125 },
    "cinnamon stick, cinnamon quill, cassia bark": { each: 3, stick: 3 },
    "nutmeg, nutmeg powder": { cup: 105 },
    mace: { cup: 82 },
    "cloves: ground cloves, clove powder": { cup: 100 },
    "allspice: allspice berries": { cup: 92 },
    "cardamom, cardamom powder: cardamom pods, green cardamom; cardamom seeds; black cardamom, black cardamom pods": {
      cup: 95,
    },
    "star anise, star anise pods": { each: 1 },
    "aniseed, anise, anise seeds": { cup: 105 },
    "fennel seeds, saunf; ground fennel, fennel powder": { cup: 95 },
    "caraway seeds, caraway": { cup: 105 },
    "fenugreek, fenugreek seeds": { cup: 175 },
    "nigella seeds, kalonji; ajwain, carom seeds": { cup: 130 },
    "mustard seeds, rai": { cup: 160, has: ["mustard"] },
    "mustard powder, dry mustard, ground mustard, English mustard powder": { cup: 100, has: ["mustard"] },
    "celery seeds": { cup: 104, has: ["celery"] },
    "celery salt": { cup: 230, has: ["celery"] },
    "ground ginger, ginger powder, dried ginger": { cup: 86 },
    "garlic powder, granulated garlic, garlic granules": { cup: 150 },
    "garlic salt": { cup: 230 },
    "onion powder, onion granules": { cup: 115 },
    "saffron, saffron threads, saffron strands, kesar": { cup: 34 },
    "sumac; amchur, amchoor, amchur powder, dry mango powder, mango powder; annatto, achiote": { cup: 130 },
    "juniper berries": { cup: 80 },
    "kokum; anardana; dried lime, black lime; grains of paradise; sansho pepper": { cup: 100 },
    "asafoetida, hing, asafetida, asafoetida powder": { cup: 150, has: ["wheat"] },
    "MSG, monosodium glutamate": { cup: 200 },
    "garam masala, garam masala powder; chaat masala; chana masala powder; tandoori masala; biryani masala; sambar powder; pav bhaji masala; panch phoron":
      { cup: 100, from: ["cumin", "cinnamon", "cardamom", "ground coriander"] },
    "curry powder": { cup: 100, has: ["mustard", "celery"], from: ["cumin", "turmeric", "ground coriander", "chili"] },
    "five-spice powder, Chinese five-spice, five-spice, Chinese five-spice powder": {
      cup: 100,
      from: ["cinnamon", "star anise"],
    },
    "mixed spice; pumpkin pie spice, pumpkin spice; apple pie spice; chai spice": {
      cup: 100,
      from: ["cinnamon", "nutmeg", "ground ginger"],
    },
    "ras el hanout; baharat; berbere": { cup: 100, from: ["cumin", "cinnamon"] },
    "za'atar, zatar": { cup: 110, has: ["sesame"] },
    dukkah: { cup: 120, has: ["sesame", "tree nuts"] },
    "shichimi togarashi, togarashi; everything bagel seasoning, everything but the bagel seasoning": {
      cup: 100,
      has: ["sesame"],
      from: ["chili"],
    },
    "Cajun seasoning, Creole seasoning, Cajun spice; Old Bay seasoning, Old Bay; jerk seasoning; steak seasoning; Tajín":
      {
        cup: 130,
        has: ["celery", "mustard"],
        from: ["garlic", "onion", "chili"],
      },
    "taco seasoning; fajita seasoning": { cup: 135, packet: 28, has: ["wheat"], from: ["garlic", "onion", "chili"] },
  }),
  ...shelf({ aisle: "herbs and spices", kind: "herb" }).holding({
    "bay leaf, bay, tej patta": { each: 0.2, leaf: 0.2 },
    "dried oregano, oregano": { cup: 48 },
    "dried thyme, ground thyme": { cup: 48 },
    "dried basil": { cup: 34 },
    "dried rosemary": { cup: 56 },
    "dried sage, ground sage, rubbed sage": { cup: 34 },
    "dried dill, dried dill weed": { cup: 48 },
    "dried mint": { cup: 26 },
    "dried parsley, parsley flakes": { cup: 26 },
    "dried tarragon": { cup: 29 },
    "marjoram; dried chives; kasuri methi, kasoori methi, dried fenugreek leaves; lavender": { cup: 29 },
    "mixed herbs, dried herbs, dried mixed herbs: Italian seasoning, Italian herbs, Italian herb seasoning, Italian seasoning blend; herbes de Provence; poultry seasoning":
      {
        cup: 48,
        from: ["dried oregano", "dried thyme"],
      },
    "bouquet garni": { has: ["celery"] },
  }),
];
