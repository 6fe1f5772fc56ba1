import { parseIngredient } from "@potwatch/food";
import { faults, planMenu } from "@potwatch/scheduler";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { checkSteps } from "../check-steps.ts";
import type { InferredSteps, Prose } from "../graph/prose.ts";
import type { RecipeStep } from "../recipe.ts";
import { recipeSchema } from "../recipe.ts";
import { foreignLanguageOf, readFigures, readForeign } from "./index.ts";
import { LANGUAGES, UNKNOWN } from "./tables/index.ts";

function proseOf(instructions: string[], lines: string[] = [], extras: Partial<Prose> = {}): Prose {
  const ingredients = lines.map((line) => parseIngredient(line));
  return { title: "X", servings: 4, totalSeconds: null, instructions, ingredients, ...extras };
}

function read(name: string, ...prose: Parameters<typeof proseOf>): InferredSteps {
  return readForeign(proseOf(...prose), LANGUAGES.find((language) => language.name === name) ?? UNKNOWN);
}

/** A step as "minutes heat where", with "?" for minutes that are guessed. */
function summaryOf({ seconds, guessed, heat, uses, ovenCelsius }: RecipeStep): string {
  const minutes = guessed?.includes("duration") ? "?" : seconds / 60;
  return [minutes, heat, ...uses, ovenCelsius].filter(Boolean).join(" ");
}

const READINGS: Record<string, Record<string, string>> = {
  German: {
    "Den Backofen auf 180 °C Umluft vorheizen. Den Auflauf ca. 40 Min. backen.": "40 bake 200",
    "Bei 200 Grad (Umluft 180 Grad) eine Dreiviertelstunde garen.": "45 bake 200",
    "Das Gulasch zugedeckt anderthalb Stunden schmoren.": "90 simmer burner",
    "Brate die Schnitzel pro Seite 3 Minuten an.": "6 fry burner",
    "Die Linsen aufkochen und 20 bis 30 Minuten köcheln lassen.": "? boil burner, 25 simmer burner",
    "Eine Stunde schmoren. Die letzten 10 Minuten offen garen.": "60 simmer burner",
    "Die Bohnen über Nacht einweichen.": "480",
    "Die gebratenen Zwiebeln mit dem gekochten Reis mischen.": "?",
    "Den Braten in Scheiben schneiden.": "?",
    "Die Erbsen aus dem Gefrierfach nehmen.": "?",
    "Im Schnellkochtopf 20 Minuten garen.": "30 simmer pressure cooker",
    "Unter dem Grill 4 Minuten überbacken.": "4 grill 250",
    "Die Entenkeulen 2 Stunden konfieren.": "120 unknown",
    "Alles in den Mixtopf geben und 12 Min./100 °C/Stufe 1 garen.": "12 simmer",
  },
  Dutch: {
    "Verwarm de oven voor op 160 graden hetelucht. Bak de taart in 50 min. gaar.": "50 bake 180",
    "Verwarm de oven voor op 200 °C. Bak de ui 5 minuten.": "5 fry burner",
    "Laat de soep een kwartier zachtjes koken.": "15 simmer burner",
    "Laat het vlees een minuut of tien rusten.": "10",
    "Laat het deeg anderhalf uur rijzen.": "90",
    "Bak de frietjes 15 minuten in de airfryer op 200 graden.": "18 bake air fryer",
  },
  French: {
    "Préchauffez le four th. 6. Enfournez. Laissez cuire 1 h 30.": "90 bake 180",
    "Faites cuire une demi-heure au four à 180°C, chaleur tournante.": "30 bake 200",
    "Faites revenir l'oignon, l'ail et le thym une dizaine de minutes.": "10 fry burner",
    "Laisser mijoter une heure et demie.": "90 simmer burner",
    "Dorer les lardons dans une poêle.": "? fry burner",
    "Réservez au frais toute la nuit.": "480",
    "Ajoutez le beurre fondu et les amandes grillées.": "?",
    "Laissez lever la pâte. Comptez 2 heures.": "120",
  },
  Portuguese: {
    "Leve ao forno pré-aquecido a 180ºC por cerca de 35 minutos.": "35 bake 180",
    "Refogue a cebola por 3 minutos e deixe cozinhar por meia hora.": "3 fry burner, 30 simmer burner",
    "Cozinhe o feijão na panela de pressão por 25 minutos.": "35 simmer pressure cooker",
    "Leve à geladeira por duas horas.": "120",
  },
  Spanish: {
    "Precalienta el horno a 220 ºC y hornea entre 10 y 14 minutos.": "12 bake 220",
    "Dora los filetes 2 minutos por cada lado.": "4 fry burner",
    "Cocemos los garbanzos durante hora y media.": "90 simmer burner",
    "Seca el pescado con papel de cocina.": "?",
    "Calienta la leche 2 minutos en el microondas.": "2 microwave microwave",
  },
  Swedish: {
    "Sätt ugnen på 175° varmluft. Grädda mitt i ugnen ca 25 min.": "25 bake 195",
    "Låt såsen puttra en kvart.": "15 simmer burner",
    "Stek laxen i ugnen i 200 grader i en halvtimme.": "30 bake 200",
    "Låt degen jäsa i en och en halv timme.": "90",
    "Grilla korven på grillen i 8 minuter.": "18 grill barbecue",
  },
  Italian: {
    "Cuocete in forno statico a 180° (ventilato 160°) per mezz'ora.": "30 bake 180",
    "Fate rosolare la carne per 5 minuti, poi lasciate sobbollire per un'ora e mezza.":
      "5 fry burner, 90 simmer burner",
    "Mettete a marinare il pollo. Copritelo e lasciatelo marinare per venti minuti.": "20",
    "Foderate la teglia con carta forno.": "?",
    "Lasciate riposare in frigo per tutta la notte.": "480",
  },
};

for (const [name, readings] of Object.entries(READINGS)) {
  for (const [paragraph, expected] of Object.entries(readings)) {
    test(`${name}: ${paragraph}`, () => assert.is(read(name, [paragraph]).steps.map(summaryOf).join(", "), expected));
  }
  test(`${name} is known by its words, whatever its page declares`, () => {
    assert.is(foreignLanguageOf(proseOf(Object.keys(readings), [], { language: "en" }))?.name, name);
  });
}

test("terse English is English, and Danish is not Swedish", () => {
  for (const text of ["Boil pasta. Drain.", "Deglaze.", "Confit duck legs 2 hours."]) {
    assert.is(foreignLanguageOf(proseOf([text])), null);
  }
  assert.is(foreignLanguageOf(proseOf(["Hak løget, og steg det i en gryde med lidt olie."])), UNKNOWN);
});

test("a long wait in a language without a table is never taken for cold", () => {
  const { steps, warnings } = read("Polish", ["Pokrój cebulę. Duś 40 minut.", "Piecz w piekarniku 20 minut w 190°C."]);
  assert.equal(steps.map(summaryOf), ["40 unknown", "20 bake 190"]);
  assert.ok(steps[0]?.guessed?.includes("equipment"));
  assert.match(warnings?.[0] ?? "", "does not know");
  assert.is(readFigures(proseOf(["Then an hour of patience."]), "Odd").steps[0]?.heat, "unknown");
});

test("the food's own temperature is not the oven's, which is then a guess", () => {
  const [step] = read("German", ["Im Ofen 50 Minuten garen, bis die Kerntemperatur 62 °C beträgt."]).steps;
  assert.equal([step?.targetCelsius, step?.ovenCelsius, step?.guessed], [62, 180, ["temperature"]]);
});

test("a joint's time follows its weight", () => {
  const { steps, weightGrams } = read("French", ["Enfournez à 200°C, 30 minutes par kg."], ["1,5 kg rôti de porc"]);
  assert.equal([steps[0]?.secondsPerKg, weightGrams], [1800, 1500]);
});

test("headings, preheating and farewells are no steps, and tips are notes", () => {
  const { steps, notes } = read("French", [
    "Étape 1",
    "Préchauffez le four à 200°C et chemisez un moule.",
    "Enfournez 20 minutes. Ce plat se conserve 3 jours.",
    "Astuce : ajoutez des noix. Faites-les griller 5 minutes.",
    "Bon appétit !",
  ]);
  assert.equal(
    steps.map(({ instruction, text }) => [instruction, text]),
    [
      [1, "Chemisez un moule."],
      [2, "Enfournez 20 minutes."],
    ],
  );
  assert.equal(notes, ["Ce plat se conserve 3 jours.", "Astuce : ajoutez des noix. Faites-les griller 5 minutes."]);
});

test("a pan cooks on, and is drained at once", () => {
  const { steps } = read("Dutch", [
    "Fruit de ui 3 minuten.",
    "Voeg de rijst toe.",
    "Laat 12 minuten koken.",
    "Giet af.",
  ]);
  assert.equal(
    steps.map(({ after }) => after),
    [
      [],
      [{ step: "step-1", continues: true }],
      [{ step: "step-2", continues: true }],
      [{ step: "step-3", withinSeconds: 60 }],
    ],
  );
});

test("what is done meanwhile goes beside the wait, and the next step follows both", () => {
  const { steps } = read("Spanish", ["Hornea 30 minutos.", "Mientras tanto, pica el perejil.", "Sirve."]);
  assert.equal(
    steps.map(({ after }) => after.map(({ step }) => step)),
    [[], [], ["step-1", "step-2"]],
  );
  assert.ok(steps[1]?.guessed?.includes("order"));
});

test("handwork between boiling and draining does not keep the pot waiting", () => {
  const { steps } = read("Italian", ["Lessate la pasta per 9 minuti.", "Tritate il prezzemolo.", "Scolate la pasta."]);
  assert.equal(steps[2]?.after, [{ step: "step-1", withinSeconds: 60 }, { step: "step-2" }]);
});

test("each line stands on the step that first names it, or beside its neighbour as a guess", () => {
  const { steps } = read(
    "German",
    ["Zwiebel und Knoblauch hacken.", "Öl und Butter erhitzen.", "Die Eier mit der übrigen Butter verrühren."],
    ["2 rote Zwiebeln", "1 Knoblauchzehe", "Olivenöl", "20 g Butter", "1 Ei", "Muskat", "50 g Butter"],
  );
  assert.equal(
    steps.map(({ ingredients }) => ingredients?.map(({ ingredient, guessed }) => `${ingredient}${guessed ? "?" : ""}`)),
    [
      ["0", "1"],
      ["2", "3"],
      ["4", "5?", "6"],
    ],
  );
});

test("a dish that ends cold keeps, and one that only cools a little does not", () => {
  const hold = (last: string) => read("German", ["30 Minuten backen.", last]).holdSeconds;
  assert.equal(["2 Stunden kalt stellen.", "Auskühlen lassen.", "Etwas abkühlen lassen."].map(hold), [null, null, 600]);
});

test("any words at all give steps that can be stored and planned", () => {
  const kitchen = {
    cooks: 1,
    equipment: {
      burner: 1,
      microwave: 1,
      barbecue: 1,
      "slow cooker": 1,
      "pressure cooker": 1,
      "air fryer": 1,
      "rice cooker": 1,
    },
    ovens: [{ shelves: 1, celsius: null }],
    ovenChangeSeconds: 600,
  };
  const cases = fc.constantFrom(...LANGUAGES, UNKNOWN).chain((language) => {
    const phrases = [...Object.values(language.senses), ...Object.values(language.figures)].map((list) =>
      (list.split(",")[0] ?? "").replaceAll("~", "").replace(/\/\S+/g, ""),
    );
    const figures = ". . . , ( ) : 5_min 0_min 1/0_h 9999_h 999_°C 180_°C 20_min"
      .split(" ")
      .map((word) => word.replace("_", " "));
    const word = fc.oneof(fc.constantFrom(...phrases), fc.constantFrom(...figures), fc.string({ maxLength: 3 }));
    const line = fc.array(word, { maxLength: 30, size: "max" }).map((words) => words.join(" "));
    return fc.tuple(fc.constant(language), fc.array(line, { minLength: 1, maxLength: 6 }));
  });
  const property = fc.property(cases, ([language, instructions]) => {
    const prose = proseOf(instructions, ["1 Ei"]);
    const { steps, holdSeconds } = readForeign(prose, language);
    recipeSchema.shape.steps.parse(steps);
    checkSteps({ steps, ingredients: prose.ingredients });
    const menu = { kitchen, dishes: [{ id: "dish", title: "Dish", holdSeconds, steps }] };
    assert.equal(faults(menu, planMenu(menu)), []);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test.run();
