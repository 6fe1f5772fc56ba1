/** On a request: a live page is fetching itself again. */
export const REFRESH_HEADER = "Potwatch-Refresh";

/** On a response: this page is worth having offline. */
export const KEEP_HEADER = "Potwatch-Keep";
