import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ReadResourceResult, Resource } from "@modelcontextprotocol/server";

/** The MCP App that a host shows with the result of a cooking tool. Its code is in browser/. */
export const COOKING_CARD: Resource = {
  uri: "ui://potwatch/cooking.html",
  name: "cooking-card",
  title: "Cooking card",
  description: "Now and next, the countdowns and the timeline, with buttons",
  mimeType: "text/html;profile=mcp-app",
};

/** The second key is the one that earlier hosts read. */
export const SHOWN_ON_CARD = { ui: { resourceUri: COOKING_CARD.uri }, "ui/resourceUri": COOKING_CARD.uri };

/** One page that loads nothing, as a host's frame allows no more. It is built beside the assets, which phones keep. */
export function readCookingCard(assetsFolder: string, address: string): ReadResourceResult {
  const built = (name: string): string => readFileSync(join(assetsFolder, "..", "mcp-app", name), "utf8");
  const text = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Potwatch</title>
<style>${built("card.css")}</style>
</head>
<body><main id="card" data-address="${address}"></main><script>${built("main.js")}</script></body>
</html>`;
  const { uri, mimeType } = COOKING_CARD;
  return { contents: [{ uri, mimeType, text, _meta: { ui: { prefersBorder: true } } }] };
}
