import { DEFAULT_HOUSEHOLD, type Operation, type Prefs, prefsOf, type Reader } from "@potwatch/service";
import { createContext, useContext } from "hono/jsx";
import type { Visit } from "../../env.ts";
import type { Flash } from "./flash.ts";
import { type Times, timesIn } from "./times.ts";

/** What any component may know of the request that it is drawn for. */
export interface View {
  household: string;
  /** The server's clock. */
  now: number;
  times: Times;
  /** The household has chosen its time zone, and is not on the server's. */
  hasOwnZone: boolean;
  /** The page's own path and query, to which its forms return. */
  address: string;
  flash?: Flash;
}

export const ViewContext = createContext<View | undefined>(undefined);

export function useView(): View {
  const view = useContext(ViewContext);
  if (!view) throw new Error("Draw this component inside page() or fragment().");
  return view;
}

export function householdOf(c: Visit): string {
  return c.var.caller?.household ?? DEFAULT_HOUSEHOLD;
}

export const readerOf = (c: Visit): Reader => c.var.service.read(householdOf(c));
export const prefsIn = (c: Visit): Prefs => prefsOf(readerOf(c));

export function timesOf(c: Visit): Times {
  const read = readerOf(c);
  return timesIn(prefsOf(read), read.now);
}

/** Runs an operation as the person who asked for the page. */
export function run<Given, Answer>(
  c: Visit,
  operation: Operation<Given, Answer>,
  input: NoInfer<Given>,
): Promise<Answer> {
  return c.var.service.run(operation, input, c.var.caller);
}
