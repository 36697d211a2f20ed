import type { Model } from '../../network/manifest.ts';

/** Keys in the order of their embedding rows, which start at 1. Row 0 stands for every other key. */
export class KeyTable {
  /** Open addressing over (key, row) pairs: a Map of half a million keys takes too long to build. */
  private readonly cells: Int32Array;
  private readonly shift: number;

  /** With `earlier`, these keys' rows follow that table's. */
  constructor(
    readonly keys: Int32Array,
    private readonly earlier?: KeyTable,
  ) {
    this.shift = Math.clz32(keys.length + 1) - 1;
    this.cells = new Int32Array(2 * 2 ** (32 - this.shift));
    for (let index = 0; index < keys.length; index++) {
      const at = this.find(keys[index]);
      this.cells[at] = keys[index];
      this.cells[at + 1] = index + (earlier?.rows ?? 1);
    }
  }

  get rows(): number {
    return this.keys.length + (this.earlier?.rows ?? 1);
  }

  row(key: number): number {
    return this.cells[this.find(key) + 1] || (this.earlier?.row(key) ?? 0);
  }

  private find(key: number): number {
    const { cells } = this;
    let at = 2 * (Math.imul(key, 0x9e3779b1) >>> this.shift);
    while (cells[at + 1] !== 0 && cells[at] !== key) at = (at + 2) & (cells.length - 1);
    return at;
  }
}

/** Characters by folded code point; bigrams and trigrams by `extendKey`. */
export type Vocabulary = readonly [characters: KeyTable, bigrams: KeyTable, trigrams: KeyTable];

/** The 32-bit key of an n-gram, from the key of all but its last character. */
export function extendKey(key: number, code: number): number {
  const mixed = Math.imul(key + 1, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) ^ code;
}

/** A vocabulary file: three counts and then the three lists of keys, all as 32-bit integers. */
export function encodeVocabulary(tables: readonly Pick<KeyTable, 'keys'>[]): Uint8Array {
  const lists = tables.map(({ keys }) => keys);
  return new Uint8Array(joinKeys([Int32Array.from(lists, ({ length }) => length), ...lists]).buffer);
}

function keysIn(bytes: Uint8Array): Int32Array[] {
  const numbers = new Int32Array(new Uint8Array(bytes).buffer);
  let at = 3;
  return [0, 1, 2].map((index) => numbers.subarray(at, (at += numbers[index])));
}

const tablesOf = (table: (index: number) => KeyTable): Vocabulary => [table(0), table(1), table(2)];

/** Each further file adds keys to those before it. */
export function decodeVocabulary(...files: readonly Uint8Array[]): Vocabulary {
  const parts = files.map(keysIn);
  return tablesOf((index) => new KeyTable(joinKeys(parts.map((lists) => lists[index]))));
}

/** By a model's last file. A million keys take a while to index, and a model shares them with its fitted copies. */
const indexed = new WeakMap<Uint8Array, Vocabulary>();

/** A model that was fitted to a lesson has that lesson's keys last. */
export function vocabularyOf({ files }: Model): Vocabulary {
  const own = [files.vocabulary, ...('laterVocabulary' in files ? [files.laterVocabulary] : [])];
  const shipped = indexed.get(own[own.length - 1]) ?? decodeVocabulary(...own);
  indexed.set(own[own.length - 1], shipped);
  if (!('fittedVocabulary' in files)) return shipped;
  const added = keysIn(files.fittedVocabulary);
  return tablesOf((index) => new KeyTable(added[index], shipped[index]));
}

function joinKeys(lists: readonly Int32Array[]): Int32Array {
  const keys = new Int32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const list of lists) {
    keys.set(list, at);
    at += list.length;
  }
  return keys;
}
