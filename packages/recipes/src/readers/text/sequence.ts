/** What a sequence of things scores, in each of some states and in passing from one to the next. */
export interface Scoring<State> {
  states: readonly State[];
  length: number;
  fit(at: number, state: State): number;
  /** On reaching `at` in the state `to`. -Infinity forbids it. */
  move(at: number, from: State, to: State): number;
  start: State;
}

/** For each place and state, the score of the best path through them. The highest at each place lie on the best of all. */
export function bestThrough<State>({ states, length, fit, move, start }: Scoring<State>): {
  path: State[];
  scores: number[][];
} {
  const fits = Array.from({ length }, (_, at) => states.map((state) => fit(at, state)));
  const moves = fits.map((_, at) => states.map((from) => states.map((to) => move(at, from, to))));
  const step = (at: number, from: number, to: number): number => (moves[at]?.[from]?.[to] ?? 0) + (fits[at]?.[to] ?? 0);

  const ahead: number[][] = Array(length).fill(states.map(() => 0));
  for (let at = length - 2; at >= 0; at--) {
    ahead[at] = states.map((_, from) =>
      Math.max(...states.map((_, to) => step(at + 1, from, to) + (ahead[at + 1]?.[to] ?? 0))),
    );
  }
  let behind = states.map((state) => (state === start ? 0 : Number.NEGATIVE_INFINITY));
  let last = states.indexOf(start);
  const path: State[] = [];
  const scores = ahead.map((rest, at) => {
    const before = behind;
    behind = states.map((_, to) => Math.max(...before.map((score, from) => score + step(at, from, to))));
    const onward = rest.map((score, to) => score + step(at, last, to));
    last = onward.indexOf(Math.max(...onward));
    path.push(states[last] ?? start);
    return behind.map((score, state) => score + (rest[state] ?? 0));
  });
  return { path, scores };
}
