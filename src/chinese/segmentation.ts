import type { Segmentation } from '../text/segmentation.ts';
import type { ChineseSettings } from '../text/settings.ts';
import type { Decoded } from './decoded.ts';
import { BREAK } from './decoder.ts';
import { listFindings } from './findings.ts';
import { unfinishedGaps } from './finished.ts';
import { listGaps } from './gaps.ts';
import { listNames } from './names.ts';
import { isOtherLanguage } from './other-language.ts';
import { listPairs } from './pairs.ts';

/** What is reported of a passage, given its role, how far it is punctuated, and the settings. */
export function segmentationOf(decoded: Decoded, settings: ChineseSettings): Segmentation {
  const { excerpt, characters, known } = decoded;
  const wantsMarks = excerpt.role !== 'heading' && !excerpt.isLeftAlone;
  const isClassical = wantsMarks && !isOtherLanguage(characters);
  const modernises = known.isOldStyle && settings.modernise === true;
  const mayAdd = isClassical && !settings.proofread;
  const unfinished = !mayAdd
    ? new Uint8Array(characters.count)
    : modernises
      ? undefined
      : unfinishedGaps(decoded);
  const addsAt = (index: number): boolean => unfinished?.[index] !== 0;
  const isBreak = decoded.isBreak.map((flag, index) =>
    addsAt(index) || known.bindings[index] === BREAK ? flag : 0,
  );
  return {
    ...listGaps(decoded, { addsAt, keepsOldStyle: known.isOldStyle && !modernises }),
    // A writer who has punctuated a passage without quotation or title marks chose to.
    pairs: listPairs(decoded, !unfinished && (modernises || !known.isPunctuated)),
    // A break that is not added splits no name.
    names: listNames({ ...decoded, isBreak }),
    findings: isClassical ? listFindings(decoded, settings) : [],
  };
}
