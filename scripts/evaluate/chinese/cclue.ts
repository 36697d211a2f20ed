// The CCLUE benchmark, scored by its own rules.
import type { Engine } from '../../../src/engine/node/engine.ts';
import type { Pair } from '../../../src/text/mark.ts';
import type { PunctuatedDocument } from '../../train/chinese/corpus.ts';
import { f1, noCounts, tally } from '../../../src/evaluation/scores.ts';
import { countBreaks, countMarks } from '../../../src/evaluation/chinese/metrics.ts';
import { predict } from './predict.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';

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

export async function scoreCclue(
  engine: Engine,
  documents: readonly PunctuatedDocument[],
): Promise<Record<string, number>> {
  const outcomes = await predict(engine, referencesOf(documents));
  const quotes = noCounts();
  for (const { reference, result } of outcomes)
    tally(quotes, cclueQuotes(result.pairs), cclueQuotes(reference.pairs));
  return {
    SEG: f1(countBreaks(outcomes, EVERY_GAP)),
    PUNC: f1(countMarks(outcomes, EVERY_GAP)),
    QUOTE: f1(quotes),
  };
}
