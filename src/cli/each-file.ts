import { basename } from 'node:path';
import { openFile, type OpenedFile } from '../formats/index.ts';
import type { Input } from './inputs.ts';
import type { Options } from './options.ts';
import { hideProgress, trackProgress } from './progress.ts';
import { complain } from './streams.ts';

/** Short files are taken together, up to this much, so that they keep every core busy. */
const BATCH = { files: 128, characters: 400_000 };

interface Steps<Value> {
  /** Runs on several files at once. Its options carry the file's format and a way to report progress. */
  work(opened: OpenedFile, options: Options): Promise<Value>;
  /** Runs on one file at a time, in order. */
  finish(input: Input, value: Value, opened: OpenedFile): Promise<void>;
}

export const openInput = async (input: Input, { encoding, from }: Options): Promise<OpenedFile> =>
  openFile(basename(input.relativePath), await input.read(), { encoding, format: from });

/** Opens each input and takes it through the steps. One input's failure is reported, and the others go on. */
export async function forEachFile<Value>(
  inputs: readonly Input[],
  options: Options,
  steps: Steps<Value>,
): Promise<void> {
  const weightOf = ({ size }: Input): number => size || 1;
  const advance = trackProgress(inputs.reduce((sum, input) => sum + weightOf(input), 0));

  function start(input: Input, opening: Promise<OpenedFile>): () => Promise<void> {
    let reached = 0;
    const onProgress = (share: number): void => {
      advance((share - reached) * weightOf(input));
      reached = share;
    };
    const working = opening.then((opened) =>
      steps.work(opened, { ...options, from: opened.format, onProgress }),
    );
    // A failure is reported in its turn.
    working.catch(() => undefined);
    return async () => {
      try {
        await steps.finish(input, await working, await opening);
      } catch (error) {
        await complain(input.label, error);
      }
      onProgress(1);
    };
  }

  for (let next = 0; next < inputs.length;) {
    const batch: [Input, Promise<OpenedFile>][] = [];
    let characters = 0;
    while (next < inputs.length && batch.length < BATCH.files && characters < BATCH.characters) {
      const opening = openInput(inputs[next], options);
      batch.push([inputs[next++], opening]);
      // A Word file's own bytes are held too.
      characters += await opening.then(
        ({ source, file }) => source.length + (file.original?.length ?? 0) / 100,
        () => 0,
      );
    }
    for (const finish of batch.map(([input, opening]) => start(input, opening))) await finish();
  }
  hideProgress();
}
