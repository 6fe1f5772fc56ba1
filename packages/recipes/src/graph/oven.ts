import type { Action } from "./actions.ts";
import type { Prose } from "./prose.ts";
import { isMetric, sourceNamedIn } from "./sources.ts";
import { ovenCelsiusIn } from "./temperature.ts";
import { spaced } from "./words.ts";

export interface Dial {
  celsius: number;
  /** `temperature`: none is given. `scale`: it could be Celsius or Fahrenheit. */
  doubt?: "temperature" | "scale" | undefined;
}

const USUAL_CELSIUS = 180;
/** Nothing is done sooner than this in an oven at 250 °F or less. */
const LOW_AND_SLOW_SECONDS = 40 * 60;

function celsiusSetBy({ verb, text, remarks }: Action, prefersFahrenheit: boolean): number | null {
  const source = sourceNamedIn(text);
  const concernsOven = source
    ? source === "oven"
    : /^(bake|oven)$/.test(verb.kind) || /^(dial|cook|unknown|reheat)$/.test(verb.name);
  if (!concernsOven) return null;
  return (
    ovenCelsiusIn(text, prefersFahrenheit) ?? (verb.kind === "oven" ? ovenCelsiusIn(remarks, prefersFahrenheit) : null)
  );
}

/** The oven's setting at each action. Before any is given, it has the recipe's first. */
export function dialsOf(actions: readonly Action[], prose: Prose): Dial[] {
  const metric = isMetric(prose);
  const bakes = actions.filter(({ verb }) => verb.kind === "bake" || verb.kind === "cook");
  const longest = Math.max(0, ...bakes.map(({ timing }) => timing.seconds ?? (timing.secondsPerKg ? Infinity : 0)));
  // "220 degrees" is a setting on both scales. The recipe's other units and its time in the oven say which.
  const isSlow = longest >= LOW_AND_SLOW_SECONDS;
  const prefersFahrenheit =
    metric === undefined ? longest > 2 * LOW_AND_SLOW_SECONDS : !metric && (isSlow || longest === 0);
  const isPlain = metric === undefined ? longest > 0 && !isSlow : metric !== isSlow && longest > 0;
  const settings = actions.map((action): Dial | undefined => {
    const celsius = celsiusSetBy(action, prefersFahrenheit);
    if (celsius === null) return undefined;
    return { celsius, doubt: !isPlain && celsius !== celsiusSetBy(action, !prefersFahrenheit) ? "scale" : undefined };
  });
  const settingIn = (paragraph: string): number | null =>
    /\boven\b/i.test(paragraph) ? ovenCelsiusIn(spaced(paragraph), prefersFahrenheit) : null;
  const elsewhere = (): number | null | undefined => prose.instructions.map(settingIn).find(Boolean);
  let dial: Dial = settings.find(Boolean) ?? { celsius: elsewhere() ?? USUAL_CELSIUS, doubt: "temperature" };
  return settings.map((setting) => {
    dial = setting ?? dial;
    return dial;
  });
}
