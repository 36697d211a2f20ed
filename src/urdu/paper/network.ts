import { feedForward, fitFeedForward, type FeedForward } from '../../network/feed-forward.ts';
import { seededRandom } from '../../network/random.ts';
import { decodeJson, encodeJson } from '../model/json-file.ts';
import { countTags, descriptor, type Lexicon, type Neighbour } from './lexicon.ts';
import { GENERAL_TAGS } from './tag-set.ts';
import { isCandidateToken, type Token } from './tagged-text.ts';

/** The paper's 56-56-1 network, with the frequencies from which its inputs are made. */
export interface PaperNetwork {
  readonly lexicon: Lexicon;
  readonly weights: FeedForward;
}

export interface PaperModel extends PaperNetwork {
  /** The output, from −1 to +1, over which a mark is a sentence marker. */
  readonly threshold: number;
  /** How it did on the part of its corpus that it never saw. */
  readonly heldOut: HeldOutScore;
}

export interface HeldOutScore {
  readonly marks: number;
  /** All in per cent. */
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  /** The F1 of taking every mark as a sentence marker. */
  readonly baselineF1: number;
}

/** The words on each side of a candidate mark. */
export interface MarkContext {
  readonly before?: Neighbour;
  readonly after?: Neighbour;
}

export interface LabelledMark extends MarkContext {
  /** Its index among the tokens. */
  readonly token: number;
  readonly isEnd: boolean;
}

export const PAPER_PASSES = 60;

const inputsOf = (lexicon: Lexicon, { before, after }: MarkContext): number[] => [
  ...descriptor(lexicon, before),
  ...descriptor(lexicon, after),
];

/** From −1 for a phrase marker to +1 for a sentence marker. */
export const paperOutput = ({ lexicon, weights }: PaperNetwork, context: MarkContext): number =>
  feedForward(weights, inputsOf(lexicon, context));

/** The neighbours of the token at `index`. Another candidate loses its tag, which would give the answer away. */
export function contextAt(tokens: readonly Token[], index: number, usesTags: boolean): MarkContext {
  const neighbour = (token: Token | undefined): Neighbour | undefined =>
    token && { key: token.key, tag: usesTags && !isCandidateToken(token) ? token.tag : undefined };
  return { before: neighbour(tokens[index - 1]), after: neighbour(tokens[index + 1]) };
}

/** The single ۔ ؟ ! . ? tokens that a corpus has tagged, with their neighbours' tags kept or left out. */
export function labelledMarks(tokens: readonly Token[], usesTags = false): LabelledMark[] {
  return tokens.flatMap(({ key, tag }, index) =>
    /^[۔؟!.?]$/.test(key) && tag !== undefined
      ? [{ ...contextAt(tokens, index, usesTags), token: index, isEnd: tag === 'SM' }]
      : [],
  );
}

/** Counts the frequencies and fits the network, with targets of ±1, until its error stops changing. */
export function fitPaperNetwork(tokens: readonly Token[], onPass?: (pass: number) => void): PaperNetwork {
  const lexicon = countTags(tokens);
  const samples = labelledMarks(tokens).map((mark) => ({
    inputs: inputsOf(lexicon, mark),
    target: mark.isEnd ? 1 : -1,
  }));
  const weights = fitFeedForward(samples, {
    hiddenUnits: 2 * GENERAL_TAGS.length,
    loss: 'squared',
    learningRate: 0.005,
    passes: PAPER_PASSES,
    tolerance: 1e-5,
    random: seededRandom(1),
    onPass,
  });
  return { lexicon, weights };
}

export const encodePaperModel = (model: PaperModel): Uint8Array =>
  encodeJson({ ...model, lexicon: [...model.lexicon] });

/** People keep their retrained networks in this form, so later releases must go on reading it. */
export function decodePaperModel(bytes: Uint8Array): PaperModel {
  const stored = decodeJson<Omit<PaperModel, 'lexicon'> & { lexicon: [string, Record<string, number>][] }>(
    bytes,
  );
  return { ...stored, lexicon: new Map(stored.lexicon) };
}
