const LIST = new Intl.ListFormat("en-GB");

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "rice, eggs and 3 more": a listener cannot hold a long list. */
export function listed(names: string[], most = 4): string {
  const all = [...new Set(names)];
  return LIST.format(all.length > most + 1 ? [...all.slice(0, most), `${all.length - most} more`] : all);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const formats = new Map<string, Intl.NumberFormat>();

/** Cents are hundredths in every currency, also in one that has no coin for them. */
export function money(cents: number, currency: string): string {
  const format =
    formats.get(currency) ??
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  formats.set(currency, format);
  return format.format(cents / 100);
}
