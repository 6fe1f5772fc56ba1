export { type AppOptions, createApp } from "./app.ts";
export { isLoopback } from "./auth/hosts.ts";
export { type Listening, listen } from "./listen.ts";
export { VERSION } from "./version.ts";
