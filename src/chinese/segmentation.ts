import type { Segmentation } from '../text/segmentation.ts';
import type { ChineseSettings } from '../text/settings.ts';
import type { Decoded } from './decoded.ts';
import { listFindings } from './findings.ts';
import { listGaps } from './gaps.ts';
import { listNames } from './names.ts';
import { listPairs } from './pairs.ts';

export function segmentationOf(decoded: Decoded, settings: ChineseSettings): Segmentation {
  const { role, isLeftAlone } = decoded.excerpt;
  const { isPunctuated, isOldStyle } = decoded.known;
  const isRunningText = role !== 'heading' && !isLeftAlone;
  const adds = isRunningText && !settings.proofread;
  const modernises = isOldStyle && settings.modernise === true;
  return {
    ...listGaps(decoded, { adds, keepsOldStyle: isOldStyle && !modernises }),
    // A writer who has punctuated a passage without quotation or title marks chose to.
    pairs: listPairs(decoded, adds && (modernises || !isPunctuated)),
    names: listNames(decoded),
    findings: isRunningText ? listFindings(decoded, settings) : [],
  };
}
