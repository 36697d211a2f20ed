import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { typeset } from '../api/index.ts';
import { nameListOf } from './book-details.ts';
import { caesura, folderOf, scratch } from './command.test-support.ts';

const TEXT = '先主姓劉諱備字玄德涿郡涿縣人也諸葛亮字孔明琅邪陽都人也';
const juan = (number) => `山水志卷${number}\n${TEXT}\n`;
const BOOK = { '卷十.txt': juan('十'), '卷二.txt': juan('二'), 'Readme.org': 'About it' };
const SLOW = { timeout: 60_000 };

it('writes one edition of a folder, as the library does of its texts', SLOW, async () => {
  const own = folderOf({ 'front.txt': '前言\n此爲試本。', 'names.txt': '諸葛武侯 諸葛亮' });
  const more = ['--editor', '某乙', '--front', join(own, 'front.txt'), '--aliases', join(own, 'names.txt')];
  const { stdout, stderr } = caesura(['--quick', '--book', '--clean', '--index', folderOf(BOOK), ...more]);
  expect(stderr).toBe('');
  expect(stdout).toMatch(
    /^山水志\n某乙.點校\n\n前言\n.*目錄.*\n山水志卷二\n.*\n山水志卷十\n.*諸葛武侯（諸葛亮）.卷二、卷十/s,
  );
  const texts = ['卷十.txt', '卷二.txt'].map((name) => ({ name, text: BOOK[name] }));
  const details = {
    editor: '某乙',
    front: [{ heading: '前言', text: '此爲試本。' }],
    aliases: { 諸葛亮: '諸葛武侯' },
  };
  expect(await typeset(texts, 'text', { quick: true, index: true, ...details })).toBe(stdout);
});

it('names the file after the book, and writes none if a juan cannot be read', SLOW, () => {
  const out = join(scratch, 'book');
  const write = (files, ...more) =>
    caesura(['--quick', '--book', '--clean', '--format', 'docx', '--out', out, folderOf(files), ...more]);
  expect(write(BOOK).status).toBe(0);
  const { status, stderr } = write(
    { ...BOOK, '卷三.txt': new Uint8Array([1, 0, 0, 2, 0, 0, 0, 3]) },
    '--title',
    '別本',
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/卷三.*not written/s)]);
  expect(readdirSync(out)).toEqual(['山水志.docx']);
});

it('refuses an option that would do nothing', SLOW, () => {
  expect(caesura(['--index'], TEXT).stderr).toMatch(/add --clean/);
  expect(caesura(['--clean', '--editor', '某'], TEXT).stderr).toMatch(/add --book/);
});

it('reads a list of names', () => {
  expect(nameListOf('# 人名\n劉備 先主、玄德\n單于 chán yú\n-大王\n')).toEqual({
    aliases: { 先主: '劉備', 玄德: '劉備', 大王: '' },
    readings: { 單于: 'chán yú' },
  });
});
