import type { Decoded } from './decode-texts.ts';
import { AT, MAX_QUOTE_DEPTH, OUTPUTS, QUOTE_END } from '../model/heads.ts';

/** Characters `first` to `last`, both included, which the model would enclose. */
export interface Proposal {
  readonly first: number;
  readonly last: number;
  readonly confidence: number;
}

/** Neighbouring characters repeat the same evidence about depth, so each one's counts for little. */
const DEPTH_WEIGHT = 0.1;
const DEPTHS = MAX_QUOTE_DEPTH + 1;

const log = (probability: number): number => Math.log(probability + 1e-9);

/** The probability that 0, 1 or 2 quotations close after a character. One that holds a mark needs a break. */
function closing({ outputs, isBreak }: Decoded, index: number, count: number): number {
  const at = index * OUTPUTS + AT.quoteEnd;
  if (count === 0) return outputs[at + QUOTE_END.none];
  if (count === 2) return isBreak[index] * outputs[at + QUOTE_END.two];
  return outputs[at + QUOTE_END.bare] + isBreak[index] * outputs[at + QUOTE_END.holdingMark];
}

/** The likeliest nesting of quotations: a Viterbi search over the depth in each gap, from 0 back to 0. */
export function proposeQuotes(decoded: Decoded): Proposal[] {
  const { outputs, characters } = decoded;
  const opening = (index: number, count: number): number => outputs[index * OUTPUTS + AT.quoteStart + count];
  // For each character and each depth after it: the depth before it, and how many quotations it opens.
  const befores = new Uint8Array(characters.count * DEPTHS);
  const openings = new Uint8Array(characters.count * DEPTHS);
  let [scores, next] = [new Float64Array(DEPTHS).fill(-Infinity, 1), new Float64Array(DEPTHS)];
  const [closeScores, openScores] = [new Float64Array(DEPTHS), new Float64Array(2)];

  for (let index = 0; index < characters.count; index++) {
    for (let count = 0; count < DEPTHS; count++) closeScores[count] = log(closing(decoded, index, count));
    for (let count = 0; count < 2; count++) openScores[count] = log(opening(index, count));
    next.fill(-Infinity);
    for (let depth = 0; depth < DEPTHS; depth++) {
      const opened = Number(depth > 0 && scores[depth - 1] + openScores[1] > scores[depth] + openScores[0]);
      const inside = DEPTH_WEIGHT * log(outputs[index * OUTPUTS + AT.quoteDepth + depth]);
      for (let after = 0; after <= depth; after++) {
        const score = scores[depth - opened] + openScores[opened] + inside + closeScores[depth - after];
        if (score <= next[after]) continue;
        next[after] = score;
        befores[index * DEPTHS + after] = depth - opened;
        openings[index * DEPTHS + after] = opened;
      }
    }
    [scores, next] = [next, scores];
  }

  const proposals: Proposal[] = [];
  const lasts: number[] = [];
  for (let index = characters.count - 1; index >= 0; index--) {
    const at = index * DEPTHS + lasts.length;
    while (lasts.length < befores[at] + openings[at]) lasts.push(index);
    const last = openings[at] ? lasts.pop() : undefined;
    if (last === undefined) continue;
    const ends = closing(decoded, last, 1) + closing(decoded, last, 2);
    proposals.push({ first: index, last, confidence: Math.min(1, opening(index, 1) * ends) });
  }
  return proposals;
}
