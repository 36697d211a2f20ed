import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { notices } from './scripts/package/notices.ts';
import { CONTENT_SECURITY_POLICY, SITE_HOST, SITE_PORT } from './src/cli/site.ts';
import { type Manifest, stagesOf } from './src/network/manifest.ts';
import { LANGUAGES } from './src/text/language.ts';

const OUT_FOLDER = process.env.CAESURA_BUILD ?? 'dist';

const hashFile = (path: string): string =>
  existsSync(path) ? createHash('sha256').update(readFileSync(path)).digest('hex') : '';

function laterStageFiles(language: string): string[] {
  const manifest = JSON.parse(readFileSync(`public/models/${language}/manifest.json`, 'utf8')) as Manifest;
  const [first, ...later] = stagesOf(manifest).map(({ files }) =>
    Object.values(files).map(({ path }) => path),
  );
  return later.flat().flatMap((path) => (first.includes(path) ? [] : `models/${language}/${path}`));
}

/** The policy is in the page itself, so that a host needs no special headers. Vite's own development scripts would break it. */
const policy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />\n    $&`,
    ),
};

const manifest: Partial<ManifestOptions> = {
  name: 'Caesura',
  short_name: 'Caesura',
  description: 'Punctuate Classical Chinese and check Urdu sentence endings, offline.',
  theme_color: '#f3eddf',
  background_color: '#f3eddf',
  icons: [
    { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  file_handlers: [
    {
      action: './',
      accept: {
        'text/plain': ['.txt'],
        'application/xml': ['.xml', '.tei'],
        'application/vnd.openxmlformats-officedocument.wordprocessingml.document': ['.docx'],
      },
    },
  ],
  launch_handler: { client_mode: 'focus-existing' },
};

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/app/offline',
  filename: 'service-worker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  manifest,
  injectManifest: {
    rollupFormat: 'iife',
    globPatterns: ['**/*'],
    globIgnores: ['*.webmanifest'],
    maximumFileSizeToCacheInBytes: 100_000_000,
    // The service worker checks each file against its revision, so that has to be a hash it can compute.
    manifestTransforms: [
      (files) => ({
        manifest: files.map((file) => ({ ...file, revision: hashFile(join(OUT_FOLDER, file.url)) })),
      }),
    ],
  },
});

/** The networks run on Caesura's own kernels, so a first visit is spared the 250 KB of TensorFlow.js's. */
const WITHOUT_STOCK_KERNELS = {
  find: /^@tensorflow\/tfjs-backend-wasm$/,
  replacement: '@tensorflow/tfjs-backend-wasm/dist/base.js',
};

const licences = notices();

export default defineConfig(({ command }) => ({
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [react(), policy, offline, licences.write],
  resolve: { alias: command === 'build' ? [WITHOUT_STOCK_KERNELS] : [] },
  define: {
    CONTENT_SECURITY_POLICY: JSON.stringify(CONTENT_SECURITY_POLICY),
    LATER_STAGE_FILES: LANGUAGES.flatMap(laterStageFiles),
    MODEL_REVISIONS: Object.fromEntries(
      LANGUAGES.map((language) => [language, hashFile(`public/models/${language}/manifest.json`)]),
    ),
  },
  css: {
    postcss: {
      plugins: [
        {
          // Every browser that can run the app reads WOFF2, and the WOFF copies are 7 MB.
          postcssPlugin: 'woff2-only',
          Once: (root) => {
            root.walkDecls('src', (source) => {
              source.value = source.value.replace(/,\s*url\([^)]*\.woff\) format\('woff'\)/, '');
            });
          },
        },
      ],
    },
  },
  worker: { format: 'es', plugins: () => [licences.collect()] },
  // Vite does not look inside workers for packages, and would reload the page on meeting one.
  optimizeDeps: { entries: ['index.html', 'src/engine/worker/*.ts', 'src/app/file-worker/*.ts'] },
  preview: {
    host: SITE_HOST,
    port: SITE_PORT,
    strictPort: true,
    headers: { 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
  },
  build: {
    outDir: OUT_FOLDER,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 3000,
  },
}));
