import { chromium } from "playwright-core";
import { onPath } from "./on-path.ts";

const executablePath = onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const launchBrowser = () => chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });

/** Adds a test that is handed a browser. Without Chromium it is skipped, and says so; under CI it fails. */
export function browserTest(test, name, story) {
  if (!executablePath && !process.env.CI) {
    console.log(`Skipped, because Chromium is not on PATH: ${name}`);
    test.skip(name);
    return;
  }
  test(name, async () => {
    if (!executablePath) throw new Error("Browser tests must run under CI, and Chromium is not on PATH.");
    const browser = await launchBrowser();
    try {
      await story(browser);
    } finally {
      await browser.close();
    }
  });
}
