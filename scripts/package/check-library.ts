// Uses the library as a project that depends on it would: from Node, from TypeScript, and in pages that bundlers make.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { serveFolder } from '../bench/harness.ts';
import { findChromium } from '../chromium.ts';
import { CHINESE, run, URDU } from './support.ts';

/** The last is long enough for the large network's pool, and its paragraphs differ, so that none is answered from memory. */
const TEXTS = [
  CHINESE,
  URDU,
  Array.from({ length: 300 }, (_, index) => String.fromCharCode(0x5c71 + index) + CHINESE).join('\n'),
];
const SEGMENT_ALL = `Promise.all(${JSON.stringify(TEXTS)}.map((text) => segment(text)))`;

/** Each is installed in the project, and builds its page into a folder of its own name. */
const BUNDLERS = {
  vite7: {
    packages: ['vite7@npm:vite@7'],
    command: 'vite7/bin/vite.js build --logLevel error --outDir vite7',
  },
  vite8: { packages: ['vite@8'], command: 'vite/bin/vite.js build --logLevel error --outDir vite8' },
  webpack5: {
    packages: ['webpack@5', 'webpack-cli@6'],
    command: 'webpack/bin/webpack.js ./page.js --mode production --stats errors-only --output-path webpack5',
  },
};

const PROJECT = {
  'package.json': '{ "type": "module" }',
  'records.jsonl': TEXTS.map((text) => JSON.stringify({ text })).join('\n'),
  'node.js': `import { segment } from 'caesura'; console.log(JSON.stringify(await ${SEGMENT_ALL}));`,
  'page.js': `import { segment } from 'caesura'; globalThis.results = ${SEGMENT_ALL};`,
  'index.html': '<meta charset="utf-8" /><script type="module" src="./page.js"></script>',
  'webpack5/index.html': '<meta charset="utf-8" /><script src="./main.js"></script>',
  'typed.ts': `import { segment, type Result } from 'caesura';
    const result: Result = await segment('', { marks: 'judou' });
    export const offset: number = result.breaks[0].offset;
    // @ts-expect-error: no such language
    await segment('', { language: 'en' });
    // @ts-expect-error: no such field
    result.breaks[0].colour;`,
};

async function resultsInPage(folder: string): Promise<unknown> {
  const server = await serveFolder(folder);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    return await page.evaluate('results');
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Each of these is reached only from a worker, a style sheet or a table, where a list of imports would miss it. */
function checkNotices(installed: string): void {
  const everywhere = [
    '@tensorflow/tfjs-core',
    '@noble/hashes',
    'OpenCC',
    'Unicode, Inc.',
    'TERMS AND CONDITIONS',
  ];
  const expected = {
    dist: [...everywhere, 'noto-serif-tc', 'jschardet'],
    'build/cli': everywhere,
    'build/page': everywhere,
  };
  for (const [folder, names] of Object.entries(expected)) {
    const text = readFileSync(join(installed, folder, 'licences.md'), 'utf8');
    assert.deepEqual(
      names.filter((name) => !text.includes(name)),
      [],
      folder,
    );
  }
}

export async function checkLibrary(archive: string, folder: string): Promise<void> {
  mkdirSync(join(folder, 'webpack5'), { recursive: true });
  for (const [name, content] of Object.entries(PROJECT)) writeFileSync(join(folder, name), content);
  run(folder, 'npm', 'install', archive, ...Object.values(BUNDLERS).flatMap(({ packages }) => packages));
  const lines = run(folder, 'sh', '-c', 'node_modules/.bin/caesura --jsonl < records.jsonl').split('\n');
  const printed: unknown[] = lines.map((line) => JSON.parse(line));
  assert.deepEqual(JSON.parse(run(folder, 'node', 'node.js')), printed);
  run(folder, resolve('node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts');
  for (const [name, { command }] of Object.entries(BUNDLERS)) {
    run(folder, 'node', ...`node_modules/${command}`.split(' '));
    assert.deepEqual(await resultsInPage(join(folder, name)), printed, name);
  }
  checkNotices(join(folder, 'node_modules/caesura'));
  console.log('The library gives what the command prints, in Node and in a page, and has types.');
}
