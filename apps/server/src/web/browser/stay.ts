import { dinnerShown } from "../cooking/ahead/browser/draw.ts";
import { isReachable } from "./connection.ts";
import { content, element, whenTapped } from "./dom.ts";
import { showFailure } from "./toast.ts";

/** With no server to ring them, timers ring only on the page that shows them, so a link away from it asks first. */
export function stayWithTimers(): void {
  whenTapped<HTMLAnchorElement>("a[href]:not(.toast a)", ({ href, pathname }, event) => {
    const stays = [location.pathname, dinnerShown()].includes(pathname);
    if (isReachable() || stays || !content().querySelector("[data-rings]")) return;
    event.preventDefault();
    const leave = element("a", "", "Leave anyway");
    // With a referrer, the service worker would lead back here from a page that it has no copy of.
    Object.assign(leave, { href, rel: "noreferrer" });
    showFailure(element("span", "", "You are offline, so the timers ring only on this page. ", leave));
  });
}
