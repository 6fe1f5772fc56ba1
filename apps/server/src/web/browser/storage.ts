// Storage may be full or forbidden. What is stored then lasts as long as the page.
const unsaved = new Map<string, unknown>();

export function recall<Value>(key: string, otherwise: Value): Value {
  if (unsaved.has(key)) return unsaved.get(key) as Value;
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
