import type { Food } from "../food.ts";
import { shelf } from "./row.ts";

export const FOODS: readonly Food[] = [
  ...shelf("pasta, rice and grains", "rice", {}, { "white rice, rice, long-grain rice": { cup: 185 } }),
  ...shelf("pasta, rice and grains", "grain", {}, { couscous: { cup: 175, has: ["wheat"] } }),
  ...shelf("produce", "vegetable", {}, { onion: { each: 150 }, tomato: { each: 120 } }),
  ...shelf("drinks", "drink", {}, { water: { cup: 237, staple: true } }),
];
