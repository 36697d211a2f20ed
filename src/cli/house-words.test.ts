import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { segment } from '../api/index.ts';
import { partOf } from '../formats/testing/word-file.ts';
import { caesura, folderOf } from './command.test-support.ts';

const textWith = (...words) => words.map((word) => `ہم نے بازار سے آم ${word} تھے۔\n`).join('');
const MIXED = textWith('لئے', 'لیے', 'لئے');
const given = folderOf({
  'notepad.txt': Buffer.from('\uFEFFلیے\r\nانھیں\r\n', 'utf16le'),
  'both.csv': 'لئے,لیے\r\n',
  'article.txt': MIXED,
});

test('--fix lists a pair once, and settles it only by the house list', () => {
  const { stdout, stderr } = caesura(['--fix'], MIXED);
  expect([stdout, stderr.match(/spelling.*/g)]).toEqual([MIXED, [expect.stringContaining('لیے ×1, لئے ×2')]]);
  const fixed = caesura(['--fix', '--house-words', join(given, 'notepad.txt')], MIXED);
  expect(fixed.stdout).toBe(textWith('لیے', 'لیے', 'لیے'));
});

test('a list that could be read either way is refused', async () => {
  const { status, stdout, stderr } = caesura(['--fix', '--house-words', join(given, 'both.csv')], MIXED);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/both\.csv: line 1 has columns/);
  await expect(segment(MIXED, { houseWords: ['لیے', 'لئے'] })).rejects.toThrow(/houseWords: line 2/);
});

test('the library takes the list, and counts a pair', async () => {
  expect((await segment(MIXED, { fix: true, houseWords: ['لیے'] })).text).not.toContain('لئے');
  const [{ spellings }] = (await segment(MIXED)).findings;
  expect(spellings.map(({ count }) => count)).toEqual([1, 2]);
});

test('open findings are comments in Word, unless --no-comments is given', () => {
  const hasComment = (...flags) => {
    const out = folderOf({});
    caesura([join(given, 'article.txt'), '--format', 'docx-tracked', '--out', out, ...flags]);
    return partOf(readFileSync(join(out, 'article.docx'))).includes('commentRangeStart');
  };
  expect([hasComment(), hasComment('--no-comments')]).toEqual([true, false]);
});
