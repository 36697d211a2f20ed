// Tiny models that release 0.1.0 trained on invented text, and what that release made of some passages with them.
// Never write them again: they stand for what users have stored.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';

export { default as VERSION_1_RESULTS } from './fixtures/version-1-results.json' with { type: 'json' };

/** The files of a model folder, by paths such as `ur/manifest.json`. */
export const version1Files = (): Record<string, Uint8Array> =>
  unzipSync(readFileSync(new URL('./fixtures/version-1-models.zip', import.meta.url)));
