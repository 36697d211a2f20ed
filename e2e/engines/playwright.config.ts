import { defineConfig } from '@playwright/test';

/** Playwright only runs these tests: the browsers are the system's own. They use the build that `npm test` made. */
export default defineConfig({
  testMatch: '*.engines.ts',
  outputDir: '../../test-results/engines',
  workers: 1,
  // On a busy machine, WebKitGTK's own WebAssembly interpreter can crash as it returns from a call.
  retries: 1,
  timeout: 240_000,
  expect: { timeout: 90_000 },
  reporter: 'list',
});
