import { type Need, writeTable } from "@potwatch/household";
import { capitalised } from "@potwatch/words";

type Items = (Need & { text: string; aisle: string; ticked: boolean; meals: string[]; warning?: string })[];

/** What is still to buy, by aisle. Whoever shops from it has not seen the page, so the warnings go too. */
export function listText(items: Items): string {
  const open = items.filter(({ ticked }) => !ticked);
  const lines = (aisle: string): string[] =>
    open.flatMap((item) =>
      item.aisle === aisle ? `- ${item.text}${item.warning ? ` (Warning: ${item.warning})` : ""}` : [],
    );
  const aisles = [...new Set(open.map(({ aisle }) => aisle))];
  return aisles.map((aisle) => [capitalised(aisle), ...lines(aisle)].join("\n")).join("\n\n");
}

export function listCsv(items: Items): string {
  return writeTable(
    ["aisle", "buy", "name", "quantity", "unit", "meals", "warning", "ticked"],
    items.map(({ aisle, text, name, quantity, unit, meals, warning = "", ticked }) => [
      aisle,
      text,
      name,
      quantity ?? "",
      unit ?? "",
      meals.join("; "),
      warning,
      ticked ? "yes" : "no",
    ]),
  );
}
