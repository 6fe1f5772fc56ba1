/** The UN/CEFACT codes that schema.org's `unitCode` takes, for the units of a kitchen. A count has no word. */
export const UNIT_CODES = new Map(
  Object.entries({
    G21: "cup",
    G24: "tbsp",
    G25: "tsp",
    MGM: "mg",
    GRM: "g",
    KGM: "kg",
    ONZ: "oz",
    LBR: "lb",
    MLT: "ml",
    CMQ: "ml",
    CLT: "cl",
    DLT: "dl",
    LTR: "l",
    OZA: "fl oz",
    PTL: "pint",
    PT: "pint",
    QTL: "quart",
    QT: "quart",
    GLL: "gallon",
    CMT: "cm",
    INH: "inch",
    DZN: "dozen",
    C62: "",
    H87: "",
    EA: "",
  }),
);

/** Our pints and ounces are the US ones, so the codes of the imperial ones are read as milliliters. */
export const IMPERIAL_MILLILITERS = new Map(Object.entries({ OZI: 28.413, PTI: 568.261, QTI: 1136.523, GLI: 4546.09 }));
