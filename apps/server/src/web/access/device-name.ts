// biome-ignore-all lint/plugin: reads a browser's name for itself
const KINDS: [RegExp, string][] = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android.*Mobile/, "Android phone"],
  [/Android|Silk/, "Android tablet"],
  [/CrOS/, "Chromebook"],
  [/Macintosh/, "Mac"],
  [/Windows/, "Windows computer"],
  [/Linux/, "Linux computer"],
];

/** A name that saves typing one. */
export function deviceName(userAgent = ""): string {
  return KINDS.find(([sign]) => sign.test(userAgent.slice(0, 300)))?.[1] ?? "Browser";
}
