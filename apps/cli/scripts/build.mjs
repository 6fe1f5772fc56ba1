import { join, resolve } from "node:path";
import { installIfMissing, root } from "./install.mjs";

installIfMissing();
const { bundle } = await import("./bundle.mjs");
await bundle(resolve(process.env.POTWATCH_DIST ?? join(root, "dist")));
