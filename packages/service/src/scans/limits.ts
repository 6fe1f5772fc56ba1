/** docs/photos.md states each of these. */
export const SCAN_LIMITS = {
  pdfMegabytes: 50,
  pdfPages: 40,
  scannedPages: 6,
  /** Without any progress, after which the reading is stopped. */
  stalledSeconds: 90,
  memoryMegabytes: 1500,
  waiting: 8,
} as const;
