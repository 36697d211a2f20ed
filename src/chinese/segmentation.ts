import type { Segmentation } from '../text/segmentation.ts';
import type { ChineseSettings } from '../text/settings.ts';
import type { Analysis } from './analysis.ts';
import { listFindings } from './findings.ts';
import { listGaps } from './gaps.ts';
import { listPairs } from './pairs.ts';

export function segmentationOf(analysis: Analysis, settings: ChineseSettings): Segmentation {
  const { role, isLeftAlone } = analysis.excerpt;
  const { isPunctuated, isOldStyle } = analysis.known;
  const isRunningText = role !== 'heading' && !isLeftAlone;
  const adds = isRunningText && !settings.proofread;
  const modernises = isOldStyle && settings.modernise === true;
  return {
    ...listGaps(analysis, { adds, keepsOldStyle: isOldStyle && !modernises }),
    // A writer who has punctuated a passage without quotation or title marks chose to.
    pairs: listPairs(analysis, adds && (modernises || !isPunctuated)),
    findings: isRunningText ? listFindings(analysis, settings) : [],
  };
}
