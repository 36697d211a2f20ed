import type { Random } from '../../../src/network/random.ts';

/** Stands for a sentence's end while a passage is composed. */
export const END = '\u0000';

/** Writes passages at random, whose sentence ends are therefore known. */
export abstract class Composer {
  constructor(protected readonly random: Random) {}

  protected chance(share: number): boolean {
    return this.random() < share;
  }

  protected pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }
}
