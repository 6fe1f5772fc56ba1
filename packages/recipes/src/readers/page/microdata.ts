import type { Fields } from "../fields.ts";
import { type Element, shownLines } from "./elements.ts";

/** A property inside another is read once for each, so their nesting is bounded. */
const DEEPEST_PROPERTY = 8;

type Item = Map<string, unknown[]>;

/** The page's microdata and RDFa items, in the shape that JSON-LD gives them. */
export function microdataItems(root: Element): Fields[] {
  const items: Fields[] = [];
  const visit = (element: Element, owner: Item | undefined, depth: number): void => {
    const { itemprop, property, itemscope, itemtype, typeof: rdfaType } = element.attributes;
    const names = (itemprop ?? property ?? "").split(/\s+/, 5).filter(Boolean);
    const type = itemtype ?? rdfaType;
    const own: Item | undefined = itemscope !== undefined || type !== undefined ? new Map() : undefined;
    const wanted = owner && names.length > 0 && depth < DEEPEST_PROPERTY;
    const fields: Fields = { "@type": type?.split(/\s+/) };
    if (own) items.push(fields);
    if (wanted) {
      const value = own ? fields : propertyValue(element);
      for (const name of names.map((each) => each.replace(/^.*[:/]/, ""))) {
        if (!owner.get(name)?.push(value)) owner.set(name, [value]);
      }
    }
    for (const child of element.children) {
      if (typeof child !== "string") visit(child, own ?? owner, depth + (wanted ? 1 : 0));
    }
    if (!own) return;
    // A step or an author is often an item with no properties, only words.
    if (wanted && !own.has("text") && !own.has("itemListElement")) fields.text = propertyValue(element);
    for (const [name, values] of own) {
      if (name !== "__proto__") fields[name] = values.length === 1 ? values[0] : values;
    }
  };
  visit(root, undefined, 0);
  return items;
}

function propertyValue(element: Element): string {
  const { content, datetime, href, itemprop } = element.attributes;
  const stated = content || datetime || (itemprop === "url" ? href : undefined);
  if (stated) return stated;
  const lines = shownLines(element);
  const withoutHeadings = lines.filter((line) => !/^#+ /.test(line));
  return (withoutHeadings.length > 0 ? withoutHeadings : lines)
    .map((line) => line.replace(/^(?:-|#+) /, ""))
    .join("\n");
}
