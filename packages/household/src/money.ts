const formats = new Map<string, Intl.NumberFormat>();

/** Cents are hundredths in every currency, also in one that has no coin for them. */
export function money(cents: number, currency: string): string {
  const format =
    formats.get(currency) ??
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  formats.set(currency, format);
  return format.format(cents / 100);
}
