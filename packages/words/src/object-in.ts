const MOST_STARTS = 20;

/** Where the object that opens at `start` closes. Braces inside strings do not count. */
function objectEnd(answer: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of answer.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return start + index + 1;
  }
  return start;
}

/** The JSON object with that field in a model's answer. Models put thoughts, prose and fences round it, however they are asked. */
export function objectIn(whole: string, field: string): Record<string, unknown> | undefined {
  const answer = whole.split("</think>").at(-1) ?? "";
  for (const { index } of [...answer.matchAll(/\{\s*"/g)].slice(0, MOST_STARTS)) {
    try {
      const found = JSON.parse(answer.slice(index, objectEnd(answer, index)));
      if (field in found) return found;
    } catch {
      // It may begin at a later brace.
    }
  }
  return undefined;
}
