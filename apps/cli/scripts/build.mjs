import { join, resolve } from "node:path";
import { installIfMissing, root } from "./install.mjs";

export const dist = resolve(process.env.POTWATCH_DIST ?? join(root, "dist"));

installIfMissing();
const { bundle } = await import("./bundle.mjs");
await bundle(dist);
