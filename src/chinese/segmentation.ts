import type { Segmentation } from '../text/segmentation.ts';
import type { ChineseSettings } from '../text/settings.ts';
import type { Decoded } from './decoded.ts';
import { BREAK } from './decoder.ts';
import { listFindings } from './findings.ts';
import { isFinished } from './finished.ts';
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
  const adds = mayAdd && (modernises || !isFinished(decoded));
  // A passage that lacks only its last mark gets that, unless it is part of an edition that left it out.
  const addsFrom = adds ? 0 : mayAdd && !excerpt.isAmidFinished ? characters.count - 1 : Infinity;
  return {
    ...listGaps(decoded, { addsFrom, keepsOldStyle: known.isOldStyle && !modernises }),
    // A writer who has punctuated a passage without quotation or title marks chose to.
    pairs: listPairs(decoded, adds && (modernises || !known.isPunctuated)),
    // A break that is not added splits no name.
    names: listNames(
      adds ? decoded : { ...decoded, isBreak: known.bindings.map((each) => Number(each === BREAK)) },
    ),
    findings: isClassical ? listFindings(decoded, settings) : [],
  };
}
