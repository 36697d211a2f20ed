// What the words around a gap say of a missing comma, beyond the tagger's belief. The model holds a weight for each.
import type { GapBeliefs } from '../../model/gap-tagger.ts';
import { squash, type Cues } from '../../model/odds.ts';
import type { Reading } from '../../input/reading.ts';
import { UNKNOWN_WORD } from '../../model/vocabulary.ts';
import { SLOT, SLOTS } from '../../input/tagger-input.ts';
import { CONJUNCTIONS, DEPENDENT_WORDS, POSTPOSITIONS } from '../../input/word-lists.ts';
import { hasPair, joined, parted, type WordPairs } from '../../model/word-pairs.ts';

export interface CommaEvidence {
  readonly reading: Reading;
  readonly beliefs: GapBeliefs;
  /** The words that have a terminator after them. */
  readonly marked: ReadonlySet<number>;
  readonly wordPairs: WordPairs;
}

/** Items and calls are measured up to this many words. */
const REACH = 8;
/** The zer or hamza that binds a word to the next. */
const IZAFAT = /[\u0650\u0654ۂ]$/;

/** How many words lie between the gap after `word` and the next place, going by `step`, for which `isEdge` holds. */
function lengthTo({ words }: Reading, word: number, step: 1 | -1, isEdge: (gap: number) => boolean): number {
  let length = 1;
  for (let at = word + step; length < REACH && at >= 0 && at < words.length - 1 && !isEdge(at); at += step)
    length++;
  return length;
}

export function listCues({ reading, beliefs, marked, wordPairs }: CommaEvidence, word: number): Cues {
  const { text, words, gaps } = reading;
  const keyAt = (index: number): string => words[index]?.key ?? '';
  const hasComma = (gap: number): boolean => gaps[gap]?.pause === 'comma';
  const isPause = (gap: number): boolean => gaps[gap].pause !== undefined || marked.has(gap);
  const before = lengthTo(reading, word, -1, isPause);
  const after = lengthTo(reading, word, 1, (gap) => isPause(gap) || CONJUNCTIONS.has(keyAt(gap + 1)));
  const own = words.slice(word + 1 - before, word + 1).map(({ key }) => key);
  const isRare = (index: number): boolean =>
    beliefs.input.ids[beliefs.input.positions[index] * SLOTS + SLOT.word] === UNKNOWN_WORD;
  const rival = Math.max(
    ...[word - 1, word + 1].map((gap) => (gaps[gap]?.pause ? -8 : (beliefs.comma[gap] ?? -8))),
  );
  const near = gaps.slice(Math.max(0, word - REACH), word + REACH);
  return {
    oneAfter: after === 1,
    twoAfter: after === 2,
    threeAfter: after === 3,
    commaBefore: hasComma(word - before),
    commaAfter: hasComma(word + after),
    betweenCommas: hasComma(word - before) && hasComma(word + after),
    lastItem: CONJUNCTIONS.has(keyAt(word + after + 1)) && !CONJUNCTIONS.has(keyAt(word + 1)),
    listIsOver: own.some((key) => CONJUNCTIONS.has(key)),
    commasNear: Math.log1p(near.filter(({ pause }) => pause === 'comma').length),
    izafat: IZAFAT.test(text.slice(words[word].from, words[word].to)),
    andAfter: keyAt(word + 1).startsWith('و') && isRare(word + 1),
    leansOn: DEPENDENT_WORDS.has(keyAt(word + 1)) || POSTPOSITIONS.has(keyAt(word)),
    // Two words that stand together elsewhere too are a name or a compound.
    recurs: words.some(
      ({ key }, at) =>
        at !== word && key === keyAt(word) && keyAt(at + 1) === keyAt(word + 1) && !gaps[at].pause,
    ),
    joinedPair: hasPair(wordPairs, joined(keyAt(word), keyAt(word + 1))),
    partedPair: hasPair(wordPairs, parted(keyAt(word), keyAt(word + 1))),
    rare: isRare(word),
    rareAfter: isRare(word + 1),
    rival: squash(rival, 8),
    end: squash(beliefs.end[word], 12),
  };
}

export function callCues({ reading, beliefs, marked }: CommaEvidence, word: number): Cues {
  const { gaps } = reading;
  const opensSpeech = (gap: number): boolean => gaps[gap]?.opens === 'quote' || gaps[gap]?.pause === 'colon';
  const length = lengthTo(reading, word, -1, (gap) => marked.has(gap) || opensSpeech(gap));
  return {
    alone: length === 1,
    inSpeech: opensSpeech(word - length),
    rival: squash(beliefs.comma[word + 1], 8),
  };
}
