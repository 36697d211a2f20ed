// A name is written straight on from its title, and its words stand together. The tagger takes them for items of a list.
import type { Reading } from '../input/reading.ts';
import { isLetterName, NAME_ENDINGS, NAME_OPENERS, TITLES } from '../input/word-lists.ts';
import type { Vocabulary } from '../model/vocabulary.ts';

/** Whether the gap after `word` follows a title, or lies inside a name. */
export function isInName({ words }: Reading, word: number): boolean {
  const [before, after] = [words[word].key, words[word + 1].key];
  return (
    TITLES.has(before) ||
    NAME_OPENERS.has(before) ||
    NAME_ENDINGS.has(after) ||
    (isLetterName(before) && isLetterName(after))
  );
}

/** Whether a word such as جناب, which may also call to someone, is here the title of the name after it. */
export function leadsIntoName(reading: Reading, word: number, vocabulary: Vocabulary): boolean {
  const { words } = reading;
  if (!TITLES.has(words[word].key) && !NAME_OPENERS.has(words[word].key)) return false;
  const next = words[word + 1].key;
  return (
    !vocabulary.has(next) || TITLES.has(next) || (word + 2 < words.length && isInName(reading, word + 1))
  );
}
