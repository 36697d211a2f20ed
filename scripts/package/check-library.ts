// Uses the library as a project that depends on it would: from Node, from TypeScript, and in a page that Vite bundles.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { findChromium } from '../chromium.ts';
import { CHINESE, run, URDU } from './support.ts';

/** The last is long enough for the pool. */
const TEXTS = [CHINESE, URDU, CHINESE.repeat(1600)];
const SEGMENT_ALL = `Promise.all(${JSON.stringify(TEXTS)}.map((text) => segment(text)))`;

const PROJECT = {
  'package.json': '{ "type": "module" }',
  'records.jsonl': TEXTS.map((text) => JSON.stringify({ text })).join('\n'),
  'node.js': `import { segment } from 'caesura'; console.log(JSON.stringify(await ${SEGMENT_ALL}));`,
  'page.js': `import { segment } from 'caesura'; globalThis.results = ${SEGMENT_ALL};`,
  'index.html': '<meta charset="utf-8" /><script type="module" src="./page.js"></script>',
  'typed.ts': `import { segment, type Result } from 'caesura';
    const result: Result = await segment('', { marks: 'judou' });
    export const offset: number = result.breaks[0].offset;
    // @ts-expect-error: no such language
    await segment('', { language: 'en' });
    // @ts-expect-error: no such field
    result.breaks[0].colour;`,
};

async function resultsInPage(root: string): Promise<unknown> {
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    return await page.evaluate('results');
  } finally {
    await browser.close();
    await server.close();
  }
}

export async function checkLibrary(archive: string, folder: string): Promise<void> {
  mkdirSync(folder);
  for (const [name, content] of Object.entries(PROJECT)) writeFileSync(join(folder, name), content);
  run(folder, 'npm', 'install', archive);
  const lines = run(folder, 'sh', '-c', 'node_modules/.bin/caesura --jsonl < records.jsonl').split('\n');
  const printed: unknown[] = lines.map((line) => JSON.parse(line));
  assert.deepEqual(JSON.parse(run(folder, 'node', 'node.js')), printed);
  run(folder, resolve('node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts');
  assert.deepEqual(await resultsInPage(folder), printed);
  console.log('The library gives what the command prints, in Node and in a page, and has types.');
}
