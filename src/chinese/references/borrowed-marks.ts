// How another edition's marks stand among the source's, a person's and the model's.
import { ANY_BREAK, SURE, UNSAID } from '../../text/references.ts';
import { PAUSE_MARKS, type Gap } from '../../text/mark.ts';
import { likeliestMark, markProbabilities } from '../model/beliefs.ts';
import { NO_MARK } from '../input/characters.ts';
import type { Decoded, Tagged } from '../decoding/decode-texts.ts';
import { BREAK, NO_BREAK } from '../decoding/beam-search.ts';

/** A disputed gap must not round to certainty, which is how an undisputed one is told. */
const NEARLY_CERTAIN = 0.9999;

/** What the edition says of a gap, unless the source, a person or the glossary has settled it otherwise. */
export function borrowedAt({ known }: Tagged, index: number): number {
  const said = known.borrowed?.[index] ?? UNSAID;
  return known.bindings[index] === (said === NO_MARK ? BREAK : NO_BREAK) ? UNSAID : said;
}

/** The network is never shown the edition's marks, since it would then only agree with them. Only the decoder is. */
export function bindBorrowed(tagged: Tagged, bindings: Uint8Array): void {
  if (!tagged.known.borrowed) return;
  for (let index = 0; index < bindings.length; index++) {
    const said = borrowedAt(tagged, index);
    if (said !== UNSAID) bindings[index] = said === NO_MARK ? NO_BREAK : BREAK;
  }
}

/** The edition's choice of mark, if it makes one. It is certain unless the model is sure of another. */
export function borrowedMark(
  decoded: Decoded,
  index: number,
): Pick<Gap, 'mark' | 'markConfidence'> | undefined {
  const said = borrowedAt(decoded, index);
  if (said < 0 || said === ANY_BREAK) return undefined;
  const probabilities = markProbabilities(decoded.outputs, index);
  const rival = likeliestMark(decoded.outputs, index);
  const isDisputed = rival !== said && probabilities[rival] >= SURE;
  return { mark: PAUSE_MARKS[said], markConfidence: isDisputed ? probabilities[said] : 1 };
}

/** The chance of a break where the edition has spoken: certain, unless the model is sure that the edition is wrong. */
export function borrowedConfidence({ confidences, isBreak, known }: Decoded, index: number): number {
  const own = confidences[index];
  const isOpen =
    index < confidences.length - 1 && known.bindings[index] !== (isBreak[index] ? BREAK : NO_BREAK);
  return isOpen && Math.abs(own - isBreak[index]) >= SURE ? Math.min(own, NEARLY_CERTAIN) : isBreak[index];
}
