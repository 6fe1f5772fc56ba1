const list = new Intl.ListFormat("en-GB");

export const listed = (items: string[]): string => list.format(items);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
