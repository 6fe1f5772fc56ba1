import type { StoredPrefs } from "@potwatch/events";
import { prefsStream, type Today, todayIn } from "@potwatch/household";
import type { Reader } from "../kernel/context.ts";

export type Prefs = StoredPrefs & { timeZone: string };

export function prefsOf(read: Reader): Prefs {
  const { state } = read.load(prefsStream);
  return { ...state, timeZone: state.timeZone ?? read.settings.timeZone };
}

export const hasOwnZone = (read: Reader): boolean => read.load(prefsStream).state.timeZone !== null;

export function todayOf(read: Reader): Today {
  return todayIn(prefsOf(read).timeZone, read.now);
}
