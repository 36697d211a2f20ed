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
} from '../../../src/chinese/characters.ts';
import { featuresOf, GAP, SLOT, SLOTS } from '../../../src/chinese/features.ts';
import { HEADS, MAX_QUOTE_DEPTH, QUOTE_END, TITLE, type HeadName } from '../../../src/chinese/heads.ts';
import { tagsOf } from '../../../src/chinese/tags.ts';
import type { Vocabulary } from '../../../src/chinese/vocabulary.ts';
import { writtenPairs } from '../../../src/chinese/written-pairs.ts';
import type { Random } from '../../../src/network/random.ts';
import { PAUSE_MARKS, SENTENCE_MARKS } from '../../../src/text/mark.ts';
import { IGNORED, type Example } from '../tagger/task.ts';
import type { PunctuatedDocument } from './corpus.ts';

type Edition = Pick<PunctuatedDocument, 'style' | 'quotes' | 'titles'>;

/** The share of characters replaced by "unknown", so that □ or a rare character does little harm. */
const UNKNOWN_SHARE = 0.005;
/** The share of examples whose quotation and title marks are shown. */
const SHOWN_PAIRS_SHARE = 0.03;
/** A text may mark only its titles, or only its quotations. */
const SHOWN_PAIRS = [PAIR_FLAGS, OPENS_TITLE | CLOSES_TITLE, OPENS_QUOTE | CLOSES_QUOTE];

const COLUMN = Object.fromEntries(HEADS.map(({ name }, index) => [name, index])) as Record<HeadName, number>;

export function targetsOf(characters: Characters, { style, quotes, titles }: Edition): Int32Array {
  const { count, marks } = characters;
  const { enclosures, unbalanced } = writtenPairs(characters);
  const at = (index: number, head: HeadName): number => index * HEADS.length + COLUMN[head];
  const targets = new Int32Array(count * HEADS.length);
  tagsOf(count, (index) => marks[index] !== NO_MARK).forEach((tag, index) => {
    targets[at(index, 'tag')] = tag;
    targets[at(index, 'mark')] = style === 'modern' && marks[index] !== NO_MARK ? marks[index] : IGNORED;
  });

  for (const { kind, first, last, holdsMark } of enclosures) {
    if (kind === 'title') {
      for (let index = first + 1; index < last; index++) targets[at(index, 'title')] = TITLE.inside;
      targets[at(first, 'title')] = TITLE.first;
      targets[at(last, 'title')] = first === last ? TITLE.only : TITLE.last;
      continue;
    }
    targets[at(first, 'quoteStart')] = 1;
    const single = holdsMark ? QUOTE_END.holdingMark : QUOTE_END.bare;
    targets[at(last, 'quoteEnd')] = targets[at(last, 'quoteEnd')] === QUOTE_END.none ? single : QUOTE_END.two;
    for (let index = first; index <= last; index++) {
      targets[at(index, 'quoteDepth')] = Math.min(MAX_QUOTE_DEPTH, targets[at(index, 'quoteDepth')] + 1);
    }
  }

  const unmarked: HeadName[] = [];
  if (!quotes || unbalanced.has('quote')) unmarked.push('quoteStart', 'quoteEnd', 'quoteDepth');
  if (!titles || unbalanced.has('title')) unmarked.push('title');
  for (const head of unmarked) for (let index = 0; index < count; index++) targets[at(index, head)] = IGNORED;
  return targets;
}

/** The ways in which some of a text's gaps come to be known, each with its share of the examples. */
function chooseRevealer(
  { count, marks }: Characters,
  edition: Edition,
  random: Random,
): ((index: number) => number) | undefined {
  const rate = random();
  const cut = random() * count;
  const isBreak = (index: number): boolean => marks[index] !== NO_MARK;
  const written = (index: number): number => (isBreak(index) ? GAP.writtenMark + marks[index] : GAP.unknown);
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
  text: string,
  edition: Edition,
  vocabulary: Vocabulary,
  dropout: number,
  random: Random,
): Example {
  const characters = readCharacters(text);
  const { count, codes } = characters;
  const reveal = chooseRevealer(characters, edition, random);
  const gaps = new Uint8Array(count);
  for (let index = 0; index < count; index++) {
    if (reveal) gaps[index] = reveal(index);
    if (random() < UNKNOWN_SHARE) codes[index] = UNKNOWN;
  }
  const showsPairs = random() < (reveal ? 0.25 : SHOWN_PAIRS_SHARE);
  const shown = showsPairs ? SHOWN_PAIRS[Math.floor(random() * SHOWN_PAIRS.length)] : 0;
  const inputs = featuresOf(
    vocabulary,
    codes,
    gaps,
    characters.flags.map((flags) => flags & shown),
  );
  for (let at = 0; at < inputs.length; at += SLOTS) {
    if (random() < dropout) {
      inputs[at + SLOT.rightBigram] = 0;
      if (at + SLOTS < inputs.length) inputs[at + SLOTS + SLOT.leftBigram] = 0;
    }
    if (random() < dropout) inputs[at + SLOT.trigram] = 0;
  }
  return { inputs, targets: targetsOf(characters, edition) };
}
