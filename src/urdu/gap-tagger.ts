import { outputWidth, type Tagger, type TaggerShape } from '../network/tagger.ts';
import { tagSequences } from '../network/windows.ts';
import type { Reading } from './reading.ts';
import { HEADS, showEnds, SHOWN_SHARE, taggerInput, type TaggerInput } from './tagger-input.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What the BiGRU believes of the gap after each word, as log odds. */
export interface GapBeliefs {
  /** That a sentence ends there, leaving aside whether a mark stands there. */
  readonly end: Float32Array;
  /** That the sentence, if it ends there, is a question. */
  readonly question: Float32Array;
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export class GapTagger {
  constructor(
    private readonly tagger: Tagger,
    private readonly shape: TaggerShape,
    readonly vocabulary: Vocabulary,
  ) {}

  /** Beliefs from the words alone, with every terminator hidden. */
  async blind(readings: readonly Reading[]): Promise<GapBeliefs[]> {
    return this.run(readings.map((reading) => taggerInput(reading, this.vocabulary)));
  }

  /** Beliefs about the other gaps, given the words after which sentences are known to end. */
  async informed(readings: readonly Reading[], ends: readonly ReadonlySet<number>[]): Promise<GapBeliefs[]> {
    const inputs = readings.map((reading, index) => {
      const { ids, positions } = taggerInput(reading, this.vocabulary);
      const shown = new Set([...ends[index]].map((word) => positions[word]));
      return { ids: showEnds(ids, (position) => shown.has(position)), positions };
    });
    // In training a gap that was not shown was that much less likely to be an end; take this back out.
    return this.run(inputs, -Math.log(1 - SHOWN_SHARE));
  }

  private async run(inputs: readonly TaggerInput[], shift = 0): Promise<GapBeliefs[]> {
    const sequences = inputs.map(({ ids }) => ids);
    const outputs = await tagSequences(this.tagger, this.shape, sequences);
    const O = outputWidth(this.shape);
    return outputs.map((logits, index) => {
      const logOdds = (head: (typeof HEADS)[number], offset: number): Float32Array =>
        Float32Array.from(inputs[index].positions, (position) => {
          const at = position * O + 2 * HEADS.indexOf(head);
          return logits[at + 1] - logits[at] + offset;
        });
      return { end: logOdds('end', shift), question: logOdds('question', 0) };
    });
  }
}
