import { chromium } from "playwright-core";
import { onPath } from "./on-path.ts";

const executablePath = onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const launchBrowser = () => chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });

/** Tests that follow each other share one browser. It closes when idle, since it would keep the process alive. */
const IDLE_MS = 2000;
let shared = null;
let closing = null;

async function withBrowser(story) {
  clearTimeout(closing);
  if (!shared?.isConnected()) shared = await launchBrowser();
  const browser = shared;
  try {
    await story(browser);
  } finally {
    closing = setTimeout(() => {
      shared = null;
      void browser.close();
    }, IDLE_MS);
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
}

/** Adds a test that is handed a browser. Without Chromium it is skipped, and says so; under CI it fails. */
export function browserTest(test, name, story) {
  if (!executablePath && !process.env.CI) {
    console.log(`Skipped, because Chromium is not on PATH: ${name}`);
    test.skip(name);
    return;
  }
  test(name, async () => {
    if (!executablePath) throw new Error("Browser tests must run under CI, and Chromium is not on PATH.");
    await withBrowser(story);
  });
}
