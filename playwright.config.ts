import { defineConfig } from '@playwright/test';
import { BUILD_FOLDER, PORT } from './e2e/support/site.ts';
import { findChromium } from './scripts/chromium.ts';

const build = process.env.CAESURA_SKIP_BUILD ? '' : 'npm run build && ';

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${PORT}`,
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    locale: 'en-GB',
    // Caching the whole app for each test is slow. The offline tests allow it.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: ['--enable-unsafe-webgpu'] },
  },
  webServer: {
    command: `${build}vite preview --port ${PORT}`,
    env: { CAESURA_BUILD: BUILD_FOLDER },
    port: PORT,
    timeout: 600_000,
  },
});
