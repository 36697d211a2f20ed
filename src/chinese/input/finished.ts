import { PAUSE_MARKS, SENTENCE_MARKS } from '../../text/mark.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { likeliestMark } from '../model/beliefs.ts';
import { NO_MARK } from './characters.ts';
import { BREAK, NO_BREAK } from '../decoding/beam-search.ts';

// A gap's doubt is the log odds of a break that the writer left out, less SLIGHT and at most GRAVEST.
// These and the allowances were chosen on dev paragraphs, whole and with some of their marks taken out.
const SLIGHT = 0.5;
const GRAVEST = 3;
/** Editors differ over commas more than over sentence ends, and over 、 most of all. */
const WEIGHTS = PAUSE_MARKS.map((mark) => (SENTENCE_MARKS.includes(mark) ? 1 : mark === '、' ? 0.15 : 0.6));

/** The doubt that a finished passage may hold, in all and for each of its marks. */
const ALLOWANCES = { alone: { base: 0, each: 0.25 }, amidFinished: { base: 2, each: 0.4 } };
/** More than this between two marks is a stretch that nobody has punctuated. */
const MOST_IN_A_CLAUSE = 4;

function doubtAt({ outputs, confidences, known }: Decoded, index: number): number {
  if (known.bindings[index] === NO_BREAK) return 0;
  const confidence = confidences[index];
  const logOdds = known.bindings[index] === BREAK ? Infinity : Math.log(confidence / (1 - confidence));
  return logOdds > SLIGHT ? WEIGHTS[likeliestMark(outputs, index)] * Math.min(GRAVEST, logOdds - SLIGHT) : 0;
}

/**
 * 1 for each gap that still wants the model's marks, or `undefined` if the passage as a whole does. Where the writer
 * has punctuated to the end, a mark that the model would add is only a difference of taste. Counting marks cannot
 * tell this: a sparing editor uses as few as someone who stopped halfway.
 */
export function unfinishedGaps(decoded: Decoded): Uint8Array | undefined {
  const { characters, known, excerpt } = decoded;
  const last = characters.count - 1;
  const unfinished = new Uint8Array(characters.count);
  let [written, total, inClause, clauseStart] = [0, 0, 0, 0];
  for (let index = 0; index <= last; index++) {
    const isWritten = characters.marks[index] !== NO_MARK;
    // A decision settles a doubt, and that must not take away the marks that are still to be decided.
    if (!isWritten && known.decided.has(index)) return undefined;
    if (isWritten || index === last) {
      if (inClause > MOST_IN_A_CLAUSE) unfinished.fill(1, clauseStart, index + 1);
      written += Number(isWritten);
      total += inClause;
      [inClause, clauseStart] = [0, index + 1];
    } else inClause += doubtAt(decoded, index);
  }
  // A passage that lacks only its last mark gets that, unless it is part of an edition that left it out.
  if (!excerpt.isAmidFinished) unfinished[last] = 1;
  const { base, each } = ALLOWANCES[excerpt.isAmidFinished ? 'amidFinished' : 'alone'];
  const isClosed = characters.marks[last] !== NO_MARK;
  return written > Number(!isClosed) && total <= base + each * written ? unfinished : undefined;
}
