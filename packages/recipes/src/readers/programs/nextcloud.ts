import { NUMBERED_LINK, numberedKey } from "../../linked/link.ts";
import type { Draft } from "../draft.ts";
import { type Fields, wordsOf } from "../fields.ts";
import { withMarkedLinks } from "./links.ts";

/** Nextcloud Cookbook writes schema.org, with a number of its own for each recipe, by which others refer to it. */
export function withNextcloudLinks(draft: Draft, { id }: Fields): Draft {
  const linked = withMarkedLinks(draft, NUMBERED_LINK, (number) => [{ key: numberedKey(number) }, `#r/${number}`]);
  return /^\d{1,18}$/.test(wordsOf(id)) ? { ...linked, key: numberedKey(wordsOf(id)) } : linked;
}
