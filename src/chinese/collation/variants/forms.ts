import { foldCodePoint } from '../../input/fold.ts';
import type { Texts } from './differences.ts';
import type { CollationOptions } from './types.ts';
import { NOTE_BIT } from './skeleton.ts';

/** Tells whether two folded codes are forms of one character. */
export function formsTeller({ forms = [] }: CollationOptions): Texts['areForms'] {
  const others = new Map<number, number[]>();
  for (const pair of forms) {
    const [a, b] = pair.map((character) => foldCodePoint(character.codePointAt(0) ?? 0));
    others.set(a, [...(others.get(a) ?? []), b]).set(b, [...(others.get(b) ?? []), a]);
  }
  return (ours, theirs) =>
    !((ours ^ theirs) & NOTE_BIT) && (others.get(ours & ~NOTE_BIT)?.includes(theirs & ~NOTE_BIT) ?? false);
}
