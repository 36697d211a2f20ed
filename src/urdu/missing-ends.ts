import { sigmoid } from './gap-tagger.ts';
import type { Reading } from './reading.ts';
import { FINITE_VERBS, NARRATIVE_WORDS } from './word-lists.ts';
import { endsInUrdu } from './words.ts';

/** A writer's habit: the share of sentence ends left unmarked, and how common the habit is. */
export interface Habit {
  readonly omits: number;
  readonly prior: number;
}

/** Where a writer marks most ends, the marks that are there say something of the gaps between them. */
const MARKS_MOST = 0.3;

/** Many who never type ۔ still type ؟ and !, so under any habit this share of those is written. */
const EXPRESSIVE_SHARE = 0.3;

/** A text with no terminator at all, and fewer words than this, may be a heading, a byline or a line of verse. */
const LONGEST_HEADING = 20;

/** The fewest words of a lone sentence, with a word that headlines do without and with none. */
const SHORTEST_SENTENCE = { narrative: 4, other: 7 };
/** The tagger's belief from which a last word outside the list of verbs is taken to finish a sentence. */
const SURELY_FINISHED = 0.9;

const LIST_NUMBER = /^[\s\p{Cf}]*\(?\p{Nd}{1,2} ?[۔.)-](?!\p{Nd})/u;

export interface EndEvidence {
  readonly reading: Reading;
  /** The words that are followed by a mark that ends a sentence. */
  readonly markedEnds: ReadonlySet<number>;
  /** Calibrated log odds of an end after each word, without and with knowledge of `markedEnds`. */
  readonly blind: Float32Array;
  readonly informed: Float32Array;
}

/** The gaps in which a terminator could be missing: those in Urdu that hold no other mark. */
function bareGaps({ reading: { words, gaps, candidates } }: EndEvidence): number[] {
  const marked = new Set(candidates.filter(({ isInner }) => !isInner).map(({ word }) => word));
  return [...gaps.keys()].filter((word) => !gaps[word].pause && !marked.has(word) && endsInUrdu(words, word));
}

/** How likely each habit is, given where this text has marks and where it might have had them. */
function weighHabits(habits: readonly Habit[], evidence: EndEvidence, bare: readonly number[]): number[] {
  const { reading, markedEnds, blind } = evidence;
  const expressive = new Set(
    reading.candidates
      .filter(({ word, marks }) => markedEnds.has(word) && /[؟?!]/.test(marks))
      .map(({ word }) => word),
  ).size;
  const logs = habits.map(({ omits, prior }) =>
    bare.reduce(
      (sum, word) => sum + Math.log(1 - sigmoid(blind[word]) * (1 - omits)),
      Math.log(prior) +
        (markedEnds.size - expressive) * Math.log(1 - omits) +
        expressive * Math.log(Math.max(1 - omits, EXPRESSIVE_SHARE)),
    ),
  );
  const weights = logs.map((log) => Math.exp(log - Math.max(...logs)));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Whether a short paragraph with no mark is a sentence, rather than a heading or a byline. */
function readsAsSentence({ reading: { words }, blind }: EndEvidence): boolean {
  const last = words.length - 1;
  // میں is "I" at the start, and "in" elsewhere.
  const isNarrative = words[0].key === 'میں' || words.some(({ key }) => NARRATIVE_WORDS.has(key));
  const endsInVerb = FINITE_VERBS.has(words[last].key) || sigmoid(blind[last]) > SURELY_FINISHED;
  return endsInVerb && words.length >= SHORTEST_SENTENCE[isNarrative ? 'narrative' : 'other'];
}

/**
 * The probability that a sentence ends in each gap that has no mark, by word. The same words are far stronger
 * evidence in a text with no marks than in one whose writer marked every other end, so the text's habit is
 * inferred first and then serves as the prior.
 */
export function missingEnds(habits: readonly Habit[], evidence: EndEvidence): Map<number, number> {
  const { reading, markedEnds, blind, informed } = evidence;
  const bare = bareGaps(evidence);
  const weights = weighHabits(habits, evidence, bare);
  const probabilityAt = (word: number): number =>
    habits.reduce((sum, { omits }, index) => {
      const logOdds = omits < MARKS_MOST && markedEnds.size > 0 ? informed[word] : blind[word];
      return sum + weights[index] * sigmoid(logOdds + Math.log(omits));
    }, 0);
  const probabilities = new Map(bare.map((word) => [word, probabilityAt(word)]));

  const last = reading.words.length - 1;
  if (probabilities.delete(last)) {
    if (markedEnds.size === 0 && last < LONGEST_HEADING) {
      // A short line is prose only if it ends as a sentence does, which headings and verse often do not.
      for (const [word, probability] of probabilities)
        probabilities.set(word, probability * Math.min(1, 2 * sigmoid(blind[last])));
    }
    const hasSentences = markedEnds.size > 0 || [...probabilities.values()].some((value) => value > 0.5);
    const isListItem = markedEnds.size === 0 && LIST_NUMBER.test(reading.text);
    // A paragraph's end needs no prior: if its last words finish a sentence, the mark is missing.
    if (!isListItem && (hasSentences || last >= LONGEST_HEADING || readsAsSentence(evidence)))
      probabilities.set(last, sigmoid(blind[last]));
  }
  return probabilities;
}
