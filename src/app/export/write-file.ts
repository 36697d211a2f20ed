import { wrap } from 'comlink';
import type { Block } from '../../engine/analysis.ts';
import type { ExportedFile, Marked, Output, SourceFile } from '../../formats/index.ts';

/** A marked document whose results are still in the engine's blocks. */
export type MarkedBlocks = Omit<Marked, 'segmentation'> & { readonly blocks: readonly Block[] };

export type Write = (output: Output, marked: MarkedBlocks, file: SourceFile) => Promise<ExportedFile>;

/** Writes a file in a worker, since a book takes seconds as a Word file and would freeze the page. */
export const writeFile: Write = (output, marked, file) => {
  const worker = new Worker(new URL('./export-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ExportedFile>((resolve, reject) => {
    worker.addEventListener('error', reject);
    wrap<Write>(worker)(output, marked, file).then(resolve, reject);
  }).finally(() => worker.terminate());
};
