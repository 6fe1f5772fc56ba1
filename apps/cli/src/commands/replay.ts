export function replay(_stream: string, _options: unknown): void {}
