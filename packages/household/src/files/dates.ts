import { lastDayOfMonth } from "date-fns/lastDayOfMonth";
import { lightFormat } from "date-fns/lightFormat";
import { parse } from "date-fns/parse";
import { addDays } from "../calendar.ts";
import { CellFault, quoted } from "./table.ts";

export type DateOrder = "day-first" | "month-first";

/** As date-fns names them. Whatever stands between the parts of a date counts as a space. */
const FORMS = {
  certain: ["yyyy M d", "do MMM yy", "do MMM yyyy", "MMM do yy", "MMM do yyyy"],
  "day-first": ["d M yy", "d M yyyy"],
  "month-first": ["M d yy", "M d yyyy"],
  month: ["M yyyy", "yyyy M", "MMM yyyy", "yyyy MMM"],
};
/** A year of two figures is taken as the one nearest to this. */
const MID_CENTURY = new Date(2050, 0);
/** Spreadsheets count days from here. */
const SERIAL_ORIGIN = "1899-12-30";
const NEVER = /^(?:never|no date|2999-12-31.*)?$/i;
const INSTANT =
  /^(\d{4}-\d\d-\d\d)[T ]([01]\d|2[0-3]):([0-5]\d)(:[0-5]\d(?:\.\d{1,9})?)? ?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)$/;
const WEEKDAY_OR_TIME =
  /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |(?:T|,? )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)?$/gi;

/** "Fri, Sept. 3rd, 2027 12:00" gives "Sep 3rd 2027". */
function partsOf(cell: string): string {
  const day = cell.replace(WEEKDAY_OR_TIME, "").replace(/^(\d{4})(\d\d)(\d\d)$/, "$1 $2 $3");
  const apart = day.replace(/(\d+(?:st|nd|rd|th)?)|([a-z]{3})[a-z]*|[-/.,]/gi, " $1$2 ");
  return apart.trim().replace(/ +/g, " ");
}

function dayIn(parts: string, way: keyof typeof FORMS): string | undefined {
  // date-fns would take a year of one figure, and so read "27-5-4" as a day in 2004.
  const forms = FORMS[way].filter((form) => !form.endsWith("y") || /\d\d$/.test(parts));
  const days = forms.map((form) => parse(parts, form, MID_CENTURY));
  const day = days.find((each) => each.getFullYear() >= 1000 && each.getFullYear() < 3000);
  return day && lightFormat(way === "month" ? lastDayOfMonth(day) : day, "yyyy-MM-dd");
}

/** The order that a column's dates prove: one "25/03/2027" settles them all. */
export function dateOrderOf(cells: string[]): DateOrder | undefined {
  const distinct = [...new Set(cells)].map(partsOf);
  const proves = (order: DateOrder, other: DateOrder): boolean =>
    distinct.some((parts) => dayIn(parts, order) && !dayIn(parts, other));
  const dayFirst = proves("day-first", "month-first");
  if (dayFirst === proves("month-first", "day-first")) return undefined;
  return dayFirst ? "day-first" : "month-first";
}

/** Food that is marked with a month keeps to its end. "Mar-28" is how Excel writes March 2028, but "Mar 28" may be a day. */
function monthEndOf(cell: string): string | undefined {
  const month = cell.replace(/^(?:bbe?|end(?: of)?):? /i, "").replace(/^([a-z]{3,9})(?:-| ?['’])(\d\d)$/i, "$1 20$2");
  return /\b2\d{3}$|^2\d{3}\b/.test(month) ? dayIn(partsOf(month), "month") : undefined;
}

function dayOf(cell: string, order: DateOrder | undefined): string | undefined {
  const parts = partsOf(cell);
  if (/^[3-6]\d{4}$/.test(cell)) return addDays(SERIAL_ORIGIN, Number(cell));
  const [dayFirst, monthFirst] = [dayIn(parts, "day-first"), dayIn(parts, "month-first")];
  if (!dayFirst || !monthFirst || dayFirst === monthFirst) return dayFirst ?? monthFirst ?? dayIn(parts, "certain");
  if (order) return order === "day-first" ? dayFirst : monthFirst;
  // No country that writes its dates with points puts the month first.
  if (/^\D*\d+\./.test(cell)) return dayFirst;
  throw new CellFault(`${quoted(cell)} may have the day or the month first. Say which, or write dates as 2027-03-19.`);
}

/** A use-by date as `2027-03-19`, an instant if the cell has an offset, or null for food that keeps. */
export function readDate(cell: string, order: DateOrder | undefined): string | null {
  if (NEVER.test(cell)) return null;
  const instant = INSTANT.exec(cell);
  const date = dayOf(instant?.[1] ?? cell, order) ?? monthEndOf(cell);
  if (!date) throw new CellFault(`${quoted(cell)} is not a date. Write it as 2027-03-19, or a month as 03/2027.`);
  return instant ? `${date}T${instant[2]}:${instant[3]}${instant[4] ?? ":00"}${instant[5]}` : date;
}
