import { foodKey } from "../find-food.ts";
import type { Substitute } from "../substitute.ts";

export const SUBSTITUTES: readonly Substitute[] = [
  {
    ingredient: "white rice",
    with: "couscous",
    ratio: 1,
    by: "weight",
    allergens: ["wheat", "gluten"],
    note: "Couscous only soaks, so it needs no burner.",
    change: {
      kind: "replace",
      steps: [
        { id: "kettle", text: "Boil a kettle of water.", seconds: 240, handsOnSeconds: 30, uses: [] },
        {
          id: "soak",
          text: "Put the couscous in a bowl with a pinch of salt, pour the boiling water over it and cover.",
          seconds: 360,
          handsOnSeconds: 60,
          uses: [],
          withinSeconds: 120,
          addsFood: true,
          waterMillilitersPerGram: 1.25,
        },
        { id: "fluff", text: "Fluff the couscous with a fork.", seconds: 60, handsOnSeconds: 60, uses: [] },
      ],
    },
  },
];

export function substitutesFor(name: string): Substitute[] {
  return SUBSTITUTES.filter(({ ingredient }) => ingredient === foodKey(name));
}
