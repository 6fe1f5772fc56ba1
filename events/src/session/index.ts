export const sessionEvents = {};
