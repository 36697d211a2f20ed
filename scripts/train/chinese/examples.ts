import {
  CLOSES_QUOTE,
  CLOSES_TITLE,
  NO_MARK,
  OPENS_QUOTE,
  OPENS_TITLE,
  PAIR_FLAGS,
  readCharacters,
  UNKNOWN,
  type Characters,
} from '../../../src/chinese/input/characters.ts';
import { featuresOf, GAP, SLOT, SLOTS } from '../../../src/chinese/input/features.ts';
import type { Vocabulary } from '../../../src/chinese/input/vocabulary.ts';
import type { Random } from '../../../src/network/random.ts';
import { PAUSE_MARKS, SENTENCE_MARKS } from '../../../src/text/mark.ts';
import type { Example } from '../tagger/task.ts';
import type { PunctuatedDocument } from './corpus.ts';
import type { Sample } from './mix.ts';
import { targetsOf } from './targets.ts';

/** The share of characters replaced by "unknown", so that □ or a rare character does little harm. */
const UNKNOWN_SHARE = 0.005;
/** The share of examples whose quotation and title marks are shown. */
const SHOWN_PAIRS_SHARE = 0.03;
/** A text may mark only its titles, or only its quotations. */
const SHOWN_PAIRS = [PAIR_FLAGS, OPENS_TITLE | CLOSES_TITLE, OPENS_QUOTE | CLOSES_QUOTE];

/** The share of text with names that is shown with all its punctuation, since names are wanted in both forms. */
const SHOWN_WHOLE_SHARE = { modern: 0.05, unchecked: 0.75 };

function writtenIn({ marks }: Characters): (index: number) => number {
  return (index) => (marks[index] === NO_MARK ? GAP.unknown : GAP.writtenMark + marks[index]);
}

/** The ways in which some of a text's gaps come to be known, each with its share of the examples. */
function chooseRevealer(
  characters: Characters,
  edition: PunctuatedDocument,
  random: Random,
): ((index: number) => number) | undefined {
  const { count, marks } = characters;
  const rate = random();
  const cut = random() * count;
  const isBreak = (index: number): boolean => marks[index] !== NO_MARK;
  const written = writtenIn(characters);
  const circled = (index: number): number => (isBreak(index) ? GAP.writtenBreak : GAP.unknown);
  const decided = (index: number): number =>
    isBreak(index) ? GAP.decidedMark + marks[index] : GAP.decidedNoBreak;
  const only = (reveal: (index: number) => number, when: (index: number) => boolean) => (index: number) =>
    when(index) ? reveal(index) : GAP.unknown;

  const ways: [share: number, reveal: (index: number) => number][] = [
    [0.03, circled],
    [0.008, only(circled, () => random() < rate)],
  ];
  if (edition.style === 'modern') {
    ways.push(
      [0.05, only(decided, () => random() < 0.3 * rate)],
      [0.005, only(decided, (index) => index < cut && isBreak(index) && random() < rate)],
      [0.015, written],
      [0.02, only(written, () => random() < rate * rate)],
      [0.006, only(written, (index) => index < cut === rate < 0.7)],
      [0.006, only(written, (index) => SENTENCE_MARKS.includes(PAUSE_MARKS[marks[index]]))],
    );
  }
  let draw = random();
  return ways.find(([share]) => (draw -= share) < 0)?.[1];
}

/** A training example from punctuated text. `dropout` is the share of n-grams hidden, against learning them by heart. */
export function makeExample(
  sample: Sample,
  vocabulary: Vocabulary,
  dropout: number,
  random: Random,
): Example {
  const characters = readCharacters(sample.text);
  const { count, codes } = characters;
  const { edition } = sample;
  const isShownWhole =
    edition.names && edition.style !== 'judou' && random() < SHOWN_WHOLE_SHARE[edition.style];
  const reveal = isShownWhole ? writtenIn(characters) : chooseRevealer(characters, edition, random);
  const gaps = new Uint8Array(count);
  for (let index = 0; index < count; index++) {
    if (reveal) gaps[index] = reveal(index);
    if (random() < UNKNOWN_SHARE) codes[index] = UNKNOWN;
  }
  const showsPairs = random() < (isShownWhole ? 0.9 : reveal ? 0.25 : SHOWN_PAIRS_SHARE);
  const shown = showsPairs ? SHOWN_PAIRS[isShownWhole ? 0 : Math.floor(random() * SHOWN_PAIRS.length)] : 0;
  const inputs = featuresOf(
    vocabulary,
    codes,
    gaps,
    characters.flags.map((flags) => flags & shown),
  );
  const hidesPlaces = random() < dropout;
  for (let at = 0; at < inputs.length; at += SLOTS) {
    if (hidesPlaces) inputs[at + SLOT.place] = 0;
    if (random() < dropout) {
      inputs[at + SLOT.rightBigram] = 0;
      if (at + SLOTS < inputs.length) inputs[at + SLOTS + SLOT.leftBigram] = 0;
    }
    if (random() < dropout) inputs[at + SLOT.trigram] = 0;
  }
  return { inputs, targets: targetsOf(characters, sample) };
}
