import { type Sign, sign } from "../sign.ts";

/** A bird or joint that is roasted whole. The times are for an oven at 165 to 180 °C, and err on the long side. */
export interface Joint {
  named: Sign;
  seconds: number;
  secondsPerKg: number;
  usualGrams: number;
}

function joint(names: string, minutes: number, minutesPerKg: number, usualKg: number): Joint {
  return { named: sign(names), seconds: minutes * 60, secondsPerKg: minutesPerKg * 60, usualGrams: usualKg * 1000 };
}

/** The first that fits wins. */
export const JOINTS: readonly Joint[] = [
  joint("turkey breast|crown", 20, 40, 2),
  joint("turkey", 35, 28, 5.5),
  joint("goose", 30, 30, 4.5),
  joint("chicken|duck|capon", 20, 40, 1.8),
  joint("gammon", 20, 45, 2),
  joint("ham", 0, 30, 3.5),
  joint("brisket; chuck; pot roast; pork shoulder|butt; lamb shoulder; shoulder of", 60, 90, 2),
  joint("pork", 25, 50, 1.8),
  joint("lamb|mutton", 20, 40, 2.2),
  joint("beef|veal|venison|topside|sirloin|prime", 20, 35, 1.8),
];

/** These say that it is one large piece even where no weight does. */
export const WHOLE = sign(
  "whole|joint|roast|roasting|crown|goose|brisket|gammon; leg|shoulder|rib of; ^ 1|one|a … turkey|chicken|duck|ham !breast",
);
export const IN_PIECES = sign(
  `thigh*|wing*|drumstick*|chop|chops|cutlet*|steak*|fillet*|ground|mince*|cube*|dice*|slices|strip*|pieces|ribs|legs|breasts|
tender*|stock|broth|sausage*|shredded|bacon|fat|bones|chunks|stew*|leftover|rotisserie; chicken|duck breast`.replace(
    "\n",
    "",
  ),
);

/** The USDA's figures: a day in the fridge for every 4 to 5 lb, or half an hour in cold water for every pound. */
export const THAWING_SECONDS_PER_KG = { fridge: 12 * 3600, water: 66 * 60 };
