import { chmodSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { notices } from './scripts/package/notices.ts';

const WASM_BINARY = 'tfjs-backend-wasm-simd.wasm';

/** The `caesura` command and the library for Node, with all that they use inside them, so that the package needs nothing else installed. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  // TensorFlow.js looks for its binary beside its own script.
  define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
  plugins: [
    notices().write,
    {
      name: 'command',
      generateBundle() {
        const source = readFileSync(`node_modules/@tensorflow/tfjs-backend-wasm/dist/${WASM_BINARY}`);
        this.emitFile({ type: 'asset', fileName: WASM_BINARY, source });
      },
      // npm would do this, but not in a global install from git.
      writeBundle: () => chmodSync('build/cli/caesura.js', 0o755),
    },
  ],
  build: {
    ssr: true,
    outDir: 'build/cli',
    target: 'node20',
    rolldownOptions: {
      input: {
        caesura: 'src/cli/main.ts',
        index: 'src/api/index.ts',
        'pool-thread': 'src/engine/node/pool-thread.ts',
      },
      // Every chunk lies two folders deep, so that one path leads from any of them to the package's root.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
