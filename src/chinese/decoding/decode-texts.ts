import { headProbabilities } from '../../network/softmax.ts';
import { type Tagger, type TaggerShape } from '../../network/tagger.ts';
import { tagSequences } from '../../network/windows.ts';
import { PAUSE_MARKS, type Sway } from '../../text/mark.ts';
import type { Excerpt } from '../../text/segmentation.ts';
import type { ChineseSettings } from '../../text/settings.ts';
import { breakProbabilities, likeliestMark, markProbabilities } from '../model/beliefs.ts';
import { bindBorrowed } from '../references/borrowed-marks.ts';
import { NO_MARK, readCharacters, type Characters } from '../input/characters.ts';
import { beamSearch, NO_BREAK } from './beam-search.ts';
import { featuresOf } from '../input/features.ts';
import { AT, HEADS, OUTPUTS } from '../model/heads.ts';
import { knownGaps, type KnownGaps } from './known-gaps.ts';
import { chanceOf, followHabits, habitsThatHold } from '../references/precedents.ts';
import { chanceMeetings, partingEntries } from '../references/chance-meetings.ts';
import { endsClause } from '../model/tags.ts';
import type { ChineseTuning } from '../model/tuning.ts';
import type { Vocabulary } from '../input/vocabulary.ts';

export interface ChineseNetwork {
  readonly shape: TaggerShape;
  readonly vocabulary: Vocabulary;
  readonly tagger: Tagger;
}

/** An excerpt with the network's logits for it. */
export interface Tagged {
  readonly excerpt: Excerpt;
  readonly characters: Characters;
  readonly known: KnownGaps;
  readonly logits: Float32Array;
}

/** An excerpt with its breaks decoded. Arrays go by the gap after each character. */
export interface Decoded extends Tagged {
  readonly tuning: ChineseTuning;
  /** Each head's probabilities [T, OUTPUTS]. */
  readonly outputs: Float32Array;
  /** The calibrated probability of a break, whatever binds the gap. */
  readonly confidences: Float32Array;
  readonly isBreak: Uint8Array;
  readonly sways: ReadonlyMap<number, Sway>;
}

export async function tagExcerpts(
  { shape, vocabulary, tagger }: ChineseNetwork,
  excerpts: readonly Excerpt[],
  settings: ChineseSettings,
): Promise<Tagged[]> {
  const prepared = excerpts.map((excerpt) => {
    const characters = readCharacters(excerpt.text);
    return { excerpt, characters, known: knownGaps(characters, excerpt, settings) };
  });
  const ids = prepared.map(({ characters: { codes, flags }, known }) =>
    featuresOf(vocabulary, codes, known.inputs, flags),
  );
  const logits = await tagSequences(tagger, shape, ids);
  return prepared.map((item, index) => ({ ...item, logits: logits[index] }));
}

export function tagProbabilityIn(outputs: Float32Array, first = 0): (index: number, tag: number) => number {
  return (index, tag) => outputs[(first + index) * OUTPUTS + AT.tag + tag];
}

export function decode(tagged: Tagged, tuning: ChineseTuning): Decoded {
  const temperatures = HEADS.map(({ name }) => (name === 'mark' ? tuning.markTemperature : 1));
  const outputs = headProbabilities({ heads: HEADS }, tagged.logits, temperatures);
  const confidences = breakProbabilities(outputs, tuning.breakCalibration);
  const meetings = chanceMeetings(tagged.known, confidences);
  const read = {
    ...tagged,
    known: partingEntries(tagged.known, meetings, confidences),
    tuning,
    outputs,
    confidences,
  };
  const bindings = read.known.bindings.slice();
  bindBorrowed(read, bindings);
  const search = (): Uint8Array => {
    const [best] = beamSearch(tagProbabilityIn(outputs), bindings, tuning, true);
    // The decoder always closes the last clause, but a passage may be bound to end without a mark.
    return best.tags.map((tag, index) => Number(endsClause(tag) && bindings[index] !== NO_BREAK));
  };
  const markAt = (index: number, isBreak: number): number =>
    isBreak ? likeliestMark(outputs, index, tuning.semicolonWeight) : NO_MARK;
  const swayAt = (by: Sway['by'], index: number, mark: number): Sway => ({
    by,
    ownMark: mark === NO_MARK ? null : PAUSE_MARKS[mark],
    ownChance: chanceOf(mark, confidences[index], markProbabilities(outputs, index)),
  });
  const sways = new Map(meetings.map((index) => [index, swayAt('glossary', index, markAt(index, 1))]));
  const unswayed = search();
  const habits = habitsThatHold(read);
  if (habits.size === 0) return { ...read, isBreak: unswayed, sways };

  const own = Array.from(habits.keys(), (index) => {
    const mark = markAt(index, unswayed[index]);
    return { index, mark, sway: swayAt('learning', index, mark) };
  });
  followHabits(habits, read, bindings);
  const isBreak = search();
  for (const { index, mark, sway } of own) {
    if (markAt(index, isBreak[index]) !== mark && !sways.has(index)) sways.set(index, sway);
  }
  return { ...read, isBreak, sways };
}

/** Plain paragraphs, with no decisions or settings: what training and scoring need. */
export async function decodeTexts(
  network: ChineseNetwork,
  tuning: ChineseTuning,
  texts: readonly string[],
): Promise<Decoded[]> {
  const tagged = await tagExcerpts(
    network,
    texts.map((text) => ({ text, role: 'prose', decisions: [] })),
    {},
  );
  return tagged.map((item) => decode(item, tuning));
}
