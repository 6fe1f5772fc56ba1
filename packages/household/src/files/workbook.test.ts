import { strToU8, zipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readCatalogueSheets } from "./catalogue-file.ts";
import { readPantrySheets } from "./pantry-file.ts";
import { DATE, MONTH, OWN_MONTH, workbook } from "./testing/workbook.ts";
import { sheetsOf } from "./workbook.ts";

const HEAD = ["Name", "Amount", "Use by"];
const pantry = async (bytes, hints = {}) => readPantrySheets(await sheetsOf(bytes), hints);
const read = async (bytes, hints = {}) =>
  (await pantry(bytes, hints)).counts.map(({ name, quantity, expiresAt }) => [name, quantity, expiresAt]);
const faultOf = (bytes, hints = {}) =>
  pantry(bytes, hints).then(
    () => "none",
    ({ message }) => message,
  );

test("a sheet is read as it is shown: dates, months and formulas, under a title", async () => {
  const rows = [
    ["Our pantry"],
    [],
    HEAD,
    ["Milk", 1.125, { style: DATE, value: 46465.75 }],
    ["Rice,\nbrown", { formula: "0.1+0.2", value: 0.30000000000000004 }, { style: MONTH, value: 46447 }],
    ["Oats", "1/2", { style: OWN_MONTH, value: 46784 }],
  ];
  assert.equal(await read(workbook({ Sheet1: rows })), [
    ["Milk", 1.125, "2027-03-19"],
    ["Rice, brown", 0.3, "2027-03-31"],
    ["Oats", 0.5, "2028-02-29"],
  ]);
});

test("a workbook that counts its days from 1904 has the same dates", async () => {
  const rows = [HEAD, ["Milk", 1, { style: DATE, value: 45003 }], ["Rice", 1, { style: MONTH, value: 44985 }]];
  for (const date1904 of ["1", "true"]) {
    const dates = (await read(workbook({ Sheet1: rows }, { date1904 }))).map((row) => row[2]);
    assert.equal(dates, ["2027-03-19", "2027-03-31"], date1904);
  }
});

test("places on sheets of their own are one pantry, and of other tables the cook is asked", async () => {
  const one = (name) => [HEAD, [name, 1]];
  const names = async (...given) => (await read(...given)).map(([name]) => name);
  const places = {
    Notes: [["Count on Sundays"]],
    Fridge: one("Milk"),
    Freezer: one("Peas"),
    "To buy": one("Jam"),
    "Old stock": one("Ham"),
  };
  const { counts, warnings } = await pantry(workbook(places, { hidden: "Old stock" }));
  assert.equal(
    [counts.map(({ name }) => name), warnings],
    [["Milk", "Peas"], ['Sheets that were not read: "Notes" and "To buy".']],
  );
  assert.equal(await names(workbook({ Notes: places.Notes, Sheet2: one("Milk") })), ["Milk"]);
  const months = workbook({ May: one("Milk"), June: one("Peas") });
  assert.match(await faultOf(months), '"May" and "June" each have a table. Say which');
  assert.equal(await names(months, { sheets: ["june"] }), ["Peas"]);
  assert.match(await faultOf(months, { sheets: ["July"] }), 'no sheet "July"');
});

test("a price list is found among the sheets", async () => {
  const sheets = await sheetsOf(
    workbook({
      Pantry: [HEAD],
      Shop: [
        ["Name", "Price"],
        ["Rice 1 kg", 2.5],
      ],
    }),
  );
  assert.is(readCatalogueSheets(sheets).products[0].priceCents, 250);
});

test("what cannot be read is refused, with its cause", async () => {
  const dated = (cell) => workbook({ Notes: [], Fridge: [[], HEAD, ["Milk", 1, cell]] });
  const faults = [
    [dated({ formula: "A9", type: "e", value: "#REF!" }), 'Sheet "Fridge": Line 3: a formula has no value (#REF!)'],
    [dated({ formula: "TODAY()", value: "" }), "a formula has no value"],
    [dated({ address: "XFD1048576", value: 1 }), "too large"],
    [zipSync({ "xl/workbook.xml": new Uint8Array(10_000_001) }, { level: 1 }), "too large"],
    [dated(1).slice(0, 400), "damaged or cut short"],
    [dated({ value: "<" }), "damaged or cut short"],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "old .xls workbook"],
    [zipSync({ "content.xml": strToU8("<ods/>") }), "not an .xlsx workbook"],
    [workbook({ Sheet1: [] }), "The workbook is empty"],
    [workbook({ Sheet1: [["Milk", 1]] }), "no column headed name or quantity"],
  ];
  for (const [bytes, cause] of faults) assert.match(await faultOf(bytes), cause);
});

test.run();
