import { Random } from "@potwatch/scheduler";

/** Every choice of a run comes from here, so its seed repeats it. */
export class Dice extends Random {
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** The value that often, and else nothing. */
  sometimes<Value>(percent: number, value: Value): Value | undefined {
    return this.chance(percent) ? value : undefined;
  }

  some<Item>(items: readonly Item[], most: number): Item[] {
    return [...new Set(Array.from({ length: this.between(1, most) }, () => this.pick(items)))];
  }

  weighted<Item>(choices: readonly (readonly [weight: number, item: Item])[]): Item {
    let left = this.below(choices.reduce((sum, [weight]) => sum + weight, 0));
    for (const [weight, item] of choices) {
      left -= weight;
      if (left < 0) return item;
    }
    throw new Error("There is nothing to choose from.");
  }
}
