import { blankStart, wordBefore, type Reading } from '../input/reading.ts';
import { FINITE_VERBS } from '../input/word-lists.ts';
import { leadAsks, wordingOf } from '../judging/questions.ts';

/**
 * Where the ؟ of the sentence that ends at `offset` goes: within a quotation that closes there, if the question is
 * that one's own. `ends` has the words that end sentences.
 */
export function questionOffset(reading: Reading, offset: number, ends: ReadonlySet<number>): number {
  const { text, words, gaps, enclosed } = reading;
  const last = wordBefore(reading, offset);
  if (gaps[last]?.offset !== offset || !gaps[last].closes) return offset;
  let first = last;
  while (first > 0 && !ends.has(first - 1)) first--;
  // The innermost quotation is asked first.
  for (const { kind, opening, closing } of [...enclosed].reverse()) {
    if (kind === 'bracket' || !closing || closing.from < words[last].to || closing.to > offset) continue;
    const start = Math.max(first, opening ? wordBefore(reading, opening.from) + 1 : 0);
    if (start > last || leadAsks(words.slice(first, start).map(({ key }) => key))) continue;
    const isSpeech =
      start === first || gaps[start - 1].pause === 'colon' || FINITE_VERBS.has(words[last].key);
    if (isSpeech || wordingOf(reading, start, last) !== 'tells') return blankStart(text, closing.from);
  }
  return offset;
}
