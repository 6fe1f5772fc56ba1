import { z } from "zod";
import { type EventOf, event } from "./stream-events.ts";

/** The photo of one recipe. It outlives the recipe's removal, so that it comes back when that is undone. */
export const photoEvents = {
  PhotoSet: event(1, "A recipe was given a photo. Its bytes are attached to the stream, in place of any before.", {
    photoId: z.string().describe("From a digest of its bytes."),
    width: z.int(),
    height: z.int(),
  }),
  PhotoRemoved: event(1, "A recipe's photo was removed, with its bytes.", {}),
};

export type PhotoEvent = EventOf<typeof photoEvents>;
