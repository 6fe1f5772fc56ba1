import { strToU8, zipSync } from "fflate";

/** Styles: a day, Excel's own "mmm-yy", and a month in a format of the user's. */
export const [DATE, MONTH, OWN_MONTH] = [1, 2, 3];

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="mm/yyyy"/></numFmts><cellXfs>${[0, 14, 17, 164]
  .map((id) => `<xf numFmtId="${id}"/>`)
  .join("")}</cellXfs></styleSheet>`;
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cellXml(cell, at) {
  if (typeof cell === "string") return `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  const { value, formula, style = 0, type = "n", address = at } = typeof cell === "number" ? { value: cell } : cell;
  return `<c r="${address}" s="${style}" t="${type}">${formula ? `<f>${formula}</f>` : ""}<v>${value}</v></c>`;
}

function sheetXml(rows) {
  const xml = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${"ABCDEF"[at]}${row + 1}`)).join("")}</row>`,
  );
  return `<worksheet xmlns:r="${RELATION}"><sheetData>${xml.join("")}<row r="1048576" ht="12"/></sheetData></worksheet>`;
}

/** The least that makes an .xlsx file, from the rows of each sheet by its name. */
export function workbook(sheets, { date1904 = "false", hidden = "" } = {}) {
  const each = (xml) => Object.keys(sheets).map(xml).join("");
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><workbookPr date1904="${date1904}"/><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${name === hidden ? "hidden" : "visible"}" r:id="r${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${RELATION}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="r${at}" Type="${RELATION}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": STYLES,
    ...Object.fromEntries(Object.values(sheets).map((rows, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(rows)])),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
