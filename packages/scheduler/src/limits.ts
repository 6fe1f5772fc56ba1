export const MAX_DISHES = 20;
export const MAX_STEPS = 500;
export const MAX_LINKS = 2000;

const DAY_SECONDS = 86_400;
export const MAX_STEP_SECONDS = 90 * DAY_SECONDS;
/** No time in a menu is further from now than this, and nor are all its steps end to end. */
export const MAX_TIME_SECONDS = 3650 * DAY_SECONDS;
/** Later than any plan can reach, yet a small integer, which keeps the search's arithmetic fast. */
export const NEVER = 1_000_000_000;

/** A second of food waiting too long costs as much as dinner being this many seconds later. */
export const OVERRUN_WEIGHT = 10;
export const OVEN_TOLERANCE_CELSIUS = 10;
/** A smaller gain is not worth a cook's attention. */
export const WORTHWHILE_SECONDS = 60;
