import type { Projection, StreamKind } from "@potwatch/log";
import type { Operation } from "./operation.ts";

/** One part of the product, and all that it adds to the service. */
export interface Area {
  /** Its heading in the tool reference. */
  title: string;
  operations: Operation[];
  kinds: StreamKind[];
  projections: Projection[];
}
