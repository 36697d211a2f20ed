import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeBackup } from './backup.ts';
import { newDocument } from './document.ts';
import { FORMAT_VERSION, migrate, toStored } from './migrations.ts';
import { readBackup } from './read-backup.ts';

const fixture = (version) =>
  readFileSync(new URL(`fixtures/version-${version}.json`, import.meta.url), 'utf8');

test('every version of the format has a frozen backup, which opens', () => {
  for (let version = 1; version <= FORMAT_VERSION; version++)
    expect(readBackup(fixture(version)).documents).not.toEqual([]);
});

test('a version 1 backup opens whole', () => {
  const [chinese, urdu] = readBackup(fixture(1)).documents;
  expect(chinese).toMatchObject({ title: '山居雜記', modified: 1790000000000 });
  expect(chinese.content).toMatchObject({
    source: '山人曰吾讀山經𠀀久矣\r\n未之見也。',
    decisions: [
      { type: 'gap', offset: 3, mark: '：' },
      { type: 'gap', offset: 5, mark: null },
      { type: 'pair', kind: 'title', from: 5, to: 7, present: true },
      { type: 'pair', kind: 'quote', from: 3, to: 11, present: false },
    ],
    language: 'lzh',
    reading: { format: 'plain', hardWrap: false, angleBrackets: 'titles' },
    settings: { lzh: { alpha: 1.4, beta: 0.3, beamWidth: 8, proofread: false, modernise: true } },
    style: { marks: 'modern', quotes: 'curly' },
    file: { name: '山居雜記.txt', byteOrderMark: true },
    position: 7,
  });
  expect(urdu.content).toMatchObject({
    decisions: [{ type: 'dismissal', kind: 'latin-mark', from: 13, to: 14 }],
    settings: { ur: { classifier: 'paper', threshold: 0.6, findingThreshold: 0.7 } },
    file: { name: 'خبر.docx', original: Uint8Array.of(0x50, 0x4b, 3, 4, 0, 255) },
  });
});

test('a version 1 backup gives its preferences and its retrained network', () => {
  expect(readBackup(fixture('1-everything'))).toMatchObject({
    preferences: { locale: 'ur', textScale: 1.3, backend: 'wasm' },
    models: { ur: { paper: Uint8Array.of(0, 1, 2, 255) } },
  });
});

const upToDate = (stored) => ({ ...stored, version: FORMAT_VERSION });

test('a version 3 backup opens whole', () => {
  const { documents, books } = JSON.parse(fixture(3));
  expect(readBackup(fixture(3)).documents.map(toStored)).toEqual(documents.map(upToDate));
  expect(readBackup(fixture(3)).books).toEqual(books);
});

test('a version 2 backup opens whole', () => {
  const stored = JSON.parse(fixture(2)).documents;
  expect(readBackup(fixture(2)).documents.map(toStored)).toEqual(stored.map(upToDate));
  expect(readBackup(fixture(2)).glossary).toBe('王維\tperson\n輞川\n');
});

test('any text and any file come back from a backup, code unit for code unit', async () => {
  const text = fc.uint16Array().map((units) => String.fromCharCode(...units));
  const contents = fc.array(
    fc.record({ source: text, file: fc.record({ name: text, original: fc.uint8Array() }) }),
  );
  await fc.assert(
    fc.asyncProperty(contents, text, async (all, title) => {
      const documents = all.map((content) => newDocument({ ...content }, title));
      const rest = { preferences: { theme: title }, models: { ur: { paper: Uint8Array.of(0, 255) } } };
      const written = writeBackup({ documents: documents.map(toStored), ...rest });
      expect(readBackup(await written.text())).toEqual({ documents, ...rest });
    }),
  );
});

test.each([
  ['a cut-off file', fixture(1).slice(0, -40), 'damaged'],
  ['other JSON', '{"documents": []}', 'damaged'],
  ['a decision outside its text', fixture(1).replace('"offset":3', '"offset":300'), 'damaged'],
  ['an unknown kind of decision', fixture(1).replace('"gap"', '"other"'), 'damaged'],
  ['an unknown structure', fixture(2).replace('"verse"', '"table"'), 'damaged'],
  ['a file that is not base64', fixture(1).replace('UEsDBAD/', '??'), 'damaged'],
  ['a newer backup', '{"kind": "caesura-backup", "version": 99, "shelves": []}', 'newer'],
  [
    'a newer document',
    fixture(1).replace('"version":1,"id":"second"', '"version":99,"id":"second"'),
    'newer',
  ],
])('%s is refused', (_, text, fault) => {
  expect(() => readBackup(text)).toThrow(expect.objectContaining({ fault }));
});

test('a document takes the migrations from its own version on, in order', () => {
  const migrations = [2, 3].map((step) => ({ steps }) => ({ steps: [...steps, step] }));
  const stepsFrom = (version) => migrate({ version, content: { steps: [] } }, migrations).content.steps;
  expect([1, 2, 3].map(stepsFrom)).toEqual([[2, 3], [3], []]);
});
