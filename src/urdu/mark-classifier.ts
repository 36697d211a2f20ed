import { feedForward, type FeedForward } from '../network/feed-forward.ts';
import { isShortening, MarkFeatures, type Evidence } from './mark-features.ts';
import { hasSpaceAfter, type Candidate, type Reading } from './reading.ts';

/** The default classifier. It has its own tags, so that retraining the paper's network leaves it as it is. */
export interface MarkClassifier {
  /** Several networks, whose outputs are averaged. */
  readonly networks: readonly FeedForward[];
  /** The words whose commonest tag is one that `MarkFeatures` asks about. */
  readonly tags: readonly (readonly [key: string, tag: string])[];
}

/** A small number that opens a text, a sentence or what follows a colon. */
function isListNumber({ text, words }: Reading, word: number): boolean {
  if (!/^0{1,2}$/.test(words[word].key)) return false;
  const before = words[word - 1];
  return !before || (before.kind !== 'number' && /[۔؟!.?:؛]/.test(text.slice(before.to, words[word].from)));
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

/** The probability that each candidate ends a sentence. */
export function classifyMarks({ networks }: MarkClassifier, evidence: Evidence): number[] {
  const features = new MarkFeatures(evidence);
  const inputCount = networks[0].hidden[0].length - 1;
  return evidence.reading.candidates.map((candidate) => {
    const settled = settledVerdict(evidence, candidate);
    if (settled !== undefined) return Number(settled);
    const inputs = features.of(candidate).slice(0, inputCount);
    const sum = networks.reduce((total, network) => total + feedForward(network, inputs), 0);
    return (sum / networks.length + 1) / 2;
  });
}
