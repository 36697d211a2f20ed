import { createHash } from 'node:crypto';
import { test } from './support/host.ts';
import { expect, paste, textBox } from './support/test.ts';
import { button, CHINESE, downloaded, marks } from './support/work.ts';

test('no script imports from a worker’s entry, which WebKit would then run twice', ({ host }) => {
  const scripts = [...host.files].filter(([path]) => /^assets\/.*\.js$/.test(path));
  const namesIn = (pattern) =>
    scripts.flatMap(([, code]) => [...String(code).matchAll(pattern)].map(([, name]) => name));
  const entries = namesIn(/new Worker\([^;]{0,60}?([\w-]+\.js)/g);
  const imported = namesIn(/\b(?:from|import)\s*["`]\.\/([\w.-]+\.js)/g);
  expect([entries.length > 1, imported.length > 1]).toEqual([true, true]);
  expect(entries.filter((entry) => imported.includes(entry))).toEqual([]);
});

test('marks come before the later part of the model, and a download waits for it', async ({
  page,
  context,
  host,
}) => {
  // One more later file, so that any model has two parts.
  const manifest = JSON.parse(host.files.get('models/lzh/manifest.json'));
  const sha256 = createHash('sha256').update('rest').digest('hex');
  manifest.files.rest = { path: 'rest.bin', bytes: 4, sha256, later: true };
  host.files.set('models/lzh/manifest.json', JSON.stringify(manifest)).set('models/lzh/rest.bin', 'rest');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/rest.bin', (route) => released.then(() => route.continue()));

  await page.goto(host.url);
  await paste(page, CHINESE);
  await expect(marks(page).first()).toBeVisible();
  await button(page, 'Download').click();
  const file = downloaded(button(page, 'Text with marks'));
  expect(await Promise.race([file, page.waitForTimeout(1500)])).toBeUndefined();
  release();
  await expect(textBox(page)).toHaveText(await file);

  // The files were kept, so the next visit has the whole model at once.
  host.requested.length = 0;
  await page.reload();
  await button(page, 'Download').click();
  expect(await downloaded(button(page, 'Text with marks'))).toBe(await file);
  expect(host.requested.filter((path) => path.endsWith('.bin'))).toEqual([]);
});
