// A footnote's sign or a source, which follows the stop of the sentence that it belongs to.
import { matchesAt } from '../../text/character.ts';
import { wordBefore, type Reading } from './reading.ts';
import { FINITE_VERBS } from './word-lists.ts';

/** ۱؎, ؎۱, the footnote marker U+0602 with its number, (۱), or a number with nothing after it. */
const FOOTNOTE_SIGN = /\p{Nd}{1,3} ?[؎\u0602]|[؎\u0602] ?\p{Nd}|\( ?\p{Nd}{1,3} ?\)|\p{Nd}{1,3}\s*$/uy;

export const isFootnoteSignAt = (text: string, offset: number): boolean =>
  matchesAt(FOOTNOTE_SIGN, text, offset);

/** The last word of each reference that follows a terminator. No second terminator is wanted there. */
export function referenceEnds(reading: Reading): Set<number> {
  const { text, words, candidates, enclosed } = reading;
  const closed = new Set(candidates.filter(({ isInner }) => !isInner).map(({ word }) => word));
  const bracketEnds = new Map<number, number>();
  for (const { kind, opening, closing } of enclosed) {
    if (kind === 'bracket' && opening && closing)
      bracketEnds.set(wordBefore(reading, opening.from) + 1, wordBefore(reading, closing.from));
  }
  const ends = new Set<number>();
  words.forEach(({ from, kind }, first) => {
    if (!closed.has(first - 1) && !ends.has(first - 1)) return;
    const last = bracketEnds.get(first);
    // A whole sentence in brackets wants its own.
    if (last !== undefined && last >= first && !FINITE_VERBS.has(words[last].key)) ends.add(last);
    else if (kind === 'number' && [from, from - 1].some((at) => isFootnoteSignAt(text, at))) ends.add(first);
  });
  return ends;
}
