import type { Language } from "../language.ts";
import { DUTCH } from "./dutch.ts";
import { FRENCH } from "./french.ts";
import { GERMAN } from "./german.ts";
import { ITALIAN } from "./italian.ts";
import { PORTUGUESE } from "./portuguese.ts";
import { SPANISH } from "./spanish.ts";
import { SWEDISH } from "./swedish.ts";

export const LANGUAGES: readonly Language[] = [GERMAN, DUTCH, FRENCH, PORTUGUESE, SPANISH, SWEDISH, ITALIAN];

/** Any other language. Its common words tell Danish, Norwegian, Catalan and Romanian from their neighbours. */
export const UNKNOWN: Language = {
  common: "og af ikke inntil indtil minutter amb els fins minuts cu pana apoi",
  senses: { oven: "oven, ovn*, piekarnik*, forn, cuptor*, uuni*, духовк*" },
  figures: {},
};
