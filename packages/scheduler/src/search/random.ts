/** Seeded xorshift, so that one menu gives one plan on every machine. */
export class Random {
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    this.state[0] = Math.imul(seed + 1, 0x9e3779b1) | 1;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    let bits = this.state[0] as number;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state[0] = bits;
    return (bits >>> 2) % count;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}
