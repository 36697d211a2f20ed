import { defineConfig } from 'vite';

/** The `caesura` command. What it imports from `dependencies` stays outside the bundle. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'scripts/cli/main.ts',
    outDir: 'build/cli',
    target: 'node20',
    // Chunks lie two folders deep, as their sources do, so that paths to the package's root hold.
    rolldownOptions: { output: { entryFileNames: 'caesura.js', chunkFileNames: '[name]-[hash].js' } },
  },
});
