import { NEVER } from "../limits.ts";

/** How much of one pool is taken, as a staircase: `loads[i]` holds from `times[i]` until `times[i + 1]`. */
export class Profile {
  size = 0;
  private capacity = 0;
  private readonly times: Int32Array;
  private readonly loads: Int32Array;

  constructor(capacity: number, claims: number) {
    this.capacity = capacity;
    this.times = new Int32Array(2 * claims + 2);
    this.loads = new Int32Array(2 * claims + 2);
  }

  clear(): void {
    this.size = 1;
    this.times[0] = -2 * NEVER;
    this.loads[0] = 0;
  }

  /** The first time from `from` on at which `count` more fit for `seconds`. */
  firstFit(from: number, seconds: number, count: number): number {
    const { times, loads, size } = this;
    const most = this.capacity - count;
    let index = size - 1;
    while ((times[index] as number) > from) index--;
    let start = from;
    for (; index < size - 1 && (times[index] as number) < start + seconds; index++) {
      if ((loads[index] as number) > most) start = times[index + 1] as number;
    }
    return start;
  }

  /** A negative count gives back what was taken. Level stairs are merged, so a well-packed pool stays short. */
  take(from: number, until: number, count: number): void {
    const { times, loads } = this;
    let last = this.size - 1;
    while ((times[last] as number) > until) last--;
    if (times[last] !== until) this.split(last++, until);
    let first = last - 1;
    for (; (times[first] as number) > from; first--) loads[first] = (loads[first] as number) + count;
    if (times[first] !== from) {
      this.split(first++, from);
      last++;
    }
    loads[first] = (loads[first] as number) + count;
    if (loads[last] === loads[last - 1]) this.merge(last);
    if (loads[first] === loads[first - 1]) this.merge(first);
  }

  private split(index: number, at: number): void {
    const { times, loads } = this;
    for (let each = this.size++; each > index; each--) {
      times[each] = times[each - 1] as number;
      loads[each] = loads[each - 1] as number;
    }
    times[index + 1] = at;
  }

  private merge(index: number): void {
    const { times, loads } = this;
    const size = --this.size;
    for (let each = index; each < size; each++) {
      times[each] = times[each + 1] as number;
      loads[each] = loads[each + 1] as number;
    }
  }
}
