import { decodeTexts, type ChineseNetwork } from '../../../src/chinese/decoding/decode-texts.ts';
import { segmentationOf } from '../../../src/chinese/results/segmentation.ts';
import { TAG_COUNT } from '../../../src/chinese/model/tags.ts';
import { countDetections } from '../../evaluate/chinese/detections.ts';
import { countBreaks, countMarks, countPairs, outcomesOf } from '../../../src/evaluation/chinese/metrics.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';
import { f1 } from '../../../src/evaluation/scores.ts';
import { byPurpose, type PunctuatedDocument } from './corpus.ts';
import { judgeRawNames } from './tune-detections.ts';
import { startingTuning } from './tune.ts';

/** The decoder only keeps the tags legal. */
const UNTUNED = {
  ...startingTuning(Array.from({ length: TAG_COUNT }, () => new Array<number>(TAG_COUNT).fill(0))),
  beta: 0,
  pairThresholds: { quote: 0.3, title: 0.3 },
};
const NAME_THRESHOLD = 0.4;

async function scoreMarks(
  network: ChineseNetwork,
  dev: readonly PunctuatedDocument[],
): Promise<Record<string, number>> {
  const references = referencesOf(dev);
  const allDecoded = await decodeTexts(
    network,
    UNTUNED,
    references.map(({ text }) => text),
  );
  const outcomes = outcomesOf(
    references,
    allDecoded.map((decoded) => segmentationOf(decoded, {})),
  );
  const files = [...new Set(dev.map(({ file }) => file))];
  const breaksIn = (file: string): number =>
    f1(countBreaks(outcomes.filter(({ reference }) => reference.edition.file === file)));
  return {
    breaks: f1(countBreaks(outcomes)),
    ...(files.length > 1 && Object.fromEntries(files.map((file) => [`breaks in ${file}`, breaksIn(file)]))),
    marks: f1(countMarks(outcomes)),
    quotations: f1(countPairs(outcomes, 'quote')),
    titles: f1(countPairs(outcomes, 'title')),
  };
}

/** Scores before any tuning, enough to compare two points of a run. Breaks come first, or without them names. */
export async function scoreNetwork(
  network: ChineseNetwork,
  dev: readonly PunctuatedDocument[],
): Promise<Record<string, number>> {
  const { punctuated, named } = byPurpose(dev);
  const names = await judgeRawNames(network, UNTUNED, named, ['punctuated']);
  return {
    ...(punctuated.length > 0 && (await scoreMarks(network, punctuated))),
    ...(named.length > 0 && { names: f1(countDetections(names, NAME_THRESHOLD)) }),
  };
}
