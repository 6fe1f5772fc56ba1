import { type Need, writeTable } from "@potwatch/household";
import { capitalised } from "@potwatch/words";

type Items = (Need & {
  text: string;
  aisle: string;
  ticked: boolean;
  meals: string[];
  warning?: string;
  check?: boolean;
})[];

/** The lines under their headings: the aisles, and last what is probably in the kitchen already. */
export function listSections<Item extends Pick<Items[number], "aisle" | "check">>(items: Item[]): [string, Item[]][] {
  const aisles = [...new Set(items.map(({ aisle }) => aisle))];
  const sections: [string, Item[]][] = [
    ...aisles.map((aisle): [string, Item[]] => [
      capitalised(aisle),
      items.filter((item) => item.aisle === aisle && !item.check),
    ]),
    ["Check that you have", items.filter(({ check }) => check)],
  ];
  return sections.filter(([, some]) => some.length > 0);
}

/** What is still to buy, by aisle. Whoever shops from it has not seen the page, so the warnings go too. */
export function listText(items: Items): string {
  const said = ({ text, warning }: Items[number]): string => `- ${text}${warning ? ` (Warning: ${warning})` : ""}`;
  return listSections(items.filter(({ ticked }) => !ticked))
    .map(([heading, some]) => [heading, ...some.map(said)].join("\n"))
    .join("\n\n");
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
