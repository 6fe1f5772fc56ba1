import type { Caller, Service } from "@potwatch/service";

/** What every route finds in its context. */
export interface Env {
  Variables: {
    service: Service;
    caller: Caller;
  };
}
