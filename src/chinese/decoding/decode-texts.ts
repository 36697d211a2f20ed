import { headProbabilities } from '../../network/softmax.ts';
import { type Tagger, type TaggerShape } from '../../network/tagger.ts';
import { tagSequences } from '../../network/windows.ts';
import type { Excerpt } from '../../text/segmentation.ts';
import type { ChineseSettings } from '../../text/settings.ts';
import { breakProbabilities } from '../model/beliefs.ts';
import { bindBorrowed } from '../references/borrowed-marks.ts';
import { readCharacters, type Characters } from '../input/characters.ts';
import { beamSearch, NO_BREAK } from './beam-search.ts';
import { featuresOf } from '../input/features.ts';
import { AT, HEADS, OUTPUTS } from '../model/heads.ts';
import { knownGaps, type KnownGaps } from './known-gaps.ts';
import { followPrecedents } from '../references/precedents.ts';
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
  const bindings = tagged.known.bindings.slice();
  bindBorrowed(tagged, bindings);
  followPrecedents({ excerpt: tagged.excerpt, outputs, confidences }, bindings);
  const [best] = beamSearch(tagProbabilityIn(outputs), bindings, tuning, true);
  // The decoder always closes the last clause, but a passage may be bound to end without a mark.
  const isBreak = best.tags.map((tag, index) => Number(endsClause(tag) && bindings[index] !== NO_BREAK));
  return {
    ...tagged,
    tuning,
    outputs,
    confidences,
    isBreak,
  };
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
