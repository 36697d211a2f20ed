import { join } from 'node:path';
import { readCorpusText } from '../../corpus-files.ts';
import { withEnds, type GoldText } from '../../train/urdu/labelled-text.ts';

/** Model-written and model-labelled passages of fiction: one a line, with | after each sentence. */
export const readFiction = (): GoldText[] =>
  readCorpusText(join(import.meta.dirname, 'fiction.txt'))
    .trim()
    .split('\n')
    .map((line) => withEnds(line, '|'));
