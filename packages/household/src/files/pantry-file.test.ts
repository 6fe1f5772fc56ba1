import { test } from "uvu";
import * as assert from "uvu/assert";
import { readPantryCsv, writePantryCsv } from "./pantry-file.ts";

const read = (text, hints = {}) =>
  readPantryCsv(text, hints).counts.map(({ name, quantity, unit, expiresAt }) => [
    name.toLowerCase(),
    quantity,
    unit,
    expiresAt,
  ]);

const CLEAN = [
  ["crème fraîche", 0.25, "liter", "2027-03-19"],
  ["rice, basmati", 1200, "gram", null],
  ["eggs", 6, null, "2027-04-02"],
];

const SAVED = {
  "with commas":
    'name,quantity,unit,use by\nCrème fraîche,0.25,l,2027-03-19\n"Rice, basmati",1200,g,\nEggs,6,each,2027-04-02',
  "by a German Excel":
    "\ufeffsep=;\r\nArtikel;Menge;Einheit;MHD\r\nCrème fraîche;0,25;l;19.03.2027\r\nRice, basmati;1.200;g;\r\nEggs;6;;02.04.27\r\n",
  "with tabs and American dates":
    "Item\tQty\tUOM\tExpires\nCrème fraîche\t¼\tL\t3/19/2027 12:00 AM\nRice, basmati\t1200\tG\tn/a\nEggs\t６\tｃｏｕｎｔ\t4/2/2027",
  "in capitals, with named months":
    'NAME,AMOUNT,BEST BEFORE\nCRÈME FRAÎCHE,0.25 L,19-MAR-27\n"RICE, BASMATI","1,200 G",NEVER\nEGGS,6,"Fri, April 2nd, 2027"',
  "with a title, gaps, shelves and a total":
    'Our pantry,,,\n\nuse by, unit, name, quantity\n,,,\nFridge\n46465, l, Cre\u0300me fraîche , 0.25\n\n-, g, "Rice, basmati", 1 200\n20270402,,Eggs,6\n,,Total,1206.25',
};

for (const [how, text] of Object.entries(SAVED)) {
  test(`a pantry saved ${how} reads like a clean one`, () => assert.equal(read(text), CLEAN));
}

test("a date or figure that could be read two ways is named, and a hint settles it", () => {
  const dates = "name,qty,use by\nmilk,1,04/05/2027";
  assert.throws(() => read(dates), /Line 2: "04\/05\/2027" may have the day or the month first/);
  assert.is(read(dates, { dateOrder: "day-first" })[0][3], "2027-05-04");
  const figures = "name;qty\nrice;1,200";
  assert.throws(() => read(figures), /"1,200" may mean 1200 or 1.2/);
  assert.is(read(figures, { decimalMark: "," })[0][1], 1.2);
});

test("a date is read however its parts are set apart, and one that could be misread is not", () => {
  const dateOf = (cell) => read(`name;qty;use by\nrice;1;${cell}`)[0][3];
  for (const cell of ["2068. 5. 4", "4.5.68", "4. 5. 2068", "4MAY68", "May 4th, 2068", "4 mayo 2068"]) {
    assert.is(dateOf(cell), "2068-05-04", cell);
  }
  for (const cell of ["27-5-4", "May 27", "05/27", "13/2027", "2027", "4 May", "4/5/0027", "-46465"]) {
    assert.throws(() => dateOf(cell), /is not a date/, cell);
  }
});

test("food that is marked with a month keeps to the month's end", () => {
  const months = {
    "03/2027": "2027-03-31",
    "Mar 2028": "2028-03-31",
    "2.2028": "2028-02-29",
    "2027-11": "2027-11-30",
    "Sept. 2027": "2027-09-30",
    "Apr-28": "2028-04-30",
    "BBE June 2027": "2027-06-30",
  };
  for (const [cell, end] of Object.entries(months)) assert.is(read(`name;qty;use by\nrice;1;${cell}`)[0][3], end, cell);
});

test("a count of packs and their size make the amount", () => {
  const sized = [
    ["Name,Count,Size\nCouscous,1,500g", 500, "gram"],
    ["Name;Count;Size\nFlour;2;1,5 kg", 3, "kilogram"],
    ["Name,Count,Size\nCola,2,6 x 330 ml", 3960, "milliliter"],
    ["Name,Count,Size\nEggs,2,6 pack", 12, null],
    ["Name,Count,Size\nEggs,6,large", 6, null],
    ["Name,Count,Size\nLemons,3,", 3, null],
    ["Name,Count,Size (g)\nOats,1/2,500", 250, "gram"],
    ["Name,Count,Size,Unit\nOats,2,500,g", 1000, "gram"],
    ["Name,Qty,Unit,Pack size\nChickpeas,3,cans,400 g", 1200, "gram"],
    ["Name,Qty,Unit,Pack size\nRice,750,g,1 kg", 750, "gram"],
    ["Name,Qty,Unit\nChickpeas,3,400g can", 1200, "gram"],
    ["Name,Size\nRice,2 kg", 2, "kilogram"],
  ];
  for (const [text, ...amount] of sized) assert.equal(read(text)[0].slice(1, 3), amount, text);
  assert.is(readPantryCsv("Name,Count,Size,Min\nRice,3,500 g,1", {}).counts[0].lowAt, 500);
});

const FAULTS = [
  ["", /The file is empty/],
  ["rice,5\nleek,2", /no column headed name or quantity/],
  ["name,qty\n", /no row with a name and a quantity/],
  ['name,qty\n"rice,5\nleek,2', /Line 2: a quotation mark/],
  ["name,qty\nrice,1,5", /Line 2 has more cells/],
  ["name,qty\nrice,-5", /"-5" is not an amount/],
  ["name,qty,unit\nrice,,g", /"rice" has no amount/],
  ["name,qty,unit\n,5,g", /the name is missing/],
  ["name,qty,unit\nrice,5 kg,g", /the unit column says "g"/],
  ["name,qty,use by\nrice,5,2027-02-30", /"2027-02-30" is not a date/],
  ["name,count,size\nrice,1,500", /the size "500" has no unit/],
  ["name,qty\n#REF!,5", /a formula has no value/],
  ["name,qty,staple\nrice,5,maybe", /neither yes nor no/],
  [`name,qty${"\nrice,lots".repeat(8)}`, /Line 6: .* 3 more lines have faults/],
];

test("a fault is named with its line", () => {
  for (const [text, message] of FAULTS) assert.throws(() => read(text), message, text);
});

test("an export reads back as it was, and holds no formula", () => {
  const items = [
    {
      name: "=1+1",
      quantity: 1.125,
      unit: "kilogram",
      expiresAt: "2027-03-19T18:00:00+01:00",
      lowAt: 0.5,
      staple: false,
    },
    { name: 'salt, "flaky"', quantity: 0, unit: null, expiresAt: null, lowAt: null, staple: true },
    ...[
      ["Total", "400g can"],
      ["none", "n/a"],
      ['"Best" "', "-"],
      ["'5 spice", "=x"],
      ["ｍｉｓｏ", '9" tin'],
    ].map(([name, unit]) => ({ name, quantity: 1e-7, unit, expiresAt: "2999-12-31", lowAt: 0, staple: false })),
  ];
  const text = writePantryCsv(items);
  assert.match(text, "\r\n'=1+1,");
  assert.equal(readPantryCsv(text, {}), { counts: items, warnings: [] });
});

test.run();
