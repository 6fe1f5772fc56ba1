export { type AppOptions, createApp } from "./app.ts";
export { type Listening, listen } from "./listen.ts";
export { serveStdio } from "./mcp/stdio.ts";
export { VERSION } from "./version.ts";
