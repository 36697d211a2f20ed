import { decodeTexts, type ChineseNetwork } from '../../../src/chinese/decoding/decode-texts.ts';
import { calibrate, UNCALIBRATED } from '../../../src/chinese/model/beliefs.ts';
import { listNames } from '../../../src/chinese/results/names.ts';
import type { ChineseTuning, Detection } from '../../../src/chinese/model/tuning.ts';
import { countDetections, type Detections } from '../../evaluate/chinese/detections.ts';
import { judgeNames, nameReferencesOf } from '../../evaluate/chinese/names.ts';
import { judgeParagraphEnds } from '../../evaluate/chinese/paragraph-ends.ts';
import { f1 } from '../../../src/evaluation/scores.ts';
import type { PunctuatedDocument } from './corpus.ts';
import { best, fitCalibration, steps } from './tune.ts';

const RAW: Detection = { calibration: UNCALIBRATED, threshold: 0.05 };

/** Undefined if there was nothing to find, or the head proposed nothing. */
function fitDetection({ forecasts, expected }: Detections): Detection | undefined {
  if (!forecasts.some(({ happened }) => happened)) return undefined;
  const calibration = fitCalibration(forecasts);
  const calibrated = forecasts.map((each) => ({
    ...each,
    probability: calibrate(each.probability, calibration),
  }));
  const threshold = best(steps(0.2, 0.6, 0.05), (choice) =>
    f1(countDetections({ forecasts: calibrated, expected }, choice)),
  );
  return { calibration, threshold };
}

/** The network's names in these documents, before calibration. */
export async function judgeRawNames(
  network: ChineseNetwork,
  tuning: ChineseTuning,
  documents: readonly PunctuatedDocument[],
  forms: readonly ('punctuated' | 'bare')[],
): Promise<Detections> {
  const references = forms.flatMap((form) => nameReferencesOf(documents, form));
  const allDecoded = await decodeTexts(
    network,
    { ...tuning, names: RAW },
    references.map(({ text }) => text),
  );
  return judgeNames(references, allDecoded.map(listNames));
}

/** Calibrates names and paragraph ends, and chooses their thresholds. */
export async function tuneDetections(
  network: ChineseNetwork,
  tuning: ChineseTuning,
  dev: { readonly punctuated: readonly PunctuatedDocument[]; readonly named: readonly PunctuatedDocument[] },
): Promise<ChineseTuning> {
  const names = fitDetection(await judgeRawNames(network, tuning, dev.named, ['punctuated', 'bare']));
  const paragraphEnds = fitDetection(
    await judgeParagraphEnds(network, { ...tuning, paragraphEnds: RAW }, dev.punctuated),
  );
  return { ...tuning, names: names ?? tuning.names, paragraphEnds: paragraphEnds ?? tuning.paragraphEnds };
}
