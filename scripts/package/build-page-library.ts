// Builds the library for pages. Each worker, model and binary stays a plain `new URL('…', import.meta.url)`, which
// the user's own bundler follows. Vite would resolve those now, so this calls its bundler directly.
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { build, type Plugin } from 'rolldown';
import { MANIFEST_FILE } from '../../src/engine/hosting/model-reader.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { notices } from './notices.ts';

const FOLDER = 'build/page';
const WASM_FOLDER = '@tensorflow/tfjs-backend-wasm/dist/';
const WASM_BINARY = 'tfjs-backend-wasm-simd.wasm';
const MODELS_MODULE = 'virtual:shipped-models';

/** Without the query, Vite would turn a small file into a data: address, which a page's policy may forbid. */
const entryFor = (key: string, path: string): string =>
  `'${key}': new URL('../../dist/models/${path}?no-inline', import.meta.url).href`;

function shippedModels(): string {
  const manifests = LANGUAGES.map((language) => entryFor(language, `${language}/${MANIFEST_FILE}`));
  const files = LANGUAGES.flatMap((language) =>
    readdirSync(`public/models/${language}`)
      .filter((name) => name !== MANIFEST_FILE)
      .map((name) => entryFor(name, `${language}/${name}`)),
  );
  return `export default { manifests: { ${manifests} }, files: { ${files} } };`;
}

const addresses: Plugin = {
  name: 'addresses',
  resolveId: (id) => (id === MODELS_MODULE ? id : undefined),
  load: (id) => (id === MODELS_MODULE ? shippedModels() : undefined),
  renderChunk: (code) =>
    code
      .replace(/new URL\("[\w./]*\/([\w-]*worker)\.ts"/g, 'new URL("./$1.js"')
      .replace(`"${WASM_FOLDER}${WASM_BINARY}"`, `"./${WASM_BINARY}"`),
};

/** The library runs only on wasm, and only with Caesura's own kernels, so the rest of TensorFlow.js is left out. */
const wasmOnly: Plugin = {
  name: 'wasm-only',
  resolveId(id, importer) {
    return id === '@tensorflow/tfjs-backend-wasm'
      ? this.resolve(`${WASM_FOLDER}base.js`, importer)
      : undefined;
  },
  load: (id) => (/network[\\/]kernels[\\/]web(?:gl|gpu)\.ts$/.test(id) ? 'export {};' : undefined),
};

const licences = notices();
const common = {
  platform: 'browser',
  // Emscripten's code names these two for Node, and webpack would make of them something that a worker lacks.
  transform: { define: { 'import.meta.env.DEV': 'false', __filename: 'undefined', __dirname: 'undefined' } },
} as const;

rmSync(FOLDER, { recursive: true, force: true });
for (const name of ['worker', 'pool-worker']) {
  await build({
    ...common,
    input: `src/engine/worker/${name}.ts`,
    plugins: [addresses, wasmOnly, licences.collect()],
    // Some bundlers make a classic script of a worker, which cannot be split.
    output: { dir: FOLDER, codeSplitting: false },
  });
}
await build({
  ...common,
  input: 'src/api/page.ts',
  plugins: [addresses, licences.write],
  output: { dir: FOLDER },
});
copyFileSync(`node_modules/${WASM_FOLDER}${WASM_BINARY}`, `${FOLDER}/${WASM_BINARY}`);
