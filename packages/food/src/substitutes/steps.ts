import type { SubstituteStep } from "../substitute.ts";

const KETTLE: SubstituteStep = {
  id: "kettle",
  text: "Boil a kettle of water.",
  seconds: 240,
  handsOnSeconds: 30,
  uses: [],
};

/** A minute's work on the substitute, and then perhaps a wait. */
export function readied(text: string, minutes = 1, waterMillilitersPerGram?: number): SubstituteStep[] {
  const water = waterMillilitersPerGram === undefined ? {} : { waterMillilitersPerGram };
  return [{ id: "ready", text, seconds: minutes * 60, handsOnSeconds: 60, uses: [], addsFood: true, ...water }];
}

/** Left in water from the kettle, so that it takes no burner. */
export function soaked(text: string, minutes: number, waterMillilitersPerGram: number): SubstituteStep[] {
  const soak = { id: "soak", text, seconds: minutes * 60, handsOnSeconds: 60, uses: [], withinSeconds: 120 };
  return [KETTLE, { ...soak, addsFood: true, waterMillilitersPerGram }];
}

export function finished(id: string, text: string): SubstituteStep {
  return { id, text, seconds: 60, handsOnSeconds: 60, uses: [] };
}

/** Cooked in a pan that the kettle fills, which is quicker than bringing cold water to the boil. */
export function cooked(
  heat: "boil" | "simmer",
  text: string,
  minutes: number,
  waterMillilitersPerGram: number,
): SubstituteStep[] {
  const hands = { handsOnSeconds: 60, handsOnEndSeconds: 30 };
  const pan = { id: heat, text, seconds: minutes * 60, ...hands, uses: ["burner"], heat, withinSeconds: 120 };
  return [KETTLE, { ...pan, addsFood: true, waterMillilitersPerGram }];
}

/** Stirred over the heat from start to end. */
export function warmed(text: string, minutes: number): SubstituteStep[] {
  const seconds = minutes * 60;
  return [{ id: "warm", text, seconds, handsOnSeconds: seconds, uses: ["burner"], heat: "simmer", addsFood: true }];
}
