import { SENTENCE_MARKS, type ParagraphEnd } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { calibrate } from '../model/beliefs.ts';
import { AT, OUTPUTS } from '../model/heads.ts';
import { gapAt } from '../decoding/known-gaps.ts';
import { writtenPairs } from '../input/enclosures.ts';

/** The inner breaks at which the model would start a new paragraph, in a text that has none. */
export function listParagraphEnds({
  characters,
  outputs,
  confidences,
  isBreak,
  tuning,
}: Decoded): ParagraphEnd[] {
  if (!tuning.paragraphEnds) return [];
  const { calibration, threshold } = tuning.paragraphEnds;
  const ends: ParagraphEnd[] = [];
  for (let index = 0; index < characters.count - 1; index++) {
    if (!isBreak[index]) continue;
    const confidence = calibrate(
      confidences[index] * outputs[index * OUTPUTS + AT.paragraphEnd + 1],
      calibration,
    );
    if (confidence >= threshold) ends.push({ offset: characters.gapEnds[index], confidence });
  }
  return ends;
}

/** The ends to propose: only in a book that has none, after a whole sentence, and outside quotations. */
export function proposeParagraphEnds(
  decoded: Decoded,
  { breaks, pairs }: Pick<Segmentation, 'breaks' | 'pairs'>,
): ParagraphEnd[] {
  if (!decoded.excerpt.wantsParagraphs) return [];
  const { starts, gapEnds } = decoded.characters;
  const quotations = [
    ...pairs,
    ...writtenPairs(decoded.characters).enclosures.map(({ first, last }) => ({
      from: starts[first],
      to: gapEnds[last],
    })),
  ];
  return listParagraphEnds(decoded).filter(({ offset }) => {
    const gap = breaks.findLast((each) => each.offset <= offset);
    const isHere =
      gap !== undefined && gapAt(decoded.characters, gap.offset) === gapAt(decoded.characters, offset);
    return (
      isHere &&
      SENTENCE_MARKS.includes(gap.mark) &&
      !quotations.some(({ from, to }) => from < offset && offset < to)
    );
  });
}
