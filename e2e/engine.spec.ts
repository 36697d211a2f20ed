import { test } from './support/host.ts';
import { expect } from './support/test.ts';

test('no script imports from a worker’s entry, which WebKit would then run twice', ({ host }) => {
  const scripts = [...host.files].filter(([path]) => /^assets\/.*\.js$/.test(path));
  const namesIn = (pattern) =>
    scripts.flatMap(([, code]) => [...String(code).matchAll(pattern)].map(([, name]) => name));
  const entries = namesIn(/new Worker\([^;]{0,60}?([\w-]+\.js)/g);
  const imported = namesIn(/\b(?:from|import)\s*["`]\.\/([\w.-]+\.js)/g);
  expect([entries.length > 1, imported.length > 1]).toEqual([true, true]);
  expect(entries.filter((entry) => imported.includes(entry))).toEqual([]);
});
