import type { Random } from '../../../src/network/random.ts';
import * as phrases from './phrases.ts';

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

  /** A reporting clause. `speakers` are in the form that stands before نے. */
  protected report(speakers: readonly string[]): string {
    const [subject, verb] = this.chance(0.7)
      ? [`${this.pick(speakers)} نے`, this.pick(phrases.SAYINGS)]
      : [this.pick(['وہ', ...phrases.NAMES]), this.pick(phrases.OUTBURSTS)];
    return [subject, this.pick(phrases.MANNERS), verb].filter(Boolean).join(' ');
  }
}
