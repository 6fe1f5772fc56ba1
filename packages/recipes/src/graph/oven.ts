import type { Action } from "./actions.ts";
import { ovenCelsiusIn } from "./temperature.ts";

export interface Dial {
  celsius: number;
  stated: boolean;
}

/** What the recipe has switched on by the time of an action. */
export interface Switches {
  dial: Dial;
  /** The oven was asked for, with or without a temperature. */
  ovenOn: boolean;
  barbecueLit: boolean;
}

const USUAL_CELSIUS = 180;

function celsiusSetBy({ verb, text, remarks }: Action, prefersFahrenheit: boolean): number | null {
  const concernsOven =
    verb.kind === "bake" ||
    verb.name === "dial" ||
    (verb.kind === "oven" && verb.name !== "light") ||
    /(?<!dutch) oven\b/.test(text);
  if (!concernsOven || /\bfryer\b/.test(text)) return null;
  return (
    ovenCelsiusIn(text, prefersFahrenheit) ?? (verb.kind === "oven" ? ovenCelsiusIn(remarks, prefersFahrenheit) : null)
  );
}

/** The switches at each action. Before any setting, the oven has the recipe's first. */
export function switchesAt(actions: readonly Action[]): Switches[] {
  const prefersFahrenheit = !actions.some(({ text }) => /\d (° |degrees )?(c|celsius)\b|\d (g|ml)\b/.test(text));
  const settings = actions.map((action) => celsiusSetBy(action, prefersFahrenheit));
  const first = settings.find((celsius) => celsius !== null);
  let switches: Switches = {
    dial: { celsius: first ?? USUAL_CELSIUS, stated: !!first },
    ovenOn: false,
    barbecueLit: false,
  };
  return actions.map(({ verb }, at) => {
    const celsius = settings[at];
    switches = {
      dial: celsius ? { celsius, stated: true } : switches.dial,
      ovenOn: switches.ovenOn || !!celsius || (verb.name === "preheat" && verb.kind === "oven"),
      barbecueLit: switches.barbecueLit || verb.name === "light",
    };
    return switches;
  });
}
