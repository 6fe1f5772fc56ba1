import { addDays } from "../calendar.ts";
import { CellFault, quoted } from "./table.ts";

export type DateOrder = "day-first" | "month-first";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const NEVER = /^(?:never|no date|2999-12-31.*)?$/i;
const INSTANT =
  /^(\d{4}-\d\d-\d\d)[T ]([01]\d|2[0-3]):([0-5]\d)(:[0-5]\d(?:\.\d{1,9})?)? ?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)$/;
const TIME_OF_DAY = /(?:T|,? )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const YEAR_FIRST = /^(\d{4})(?:[-/. ] ?(\d{1,2})[-/. ] ?(\d{1,2})|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d{1,2})([-/. ]) ?(\d{1,2})[-/. ] ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME =
  /^(?<day>\d{1,2})(?:st|nd|rd|th)?[-/. ]{0,2}(?<month>[a-z]{3,9})[-/., ]{0,2}(?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY =
  /^(?<month>[a-z]{3,9})[-/. ]{1,2}(?<day>\d{1,2})(?:st|nd|rd|th)?[-/., ]{1,2}(?<year>\d{4}|\d\d)$/i;
/** Spreadsheets count days from here. */
const SERIAL_ORIGIN = "1899-12-30";

const dayPart = (cell: string): string => cell.replace(TIME_OF_DAY, "").replace(WEEKDAY, "");

/** The order that a column's dates prove: one "25/03/2027" settles them all. */
export function dateOrderOf(cells: string[]): DateOrder | undefined {
  const orders = new Set(
    cells.flatMap((cell): DateOrder[] => {
      const [, first, , second] = YEAR_LAST.exec(dayPart(cell)) ?? [];
      if (Number(first) > 12) return ["day-first"];
      return Number(second) > 12 ? ["month-first"] : [];
    }),
  );
  return orders.size === 1 ? [...orders][0] : undefined;
}

function partsOf(text: string, order: DateOrder | undefined): (string | number | undefined)[] {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return yearFirst.slice(1).filter(Boolean);
  if (/^[3-6]\d{4}$/.test(text)) return addDays(SERIAL_ORIGIN, Number(text)).split("-");
  const named = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups;
  if (named) return [named.year, MONTHS.indexOf(named.month?.slice(0, 3).toLowerCase() ?? "") + 1, named.day];
  const [, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  // No country that writes its dates with points puts the month first.
  const settled =
    dateOrderOf([text]) ?? order ?? (mark === "." || Number(first) === Number(second) ? "day-first" : undefined);
  if (year !== undefined && !settled) {
    throw new CellFault(
      `${quoted(text)} may have the day or the month first. Say which, or write dates as 2027-03-19.`,
    );
  }
  return settled === "day-first" ? [year, second, first] : [year, first, second];
}

/** A use-by date as `2027-03-19`, an instant if the cell has an offset, or null for food that keeps. */
export function readDate(cell: string, order: DateOrder | undefined): string | null {
  if (NEVER.test(cell)) return null;
  const instant = INSTANT.exec(cell);
  const [year, month, day] = partsOf(instant?.[1] ?? dayPart(cell), order).map((part) => String(part).padStart(2, "0"));
  const date = `${year?.length === 2 ? "20" : ""}${year}-${month}-${day}`;
  if (!/^[12]\d{3}-\d\d-\d\d$/.test(date) || Number.isNaN(Date.parse(date)) || addDays(date, 0) !== date) {
    throw new CellFault(`${quoted(cell)} is not a date. Write it as 2027-03-19.`);
  }
  return instant ? `${date}T${instant[2]}:${instant[3]}${instant[4] ?? ":00"}${instant[5]}` : date;
}
