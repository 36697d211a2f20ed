// Commas at which a sentence may have ended. The tagger has learnt that none does, so each is hidden and read again.
import { FINITE_VERBS } from '../input/word-lists.ts';
import { endsInUrdu } from '../input/words.ts';
import type { DoubtedComma, GapBeliefs } from '../model/gap-tagger.ts';
import type { Reading } from '../input/reading.ts';

/** Even with the comma in view, the log odds of an end are over this at most ends, and at few commas of lists. */
const MAY_END = -7.5;
/** A comma is read again with this many words on each side, so that a paragraph of commas takes no longer by the word. */
const REACH = 24;

/** `ends` are the words after which a sentence is known to end. */
export function doubtedCommas(
  { words, gaps, candidates }: Reading,
  { input, end }: GapBeliefs,
  ends: ReadonlySet<number>,
): DoubtedComma[] {
  const marked = new Set(candidates.map(({ word }) => word));
  const commas: DoubtedComma[] = [];
  // A comma at the end of a paragraph leads into the next.
  for (let word = 0; word < words.length - 1; word++) {
    if (gaps[word].pause !== 'comma' || marked.has(word) || !endsInUrdu(words, word)) continue;
    if (end[word] < MAY_END && !FINITE_VERBS.has(words[word].key)) continue;
    const [from, to] = [Math.max(0, word - REACH), Math.min(words.length, word + 1 + REACH)];
    commas.push({ input, ends, word, from, to });
  }
  return commas;
}
