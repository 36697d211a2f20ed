import { PAUSE_MARKS, SENTENCE_MARKS } from '../text/mark.ts';
import type { Decoded } from './decoded.ts';
import { likeliestMark } from './beliefs.ts';
import { NO_MARK } from './characters.ts';
import { BREAK, NO_BREAK } from './decoder.ts';

// A gap's doubt is the log odds of a break that the writer left out, less SLIGHT and at most GRAVEST.
// These and the allowances were chosen on dev paragraphs, whole and with some of their marks taken out.
const SLIGHT = 0.5;
const GRAVEST = 3;
/** Editors differ over commas more than over sentence ends, and over 、 most of all. */
const WEIGHTS = PAUSE_MARKS.map((mark) => (SENTENCE_MARKS.includes(mark) ? 1 : mark === '、' ? 0.2 : 0.6));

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
 * Whether the writer has punctuated the passage to the end, so that a mark the model would add is only a
 * difference of taste. Counting marks cannot tell this: a sparing editor uses as few as someone who stopped halfway.
 */
export function isFinished(decoded: Decoded): boolean {
  const { characters, known, excerpt } = decoded;
  let [written, total, inClause] = [0, 0, 0];
  for (let index = 0; index < characters.count; index++) {
    if (characters.marks[index] !== NO_MARK) {
      written++;
      inClause = 0;
      continue;
    }
    // A decision settles a doubt, and that must not take away the marks that are still to be decided.
    if (known.decided.has(index)) return false;
    const doubt = index < characters.count - 1 ? doubtAt(decoded, index) : 0;
    total += doubt;
    inClause += doubt;
    if (inClause > MOST_IN_A_CLAUSE) return false;
  }
  const { base, each } = ALLOWANCES[excerpt.isAmidFinished ? 'amidFinished' : 'alone'];
  const isClosed = characters.marks[characters.count - 1] !== NO_MARK;
  return written > Number(!isClosed) && total <= base + each * written;
}
