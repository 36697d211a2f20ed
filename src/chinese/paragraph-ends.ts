import type { Decoded } from './decoded.ts';
import { calibrate } from './beliefs.ts';
import { AT, OUTPUTS } from './heads.ts';

export interface ParagraphEnd {
  /** Just past the paragraph's last character and any marks that close it. */
  readonly offset: number;
  readonly confidence: number;
}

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
