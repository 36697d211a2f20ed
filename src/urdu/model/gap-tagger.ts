import { outputWidth, type Tagger, type TaggerShape } from '../../network/tagger.ts';
import { tagSequences } from '../../network/windows.ts';
import type { Span } from '../../text/span.ts';
import type { Reading } from '../input/reading.ts';
import {
  COMMA_NOISE,
  HEADS,
  showEnds,
  SHOWN_SHARE,
  SLOTS,
  taggerInput,
  type TaggerInput,
} from '../input/tagger-input.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The place between two words that were typed as one. */
export interface Joint {
  readonly word: number;
  /** How many of the word's parts come before it. */
  readonly parts: number;
  readonly end: number;
  readonly question: number;
}

/** What the BiGRU believes of the gap after each word, as log odds. */
export interface GapBeliefs {
  /** That a sentence ends there rather than runs on, knowing whether a comma stands there but not whether a terminator does. */
  readonly end: Float32Array;
  /** That the sentence, if it ends there, is a question. */
  readonly question: Float32Array;
  /** That the writer meant a comma there rather than nothing, knowing whether one stands there. */
  readonly comma: Float32Array;
  /** That the mark which closes a quotation or bracket has been left out there. */
  readonly close: Float32Array;
  /** The joints at which an end is likelier than not. */
  readonly joints: readonly Joint[];
  readonly input: TaggerInput;
  readonly hidesPauses: boolean;
}

/** Some words of a text, to be read again. `ends` are those after which a sentence is known to end. */
export interface Rereading extends Span {
  readonly input: TaggerInput;
  readonly ends: ReadonlySet<number>;
}

/** The words of a rereading, with their known ends shown. */
function passageInput({ input, from, to, ends }: Rereading): TaggerInput {
  const start = (input.positions[from - 1] ?? -1) + 1;
  const positions = input.positions.slice(from, to).map((position) => position - start);
  const shown = new Set(positions.filter((_, word) => ends.has(from + word)));
  const ids = input.ids.subarray(start * SLOTS, (input.positions[to - 1] + 1) * SLOTS);
  return { ids: showEnds(ids, (position) => shown.has(position)), positions };
}

/** In training a gap that was not shown was that much less likely to be an end; this takes it back out. */
const NOT_SHOWN = -Math.log(1 - SHOWN_SHARE);

const SOME_DROPPED = Math.log(COMMA_NOISE.dropped);

/** The log odds of a comma after a word, in a text that has lost all of them. */
export const unmarkedComma = ({ comma }: Pick<GapBeliefs, 'comma'>, word: number): number =>
  comma[word] - SOME_DROPPED;

type Head = (typeof HEADS)[number];

export class GapTagger {
  private readonly width: number;

  constructor(
    private readonly tagger: Tagger,
    private readonly shape: TaggerShape,
    readonly vocabulary: Vocabulary,
  ) {
    this.width = outputWidth(shape);
  }

  /** Beliefs from the words alone, with every terminator hidden. */
  async blind(readings: readonly Reading[], hidesPauses: readonly boolean[] = []): Promise<GapBeliefs[]> {
    const inputs = readings.map((reading, index) =>
      taggerInput(reading, this.vocabulary, hidesPauses[index]),
    );
    const outputs = await this.tag(inputs);
    return outputs.map((logits, index) => {
      const input = inputs[index];
      const [end, question, comma, close] = HEADS.map((head) => this.byWord(logits, head, input.positions));
      // Both ways of reading get one scale: that of a text which has lost only some of its commas.
      if (hidesPauses[index]) comma.forEach((logOdds, word) => (comma[word] = logOdds + SOME_DROPPED));
      const joints = this.jointsOf(logits, input);
      return { end, question, comma, close, joints, input, hidesPauses: hidesPauses[index] ?? false };
    });
  }

  /** The log odds of an end after each word of each passage, now that its other ends are shown. */
  async informed(passages: readonly Rereading[]): Promise<Float32Array[]> {
    const inputs = passages.map(passageInput);
    const outputs = await this.tag(inputs);
    return outputs.map((logits, index) =>
      this.byWord(logits, 'end', inputs[index].positions).map((each) => each + NOT_SHOWN),
    );
  }

  private tag(inputs: readonly TaggerInput[]): Promise<Float32Array[]> {
    return tagSequences(
      this.tagger,
      this.shape,
      inputs.map(({ ids }) => ids),
    );
  }

  private logOdds(logits: Float32Array, head: Head, position: number): number {
    const at = position * this.width + 2 * HEADS.indexOf(head);
    return logits[at + 1] - logits[at];
  }

  private byWord(logits: Float32Array, head: Head, positions: readonly number[]): Float32Array {
    const values = new Float32Array(positions.length);
    for (let word = 0; word < values.length; word++)
      values[word] = this.logOdds(logits, head, positions[word]);
    return values;
  }

  private jointsOf(logits: Float32Array, { positions }: TaggerInput): Joint[] {
    const joints: Joint[] = [];
    for (let word = 0, position = 0; word < positions.length; word++, position++) {
      for (let parts = 1; position < positions[word]; parts++, position++) {
        const end = this.logOdds(logits, 'end', position);
        if (end > 0) joints.push({ word, parts, end, question: this.logOdds(logits, 'question', position) });
      }
    }
    return joints;
  }
}
