import { whenDrawn } from "../browser/dom.ts";
import { takeShared } from "../recipes/browser/arrival.ts";
import { offerBookmarklet } from "../recipes/browser/bookmarklet.ts";

takeShared();
whenDrawn(offerBookmarklet);
