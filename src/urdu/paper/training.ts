import {
  fitPaperNetwork,
  labelledMarks,
  PAPER_PASSES,
  paperOutput,
  type HeldOutScore,
  type LabelledMark,
  type PaperModel,
  type PaperNetwork,
} from './network.ts';
import { isTagged, readTokens, type Token } from './tagged-text.ts';

/** The thresholds that the paper tries. */
export const PAPER_THRESHOLDS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/** Fewer tagged marks than this leave too few to choose a threshold and to give a score. */
export const FEWEST_MARKS = 50;

export interface CorpusParts {
  readonly train: readonly Token[];
  readonly dev: readonly Token[];
  readonly test: readonly Token[];
}

const FAULTS = {
  untagged: 'The text is not tagged. Each word needs a tag, as in word<NN>.',
  'too-few': `The text needs at least ${FEWEST_MARKS} marks tagged <SM> or <PM>.`,
  'one-sided':
    'The first 70% of the text needs both marks that end a sentence (<SM>) and marks that do not (<PM>).',
};
export type CorpusFault = keyof typeof FAULTS;

/** A text on which the network cannot be trained. */
export class UnfitCorpus extends Error {
  constructor(readonly fault: CorpusFault) {
    super(FAULTS[fault]);
  }
}

/** The paper's 60% and 70% cuts, counted in marks and made just past one. */
export function splitCorpus(text: string): CorpusParts {
  if (!isTagged(text)) throw new UnfitCorpus('untagged');
  const tokens = readTokens(text);
  const marks = labelledMarks(tokens);
  if (marks.length < FEWEST_MARKS) throw new UnfitCorpus('too-few');
  const [devFrom, testFrom] = [0.6, 0.7].map((share) => marks[Math.floor(share * marks.length)].token + 1);
  const seen = marks.filter(({ token }) => token < testFrom);
  if (new Set(seen.map(({ isEnd }) => isEnd)).size < 2) throw new UnfitCorpus('one-sided');
  return {
    train: tokens.slice(0, devFrom),
    dev: tokens.slice(devFrom, testFrom),
    test: tokens.slice(testFrom),
  };
}

export function scorePaperNetwork(
  network: PaperNetwork,
  marks: readonly LabelledMark[],
  threshold: number,
): HeldOutScore {
  const accepted = marks.filter((mark) => paperOutput(network, mark) > threshold);
  const [right, ends] = [accepted, marks].map((list) => list.filter(({ isEnd }) => isEnd).length);
  const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);
  return {
    marks: marks.length,
    precision: percent(right, accepted.length),
    recall: percent(right, ends),
    f1: percent(2 * right, accepted.length + ends),
    baselineF1: percent(2 * ends, marks.length + ends),
  };
}

/** Chooses the threshold on dev, trains again on all but the test part, and scores that with its tags hidden. */
export function trainPaperModel(
  { train, dev, test }: CorpusParts,
  onProgress?: (share: number) => void,
): PaperModel {
  const report = (round: number) => (pass: number) => onProgress?.((round + (pass + 1) / PAPER_PASSES) / 2);
  const trial = fitPaperNetwork(train, report(0));
  const devMarks = labelledMarks(dev);
  const scores = PAPER_THRESHOLDS.map((threshold) => scorePaperNetwork(trial, devMarks, threshold).f1);
  const threshold = PAPER_THRESHOLDS[scores.indexOf(Math.max(...scores))];
  const network = fitPaperNetwork([...train, ...dev], report(1));
  return { ...network, threshold, heldOut: scorePaperNetwork(network, labelledMarks(test), threshold) };
}
