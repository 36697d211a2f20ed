import { outputWidth, type Tagger, type TaggerShape } from '../network/tagger.ts';
import { tagSequences } from '../network/windows.ts';
import type { Reading } from './reading.ts';
import { HEADS, showEnds, SHOWN_SHARE, taggerInput, type Vocabulary } from './tagger-input.ts';

/** What the BiGRU believes of the gap after each word, as log odds. */
export interface GapBeliefs {
  /** That a sentence ends there, leaving aside whether a mark stands there. */
  readonly end: Float32Array;
  /** That the sentence, if it ends there, is a question. */
  readonly question: Float32Array;
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

function logOdds(logits: Float32Array, O: number, head: (typeof HEADS)[number], shift = 0): Float32Array {
  const at = 2 * HEADS.indexOf(head);
  return new Float32Array(logits.length / O).map(
    (_, t) => logits[t * O + at + 1] - logits[t * O + at] + shift,
  );
}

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
    const inputs = readings.map((reading, index) =>
      showEnds(taggerInput(reading, this.vocabulary), (word) => ends[index].has(word)),
    );
    // In training a gap that was not shown was that much less likely to be an end; take this back out.
    return this.run(inputs, -Math.log(1 - SHOWN_SHARE));
  }

  private async run(inputs: readonly Int32Array[], shift = 0): Promise<GapBeliefs[]> {
    const outputs = await tagSequences(this.tagger, this.shape, inputs);
    const O = outputWidth(this.shape);
    return outputs.map((logits) => ({
      end: logOdds(logits, O, 'end', shift),
      question: logOdds(logits, O, 'question'),
    }));
  }
}
