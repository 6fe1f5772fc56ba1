import type { Invitation } from "@potwatch/server/auth";
import { renderUnicodeCompact } from "uqr";

const WHITE_ON_BLACK = "\x1b[97;40m";
const RESET = "\x1b[0m";

/** The blocks stand for the light squares, so a terminal with a light background is given colours. */
export function invitationText({ code, link }: Invitation): string {
  const rows = renderUnicodeCompact(link, { border: 2 }).split("\n");
  return [
    "To sign a device in, open this link on it or scan the code. It works once, within an hour.",
    link,
    ...rows.map((row) => (process.stdout.isTTY ? `${WHITE_ON_BLACK}${row}${RESET}` : row)),
    `Or type this into its sign-in page: ${code}`,
  ].join("\n");
}
