import { calibrationError, printTable, type Forecast } from '../../../src/evaluation/scores.ts';
import type { Segmenter } from '../../../src/text/segmenter.ts';
import type { UrduSettings } from '../../../src/text/settings.ts';
import { readCorpus } from '../../train/urdu/corpus.ts';
import { missedFloor } from '../floors.ts';
import { unseenDocuments, type Split } from './documents.ts';
import { judgementsIn, readLabels, type Judgement } from './judgements.ts';

/** Prints how many judgements on untouched prose an editor would accept, and returns the floors that were missed. */
export async function reportJudgements(
  segmenter: Segmenter<UrduSettings>,
  folder: string,
  split: Split,
): Promise<string[]> {
  const documents = unseenDocuments(folder, readCorpus(folder).heldOutProse, split);
  const judgements = await judgementsIn(segmenter, documents, { listCommas: true });
  const labels = readLabels(split);
  const rows = [...new Set(judgements.map(({ slip }) => slip))].sort().map((Slip) => {
    const own = judgements.filter(({ slip }) => slip === Slip);
    const forecasts = forecastsOf(own);
    const accepted = forecasts.filter(({ happened }) => happened).length;
    return {
      Slip,
      Raised: own.length,
      Labelled: forecasts.length,
      Accepted: accepted,
      Precision: (100 * accepted) / forecasts.length,
    };
  });
  function forecastsOf(some: readonly Judgement[]): Forecast[] {
    return some
      .filter(({ key }) => labels.has(key))
      .map(({ key, confidence }) => ({ probability: confidence, happened: labels.get(key) === true }));
  }
  // The common slips were only sampled, so each counts by how often it is raised.
  const shown = rows.filter(({ Slip, Labelled }) => Slip !== 'list' && Labelled > 0);
  const sum = (of: (row: (typeof rows)[number]) => number): number =>
    shown.reduce((total, row) => total + of(row), 0);
  const Raised = sum((row) => row.Raised);
  const all = {
    Slip: 'all but list',
    Raised,
    Labelled: sum((row) => row.Labelled),
    Accepted: sum((row) => row.Accepted),
    Precision: sum((row) => row.Precision * row.Raised) / Raised,
    'Calibration error': calibrationError(forecastsOf(judgements.filter(({ slip }) => slip !== 'list'))),
  };
  printTable(`Urdu: judgements on untouched ${split} documents (model-labelled)`, [...rows, all]);
  return missedFloor(`ur.${split}.accepted`, all.Precision);
}
