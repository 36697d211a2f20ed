import { endCueFinder, type EndContext } from './cues/ends.ts';
import { slipChance, type SlipContext } from './slip-chance.ts';
import { unmarkedComma } from '../model/gap-tagger.ts';
import type { UrduTuning } from '../model/model.ts';
import { calibrated, confidenceOf, sigmoid, type Suspicion } from '../model/odds.ts';
import type { Reading } from '../input/reading.ts';
import { referenceEnds } from '../input/footnote-signs.ts';
import { SLIP_RATES } from '../model/slip-rates.ts';
import { FINITE_VERBS, NARRATIVE_WORDS, SUBJECT_PRONOUNS } from '../input/word-lists.ts';
import { endsInUrdu } from '../input/words.ts';

const OMITS = SLIP_RATES['missing-terminator'];

/** How often a stop is lost with its space. Elsewhere, what looks like two words is more often a foreign name. */
const AT_JOINT = { beforeSubject: 0.2, elsewhere: 0.02 };

/**
 * Text that was written with no terminators: its share of paragraphs; the chance that it has one stop all the same,
 * and that it has each further one; and the share of ؟ and !, which many type who never type ۔.
 */
const UNMARKED = {
  share: 0.4,
  firstStop: { alone: 0.3, amidPunctuated: 0.02 },
  furtherStop: 0.002,
  expressive: 0.3,
};

/** The chance that a text with no commas has lost them, rather than needing none. Chosen on dev. */
const COMMAS_LOST = 0.4;

/** A text with no terminator at all, and fewer words than this, may be a heading, a byline or a line of verse. */
const LONGEST_HEADING = 20;

/** The fewest words of a lone sentence, with a word that headlines do without and with none. */
const SHORTEST_SENTENCE = { narrative: 4, other: 7 };
/** The tagger's belief from which a last word outside the list of verbs is taken to finish a sentence. */
const SURELY_FINISHED = 0.9;
/** Below these log odds an end is too unlikely to count for anything. Most gaps are. */
const NEGLIGIBLE = -7;
/** The same, among marks that the writer did type. */
const NO_SLIP = -3;

const LIST_NUMBER = /^[\s\p{Cf}]*\(?\p{Nd}{1,2} ?[۔.)-](?!\p{Nd})/u;

export interface EndEvidence extends EndContext, SlipContext {
  /** Whether the document around it has its terminators. */
  readonly isPunctuated: boolean;
  readonly tuning: Pick<UrduTuning, 'blind' | 'doubts' | 'rates'>;
}

/** The gaps in which a terminator could be missing: those in Urdu that hold no other mark. */
export function bareGaps({ reading, beliefs: { end } }: EndEvidence): number[] {
  const { words, gaps, candidates } = reading;
  const marked = referenceEnds(reading);
  for (const { isInner, word } of candidates) if (!isInner) marked.add(word);
  const bare: number[] = [];
  for (let word = 0; word < gaps.length; word++) {
    if (end[word] > NEGLIGIBLE && !gaps[word].pause && !marked.has(word) && endsInUrdu(words, word))
      bare.push(word);
  }
  return bare;
}

/** The probability of an end from the words alone. Where commas may be missing too, the gap may want one instead. */
function blindEnd({ beliefs, tuning }: EndEvidence, word: number): number {
  const rival = beliefs.hidesPauses ? Math.log1p(COMMAS_LOST * Math.exp(unmarkedComma(beliefs, word))) : 0;
  return confidenceOf(beliefs.end[word] - rival, tuning.blind);
}

/** The probability that a text was written with no terminators, given where it has them and where it might have. */
export function unmarkedChance(evidence: EndEvidence, bare: readonly number[]): number {
  const { reading, markedEnds, isPunctuated } = evidence;
  const expressive = new Set(
    reading.candidates
      .filter(({ word, marks }) => markedEnds.has(word) && /[؟?!]/.test(marks))
      .map(({ word }) => word),
  ).size;
  const stops = markedEnds.size - expressive;
  const strays = Math.min(stops, 1);
  let logOdds =
    Math.log(UNMARKED.share / (1 - UNMARKED.share)) +
    strays * Math.log(UNMARKED.firstStop[isPunctuated ? 'amidPunctuated' : 'alone']) +
    (stops - strays) * Math.log(UNMARKED.furtherStop) +
    expressive * Math.log(UNMARKED.expressive) -
    markedEnds.size * Math.log(1 - OMITS);
  for (const word of bare) logOdds -= Math.log(1 - blindEnd(evidence, word) * (1 - OMITS));
  return sigmoid(logOdds);
}

/** The probability of an end between two words typed as one, given the tagger's log odds and the `second` of them. */
export function jointEnd(
  logOdds: number,
  second: string,
  unmarked: number,
  { blind }: EndEvidence['tuning'],
): number {
  const believed = calibrated(logOdds, blind);
  const rate = AT_JOINT[SUBJECT_PRONOUNS.has(second) ? 'beforeSubject' : 'elsewhere'];
  return unmarked * sigmoid(believed) + (1 - unmarked) * sigmoid(believed + Math.log(rate));
}

/**
 * By word, the `bare` gaps from which the writer of a punctuated text may have left out a terminator. `informed` has the
 * log odds of those that were read again with the writer's ends shown.
 */
export function endSuspicions(
  evidence: EndEvidence,
  bare: readonly number[],
  informed: ReadonlyMap<number, number>,
): Map<number, Suspicion> {
  const { reading, beliefs } = evidence;
  const likely = bare.filter((word) => beliefs.end[word] > NO_SLIP);
  const suspicions = new Map<number, Suspicion>();
  if (likely.length === 0) return suspicions;
  const cuesAt = endCueFinder(evidence);
  for (const word of likely) {
    const logOdds = (informed.get(word) ?? beliefs.end[word]) + Math.log(OMITS);
    suspicions.set(word, { offset: reading.gaps[word].offset, logOdds, cues: cuesAt(word) });
  }
  return suspicions;
}

/** Whether a text has a word that headlines do without. میں is "I" at the start, and "in" elsewhere. */
const isNarrative = ({ words }: Reading): boolean =>
  words[0].key === 'میں' || words.some(({ key }) => NARRATIVE_WORDS.has(key));

/** Whether a short paragraph with no mark is a sentence, rather than a heading or a byline. */
function readsAsSentence(reading: Reading, lastEnds: number): boolean {
  const { words } = reading;
  const endsInVerb = FINITE_VERBS.has(words[words.length - 1].key) || lastEnds > SURELY_FINISHED;
  return endsInVerb && words.length >= SHORTEST_SENTENCE[isNarrative(reading) ? 'narrative' : 'other'];
}

/**
 * The probability that a sentence ends in each of the `bare` gaps, by word. The same words are far stronger evidence
 * in a text with no marks than in one whose writer marked every other end, so the two cases are weighed by
 * `unmarked`.
 */
export function missingEnds(
  evidence: EndEvidence,
  bare: readonly number[],
  unmarked: number,
  suspicions: ReadonlyMap<number, Suspicion>,
): Map<number, number> {
  const { reading, markedEnds, beliefs, tuning } = evidence;
  const probabilityAt = (word: number): number => {
    const slip = suspicions.get(word);
    const slipped = slip ? slipChance(evidence, 'missing-terminator', slip) : 0;
    return unmarked * blindEnd(evidence, word) + (1 - unmarked) * slipped;
  };
  const probabilities = new Map(bare.map((word) => [word, probabilityAt(word)]));

  const last = reading.words.length - 1;
  if (last < 0) return probabilities;
  const isOpenEnded = probabilities.delete(last) || !reading.candidates.some(({ word }) => word === last);
  const lastEnds = confidenceOf(beliefs.end[last], tuning.blind);
  if (isOpenEnded && !reading.gaps[last]?.pause && markedEnds.size === 0 && last < LONGEST_HEADING) {
    // A short line is prose only if it ends as a sentence does, which headings and verse often do not.
    for (const [word, probability] of probabilities)
      probabilities.set(word, probability * Math.min(1, 2 * lastEnds));
  }
  if (bare.at(-1) !== last) return probabilities;
  const hasSentences = markedEnds.size > 0 || [...probabilities.values()].some((value) => value > 0.5);
  const isListItem = markedEnds.size === 0 && LIST_NUMBER.test(reading.text);
  if (isListItem || !(hasSentences || last >= LONGEST_HEADING || readsAsSentence(reading, lastEnds)))
    return probabilities;
  // A paragraph's end needs no prior: if its last words finish a sentence, the mark is missing. Calibration allows for
  // a writer who runs on, which none does here, so it does not hold back what is plainly no heading.
  const uncalibrated = hasSentences || isNarrative(reading) ? sigmoid(beliefs.end[last]) : 0;
  return probabilities.set(last, Math.max(lastEnds, uncalibrated));
}
