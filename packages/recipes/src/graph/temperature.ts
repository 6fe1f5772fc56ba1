const GAS_MARK_CELSIUS = [140, 150, 170, 180, 190, 200, 220, 230, 240];
const FAN_BONUS_CELSIUS = 20;
const NAMED_OVENS: [RegExp, number][] = [
  [/\bvery hot oven/, 230],
  [/\bhot oven/, 210],
  [/\b(moderate|medium) oven/, 180],
  [/\b(low|slow|cool) oven/, 150],
];

const READING =
  /(?<![\d.,/])(\d{2,3})(?![\d.,/])( °| o(?= [cf]\b)| \*|(?: -)? degrees?| deg \.| deg| grad\w*)?( c\b| celsius| centigrade| f\b| fahrenheit| of\b(?= [.,(]|$))?/g;
/** What follows is the temperature of the food, and not of the oven. */
const OF_THE_FOOD =
  /\b(internal|core temp\w*|thermometer|probe|registers?|reads?|reach(es)?|until|aim(ing)? for|check (that|for))\b/;
/** Even a figure with no degree sign is a temperature then. */
const MEASURED = /\b(internal|core temp\w*|thermometer|probe)\b/;
/** The heat has no part in reaching this one. */
const OFF_THE_HEAT = /\b(rises?|climbs?|carry\w*|cool\w*|drops?|falls?|below)\b/;

function celsiusOf(degrees: number, scale: string | undefined, prefersFahrenheit: boolean): number {
  const fahrenheit = scale ? !scale.startsWith(" c") : degrees > 260 || (prefersFahrenheit && degrees >= 200);
  return fahrenheit ? Math.round((degrees - 32) / 9) * 5 : degrees;
}

/**
 * The setting of a conventional oven that spaced text asks for.
 * `prefersFahrenheit` settles a bare "250 degrees", which is a setting on both scales.
 */
export function ovenCelsiusIn(spacedText: string, prefersFahrenheit: boolean): number | null {
  const text = spacedText.slice(0, OF_THE_FOOD.exec(spacedText)?.index);
  const readings: { celsius: number; rank: number }[] = [];
  let fanTaken = -1;
  for (const match of text.matchAll(READING)) {
    const [whole, digits, degree, scale] = match;
    const end = match.index + whole.length;
    const [before, after] = [text.slice(Math.max(0, match.index - 16), match.index), text.slice(end, end + 24)];
    const bare = /\b(to|at|fan) $/.test(before) && !/^ (- \d+ )?(min|sec|g\b|ml|gram|%|to \d+ min)/.test(after);
    if (!degree && !scale && !(bare && Number(digits) >= 100)) continue;
    const fanBefore = /\b(fan|convection)( oven)? $/.test(before) && match.index - fanTaken > 16;
    const fanAfter = !fanBefore && /^ (\( )?(for |in |with )?(a )?(fan|convection)\b(?! \d)/.test(after);
    if (fanAfter) fanTaken = end;
    const fan = fanBefore || fanAfter;
    const celsius = celsiusOf(Number(digits), scale, prefersFahrenheit) + (fan ? FAN_BONUS_CELSIUS : 0);
    if (celsius >= 50 && celsius <= 300)
      readings.push({ celsius, rank: Number(fan) + (scale?.startsWith(" c") ? 0 : scale ? 2 : 0.5) });
  }
  const best = readings.sort((a, b) => a.rank - b.rank)[0];
  const mark = /\bgas (?:mark )?([1-9])\b(?!\/)/.exec(text)?.[1];
  const named = NAMED_OVENS.find(([pattern]) => pattern.test(text))?.[1];
  return best?.celsius ?? GAS_MARK_CELSIUS[Number(mark) - 1] ?? named ?? null;
}

/** The temperature that spaced text wants the food itself to reach: "until it reads 165 °F". */
export function targetCelsiusIn(spacedText: string): number | undefined {
  const [words = ""] = spacedText.slice(OF_THE_FOOD.exec(spacedText)?.index ?? spacedText.length).split(/\boven\b/);
  const text = words.replace(/\b\d{2,3}[.,]\d\b/g, (figure) => String(Math.ceil(Number(figure.replace(",", ".")))));
  const isBareReading = ({ 0: whole, index }: RegExpExecArray): boolean =>
    MEASURED.test(text) &&
    /\b(of|is|reads?|reach(es)?|registers?|shows?|hits?) $/.test(text.slice(0, index)) &&
    /^( [.,;)]| in\b|$)/.test(text.slice(index + whole.length));
  const readings = [...text.matchAll(READING)].filter((match) => match[2] || match[3] || isBareReading(match));
  const [, digits, , scale] = readings.find((match) => match[3]?.startsWith(" c")) ?? readings[0] ?? [];
  const degrees = Number(digits);
  const celsius = (scale ? scale.startsWith(" c") : degrees < 100) ? degrees : Math.round(((degrees - 32) * 5) / 9);
  return celsius >= 35 && celsius <= 200 ? celsius : undefined;
}

/** The same from the words after those that cook it: "Take it out when a probe shows 52 °C". */
export function laterTargetIn(spacedText: string): number | undefined {
  const sentences = spacedText.split(" . ").filter((each) => MEASURED.test(each) || /\bcheck\b/.test(each));
  const targets = sentences.map((each) => targetCelsiusIn(each.slice(0, OFF_THE_HEAT.exec(each)?.index)));
  return targets.find((celsius) => celsius !== undefined && celsius < 100);
}
