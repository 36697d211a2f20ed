import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caesura, CHINESE, folderOf, segmentAll, URDU } from './command.test-support.ts';

const EDITION = '子曰；學而時習之；不亦說乎！有朋自遠方來；不亦樂乎！人不知而不慍；不亦君子乎！';
const given = folderOf({
  'edition.txt': Buffer.from(`\uFEFF${EDITION}\r\n`, 'utf16le'),
  'names.csv': 'name,kind\r\n君子,person\r\n',
  'lesson.txt': '齊人有學於、魯者，三年而不歸。\n楚人有學於、魯者，終身不能言。\n',
  'bare.txt': CHINESE,
});
const options = ['--like', 'edition.txt', '--glossary', 'names.csv', '--learn', 'lesson.txt'].map(
  (word, index) => (index % 2 ? join(given, word) : word),
);
const THIRD = '宋人有學於魯者歸而名其母';

test('all three serve every file of a folder', () => {
  const [folder, out] = [folderOf({ 'a.txt': CHINESE, 'b/c.txt': THIRD }), folderOf({})];
  const { status, stderr } = caesura([folder, '--out', out, ...options]);
  expect(status).toBe(0);
  expect(readFileSync(join(out, 'a.txt'), 'utf8')).toBe(EDITION);
  expect(readFileSync(join(out, 'b/c.txt'), 'utf8')).toContain('學於、魯');
  expect(stderr).toMatch(
    /only repeated phrases[^]*a\.txt: 100% is in the other edition[^]*c\.txt: none of it/,
  );
});

test('and every line of --jsonl, leaving Urdu alone', () => {
  const [chinese, third, urdu] = segmentAll([CHINESE, THIRD, URDU], ...options);
  expect(chinese).toMatchObject({ text: EDITION, collation: { matched: CHINESE.length } });
  expect(chinese.names).toContainEqual({ from: 29, to: 31, kind: 'person', confidence: 1 });
  expect(third.text).toContain('學於、魯');
  expect(urdu).toMatchObject({ language: 'ur', text: URDU });
});

test.each([
  ['--learn', 'bare.txt', 'it has no punctuated Chinese.'],
  ['--glossary', 'absent.txt', 'there is no such file or folder.'],
])('%s %s ends the run before anything is written', (option, name, reason) => {
  const path = join(given, name);
  expect(caesura([option, path], CHINESE)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `caesura: ${option} ${path}: ${reason}\n`,
  });
});

test.each(['--like', '--glossary', '--learn'])('no result is written over a file given to %s', (option) => {
  const [raw, kept] = [folderOf({ 'a.txt': CHINESE }), folderOf({ 'a.txt': EDITION })];
  const { status, stderr } = caesura([raw, '--quick', option, kept, '--out', kept]);
  expect([status, readFileSync(join(kept, 'a.txt'), 'utf8')]).toEqual([1, EDITION]);
  expect(stderr).toContain('would overwrite');
});

test('a glossary is limited by its entries, and not by a document’s length', () => {
  const listOf = (length) =>
    Array.from(
      { length },
      (_, n) => `君子${String.fromCharCode(0x4e00 + (n >> 10), 0x4e00 + (n & 1023))},person\n`,
    ).join('');
  const lists = folderOf({ 'most.csv': listOf(500_000), 'more.csv': listOf(500_001) });
  const [most, more] = ['most.csv', 'more.csv'].map((name) =>
    caesura(['--quick', '--glossary', join(lists, name)], CHINESE),
  );
  expect([most.status, more.status, more.stdout]).toEqual([0, 1, '']);
  expect(more.stderr).toContain('500,000 entries');
});
