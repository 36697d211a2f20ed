// The public benchmarks, each scored by its own rule.
import { join } from 'node:path';
import type { Engine } from '../../../src/engine/node/engine.ts';
import type { Pair } from '../../../src/text/mark.ts';
import { readDocuments } from '../../train/chinese/corpus.ts';
import { f1, noCounts, tally } from '../../../src/evaluation/scores.ts';
import { countBreaks, countMarks, type Outcome } from '../../../src/evaluation/chinese/metrics.ts';
import { predict } from './predict.ts';
import { referenceOf, referencesOf } from '../../../src/evaluation/chinese/reference.ts';

const EVERY_GAP = (): boolean => true;

/** CCLUE's labels flatten nested quotations and lose those that open a paragraph. */
function cclueQuotes(pairs: readonly Pick<Pair, 'kind' | 'from' | 'to'>[]): string[] {
  const quotes = pairs.filter(({ kind }) => kind === 'quote');
  return quotes
    .filter(
      (quote) =>
        quote.from > 0 &&
        !quotes.some((outer) => outer !== quote && outer.from <= quote.from && quote.to <= outer.to),
    )
    .map(({ from, to }) => `${from} ${to}`);
}

/** F1 on the positions of any mark, for one passage. */
function anyMarkScore({ reference, result }: Outcome): number {
  const edges = ({ from, to }: Pick<Pair, 'from' | 'to'>): number[] => [from, to];
  const predicted = [...result.breaks.map(({ offset }) => offset), ...result.pairs.flatMap(edges)];
  return f1(tally(noCounts(), predicted, [...reference.marks.keys(), ...reference.pairs.flatMap(edges)]));
}

export async function scoreBenchmarks(
  engine: Engine,
  folder: string,
): Promise<Record<string, string | number>[]> {
  const read = (name: string) => readDocuments(join(folder, `bench-${name}.jsonl`));
  const cclue = await predict(engine, referencesOf(read('cclue-test')));
  const gujilab = await predict(
    engine,
    read('gujilab').map((passage) => referenceOf(passage.text, passage)),
  );
  const evahan = await predict(engine, referencesOf(read('evahan2022')));
  const kyoto = await predict(engine, referencesOf(read('ud-kyoto')));
  const quotes = noCounts();
  for (const { reference, result } of cclue)
    tally(quotes, cclueQuotes(result.pairs), cclueQuotes(reference.pairs));
  return Object.entries({
    'CCLUE SEG': f1(countBreaks(cclue, EVERY_GAP)),
    'CCLUE PUNC': f1(countMarks(cclue, EVERY_GAP)),
    'CCLUE QUOTE': f1(quotes),
    'gujilab, any mark': gujilab.reduce((sum, outcome) => sum + anyMarkScore(outcome), 0) / gujilab.length,
    'EvaHan 2022 text, breaks': f1(countBreaks(evahan)),
    'EvaHan 2022 text, marks': f1(countMarks(evahan)),
    'UD Kyoto, breaks': f1(countBreaks(kyoto)),
  }).map(([Benchmark, F1]) => ({ Benchmark, F1 }));
}
