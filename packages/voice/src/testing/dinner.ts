import type { Scene, SceneStep } from "../scene.ts";

type Row = [id: string, text: string, status: SceneStep["status"], ingredients?: string, more?: Partial<SceneStep>];

const BURNER = { heatedBy: "burner", handsOn: false } as const;
const WATCHED = { heatedBy: "burner" } as const;

const STEPS: Row[] = [
  ["curry/chop", "Chop the onions and the garlic.", "done", "onions, garlic"],
  ["curry/fry", "Fry the onions in the oil until soft.", "running", "vegetable oil", WATCHED],
  ["curry/spice", "Stir in the garlic, cumin and turmeric.", "waiting", "cumin, turmeric", WATCHED],
  [
    "curry/simmer",
    "Add the tomatoes, chickpeas and stock, and simmer.",
    "waiting",
    "canned tomatoes, chickpeas, vegetable stock",
    BURNER,
  ],
  ["rice/rinse", "Rinse the rice.", "done", "basmati rice"],
  ["rice/simmer", "Simmer the rice in the water, covered.", "running", "water", BURNER],
  ["rice/fluff", "Fluff the rice with a fork.", "waiting"],
  ["carrots/peel", "Peel and halve the carrots.", "done", "carrots"],
  ["carrots/roast", "Roast the carrots.", "due", "", { heatedBy: "oven", handsOn: false }],
  ["carrots/glaze", "Toss the carrots with the honey.", "waiting", "honey"],
  ["salad/slice", "Slice the cucumber.", "ready", "cucumber"],
  ["salad/dressing", "Whisk the yogurt, lemon juice and mint into a dressing.", "ready", "yogurt, lemon juice, mint"],
  ["salad/toss", "Toss the cucumber in the dressing.", "waiting"],
  ["bread/knead", "Knead the flour and milk into a dough.", "done", "flour, milk"],
  ["bread/rest", "Let the dough rest.", "running", "", { handsOn: false }],
  ["bread/roll", "Roll out the flatbreads.", "waiting"],
  ["bread/griddle", "Cook the flatbreads in a dry pan.", "waiting", "", WATCHED],
];

const TITLES: Record<string, string> = {
  curry: "Chickpea curry",
  rice: "Steamed rice",
  carrots: "Honey roast carrots",
  salad: "Cucumber salad",
  bread: "Flatbreads",
};

/** Five dishes, forty minutes before dinner, with steps in every state. */
export function midDinner({ paused = false } = {}): Scene {
  const steps = STEPS.map(([id, text, status, names, more], at): SceneStep => {
    const ingredients = names ? names.split(", ") : [];
    const [dish = ""] = id.split("/");
    const [previous = ""] = STEPS[at - 1] ?? [];
    const after = previous.startsWith(dish) && status !== "ready" ? [previous] : [];
    return {
      id,
      dish,
      dishTitle: TITLES[dish] ?? "",
      text,
      label: text.slice(0, -1),
      status,
      ingredients,
      after,
      heatedBy: null,
      handsOn: true,
      ...more,
    };
  });
  const dishes = Object.entries(TITLES).map(([id, title]) => {
    return { id, title, ingredients: steps.flatMap((step) => (step.dish === id ? step.ingredients : [])) };
  });
  const appliances = [
    { name: "air fryer", called: ["air fryer", "airfryer"], count: 1 },
    { name: "grill", called: ["grill", "broiler"], count: 1 },
  ];
  const kitchen = { cooks: 1, ovens: 1, equipment: { burner: 4, microwave: 1 }, appliances };
  return {
    now: Date.parse("2027-03-05T18:20:00Z"),
    style: { timeZone: "UTC", clock: "24", units: "metric" },
    isRinging: false,
    dinner: {
      title: "Curry night",
      next: ["carrots/roast"],
      lacking: [],
      paused,
      rehearsal: false,
      target: Date.parse("2027-03-05T19:00:00Z"),
      servings: 4,
      ...kitchen,
      dishes,
      steps,
    },
    timers: [{ label: "tea", deadline: Date.parse("2027-03-05T18:23:00Z") }],
    shopping: [],
  };
}
