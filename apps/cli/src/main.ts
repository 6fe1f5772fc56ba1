#!/usr/bin/env node
import { runProgram } from "./program.ts";

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  throw error;
});

await runProgram(process.argv);
