import { feedForward, type FeedForward } from '../../network/feed-forward.ts';
import { isShortening, MarkFeatures, type Evidence, type Features } from './mark-features.ts';
import { hasSpaceAfter, type Candidate, type Reading } from '../input/reading.ts';

/** The default classifier. It has its own tags, so that retraining the paper's network leaves it as it is. */
export interface MarkClassifier {
  /** The names of the features that the networks read, in their order. */
  readonly inputs: readonly string[];
  /** Several networks, whose outputs are averaged. */
  readonly networks: readonly FeedForward[];
  /** The words whose commonest tag is one that `MarkFeatures` asks about. */
  readonly tags: readonly (readonly [key: string, tag: string])[];
}

/** An item of a list that runs on in a line is taken to have at most this many words. */
const LONGEST_ITEM = 40;

/** In every set of digits that Urdu uses, a code point's last four bits are its value. */
export const valueOf = (digits: string): number =>
  (digits.match(/\p{Nd}/gu) ?? []).reduce((value, digit) => 10 * value + (digit.charCodeAt(0) & 15), 0);

/** A small number that opens a text, a sentence or what follows a colon, or that counts on from such a number. */
function isListNumber(reading: Reading, word: number): boolean {
  const { text, words } = reading;
  if (!/^0{1,2}$/.test(words[word].key)) return false;
  const before = words[word - 1];
  if (!before || (before.kind !== 'number' && /[۔؟!.?:؛]/.test(text.slice(before.to, words[word].from))))
    return true;
  const valueAt = (index: number): number => valueOf(text.slice(words[index].from, words[index].to));
  for (let earlier = word - 2; earlier >= Math.max(0, word - LONGEST_ITEM); earlier--) {
    const isMarked = /[۔.-]/.test(text.slice(words[earlier].to, words[earlier + 1].from));
    if (isMarked && words[earlier].kind === 'number' && valueAt(earlier) === valueAt(word) - 1)
      return isListNumber(reading, earlier);
  }
  return false;
}

/** The verdict on a candidate whose place alone settles it. */
export function settledVerdict({ reading, endLogOdds }: Evidence, candidate: Candidate): boolean | undefined {
  const { word, isInner, isLeading, marks, closes } = candidate;
  if (isInner || isLeading) return false;
  // After the last word, a hyphen may be a short heading's and a dot a lone number's.
  if (word === reading.words.length - 1)
    return word > 1 || (marks !== '-' && reading.words[word].kind !== 'number');
  // A hyphen that touches the next word joins a compound, unless the words themselves say that a sentence ends.
  if (marks === '-' && !hasSpaceAfter(reading.text, candidate.to) && endLogOdds[word] < 0) return false;
  const followsShortening = word > 0 && isShortening(reading.words[word - 1]);
  return /^[۔.-]$/.test(marks) && !closes && !followsShortening && isListNumber(reading, word)
    ? false
    : undefined;
}

export function inputsOf(features: Features, names: readonly string[]): number[] {
  return names.map((name) => {
    if (!(name in features))
      throw new Error(`No feature is named ${name}. Retrain the classifier with --keep-tagger.`);
    return Number(features[name]);
  });
}

/** The probability that each candidate ends a sentence. */
export function classifyMarks({ inputs: names, networks }: MarkClassifier, evidence: Evidence): number[] {
  const features = new MarkFeatures(evidence);
  return evidence.reading.candidates.map((candidate) => {
    const settled = settledVerdict(evidence, candidate);
    if (settled !== undefined) return Number(settled);
    const inputs = inputsOf(features.of(candidate), names);
    const sum = networks.reduce((total, network) => total + feedForward(network, inputs), 0);
    return (sum / networks.length + 1) / 2;
  });
}
