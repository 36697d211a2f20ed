import type { Decoded } from './decode-texts.ts';
import { AT, OUTPUTS, IN_SPAN } from '../model/heads.ts';
import type { Proposal } from './quotation-proposals.ts';

const LEAST_CONFIDENCE = 0.1;

/** Titles or names that neither overlap nor hold a break. Each is as sure as its least sure character. */
export function proposeSpans({ outputs, characters, isBreak }: Decoded, head: 'title' | 'name'): Proposal[] {
  const probability = (index: number, place: number): number => outputs[index * OUTPUTS + AT[head] + place];
  const candidates: Proposal[] = [];
  const consider = (first: number, last: number, confidence: number): void => {
    if (confidence >= LEAST_CONFIDENCE) candidates.push({ first, last, confidence });
  };
  for (let first = 0; first < characters.count; first++) {
    consider(first, first, probability(first, IN_SPAN.only));
    let soFar = probability(first, IN_SPAN.first);
    for (
      let last = first + 1;
      last < characters.count && soFar >= LEAST_CONFIDENCE && !isBreak[last - 1];
      last++
    ) {
      consider(first, last, Math.min(soFar, probability(last, IN_SPAN.last)));
      soFar = Math.min(soFar, probability(last, IN_SPAN.inside));
    }
  }

  const taken = new Uint8Array(characters.count);
  return candidates
    .sort((a, b) => b.confidence - a.confidence)
    .filter(({ first, last }) => {
      if (taken.subarray(first, last + 1).includes(1)) return false;
      taken.fill(1, first, last + 1);
      return true;
    });
}
