export function plan(_names: string[], _options: unknown): void {}
