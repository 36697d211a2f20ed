// The library in a page. index.ts describes it.
import shipped from 'virtual:shipped-models';
import { MANIFEST_FILE } from '../engine/hosting/model-reader.ts';
import { libraryOver } from './mark.ts';
import type { ModelAddresses } from '../engine/worker/model-files.ts';
import { EngineClient } from '../engine/page/client.ts';

export { Refusal } from '../formats/refusal.ts';
export { EngineError } from '../engine/error.ts';
export { collate } from './witnesses.ts';

function modelsAt(folder: string): ModelAddresses {
  const base = new URL(folder.replace(/\/?$/, '/'), location.href);
  const manifestOf = (language: string): string => new URL(`${language}/${MANIFEST_FILE}`, base).href;
  return { manifests: { lzh: manifestOf('lzh'), ur: manifestOf('ur') } };
}

export const { segment, typeset } = libraryOver(
  ({ models: folder, quick = false }) =>
    new EngineClient({
      // Wasm gives the very numbers that Node does, on every machine.
      setup: () => ({
        ...(folder === undefined ? shipped : modelsAt(folder)),
        quick,
        preference: 'wasm',
        timings: {},
        overrides: {},
      }),
    }),
);
