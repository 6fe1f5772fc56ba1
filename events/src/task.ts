export const taskEvents = {};
