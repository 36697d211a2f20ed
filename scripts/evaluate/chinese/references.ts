import { join } from 'node:path';
import type { Engine } from '../../../src/engine/node/engine.ts';
import { readDocuments, type PunctuatedDocument } from '../../train/chinese/corpus.ts';
import { evaluateGlossary } from './glossary.ts';
import { evaluateHabits } from './habits.ts';
import { evaluateLearning } from './learning.ts';
import { evaluateWitness } from './witness.ts';

export interface ReferencesEvaluation {
  readonly engine: Engine;
  /** The folder that holds `lzh/`. */
  readonly corpus: string;
  readonly split: 'dev' | 'test';
  /** A corpus file or folder that holds `LONG_WORKS`. */
  readonly longWorks?: string;
}

/** The splits' works are too short for the longer lesson, so these of the second corpus are left out of training too. */
const LONG_WORKS = {
  dev: ['徐兆玮日记', '医灯续焰', '玄天上帝启圣录', '红楼圆梦', '釋摩訶衍論'],
  test: [
    '千山剩人禪師語錄',
    '定情人',
    '阿毘達磨俱舍釋論',
    '台湾私法债权编',
    '清代琉球纪录续辑',
    '诸病源候论',
    '昭覺丈雪醉禪師語錄',
    '玉清无极总真文昌大洞仙经',
  ],
};

function worksIn(...paths: string[]): PunctuatedDocument[][] {
  const documents = paths.flatMap(readDocuments).filter(({ style }) => style === 'modern');
  const works = new Map<string, PunctuatedDocument[]>();
  for (const document of documents)
    if (!works.get(document.work)?.push(document)) works.set(document.work, [document]);
  return [...works.values()];
}

/** Prints what another edition, a glossary and learning are worth, and returns the floors that were missed. */
export async function evaluateReferences({
  engine,
  corpus,
  split,
  longWorks,
}: ReferencesEvaluation): Promise<string[]> {
  const [classical, genres] = [`${split}.jsonl`, `${split}-genres.jsonl`].map((name) =>
    join(corpus, 'lzh', name),
  );
  const missed = await evaluateWitness(engine, worksIn(classical));
  const long =
    longWorks === undefined
      ? []
      : worksIn(longWorks)
          .filter(([{ work }]) => LONG_WORKS[split].includes(work))
          // The corpus is shuffled, in an order that depends on how much of it was built.
          .map((documents) => documents.toSorted((a, b) => (a.text < b.text ? -1 : 1)));
  await evaluateGlossary(engine, readDocuments(join(corpus, 'lzh', `names-${split}.jsonl`)));
  missed.push(...(await evaluateHabits(engine, [...worksIn(classical, genres), ...long])));
  await evaluateLearning(engine, [...worksIn(classical, genres), ...long], 6000);
  await evaluateLearning(engine, long, 30_000);
  return missed;
}
