import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { DRESSES, paragraphs } from '../formats/testing/dress.ts';
import { encode } from '../formats/testing/encode.ts';
import { paragraph, run, wordFile, wordText } from '../formats/testing/word-file.ts';

const CHINESE = '子曰學而時習之不亦說乎有朋自遠方來不亦樂乎人不知而不慍不亦君子乎';
const URDU = 'ہم صبح گھر سے نکلے. کیا تم بھی چلو گے?';
const MARKS = /[，。、；：？！「」『』《》]/g;

const COMMAND = ['--import', 'tsx', fileURLToPath(new URL('main.ts', import.meta.url))];
const scratch = mkdtempSync(join(tmpdir(), 'caesura-cli-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const caesura = (args, input = '') =>
  spawnSync(process.execPath, [...COMMAND, ...args], { input, encoding: 'utf8' });
const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const segmentAll = (texts, ...args) =>
  jsonLines(caesura(['--jsonl', ...args], texts.map((text) => JSON.stringify({ text })).join('\n')).stdout);

function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'in-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

it('prints standard input with marks added, and nothing else', () => {
  const source = `${CHINESE}\r\n\r\n${CHINESE}`;
  const { stdout, stderr, status } = caesura([], source);
  expect(stdout.match(MARKS).length).toBeGreaterThan(6);
  expect([stdout.replace(MARKS, ''), stderr, status]).toEqual([source, '', 0]);
});

it('lists Urdu findings, and applies them only on request', () => {
  const listed = caesura([], URDU);
  expect(listed.stdout).toBe(URDU);
  expect(listed.stderr).toMatch(/^standard input:1:19: latin-mark .*"\." -> "۔"/);
  expect(caesura(['--fix', '--format', 'sentences'], URDU).stdout).toBe(
    'ہم صبح گھر سے نکلے۔\nکیا تم بھی چلو گے؟\n',
  );
});

it('replaces old circles only on request', () => {
  const old = '子曰。學而時習之。不亦說乎。有朋自遠方來。不亦樂乎。';
  expect(segmentAll([old])[0].text.replace(/[「」]/g, '')).toBe(old);
  const [{ text }] = segmentAll([old], '--modernise');
  expect(text).toContain('，');
  expect(text.replace(MARKS, '')).toBe(old.replace(MARKS, ''));
});

it('answers each JSON line in order, a bad one with an error', () => {
  const lines = [
    `\uFEFF{"text": "${CHINESE}"}\r`,
    '{"text"',
    '',
    '{"text": 1}',
    '{"text": "hello"}',
    '{"text": ""}',
    `{"text": "${URDU}\u2028"}`,
  ];
  const { stdout, status } = caesura(['--jsonl'], `${lines.join('\n')}\n\n`);
  const results = jsonLines(stdout);
  expect(results.map(({ error, language }) => (error ? 'error' : language)).join(' ')).toBe(
    'lzh error error error error lzh ur',
  );
  expect(status).toBe(0);

  const [{ text, insertions }] = results;
  const rebuilt = insertions.reduceRight(
    (built, { offset, mark }) => built.slice(0, offset) + mark + built.slice(offset),
    CHINESE,
  );
  expect(rebuilt).toBe(text);
  expect(results[6].breaks.map(({ offset, origin }) => `${offset} ${origin}`)).toEqual([
    '19 source',
    '38 source',
  ]);
});

it('answers a JSON line before the next is sent', async () => {
  const child = spawn(process.execPath, [...COMMAND, '--jsonl']);
  child.stdin.write(`{"text": "${URDU}"}\n`);
  const [answer] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(JSON.parse(answer).language).toBe('ur');
  await once(child, 'exit');
});

it('gives a text the same marks in every format, and doubles none on a second run', () => {
  const [text] = fc.sample(paragraphs, 1);
  const results = segmentAll(Object.values(DRESSES).map(({ lines }) => lines(text, 17).join('\n')));
  const marksOf = ({ insertions }) =>
    insertions.map(({ mark, confidence }) => mark + confidence.toFixed(2)).join('');
  expect(results[0].insertions.length).toBeGreaterThan(5);
  for (const result of results) expect(marksOf(result)).toBe(marksOf(results[0]));
  for (const again of segmentAll(results.map((result) => result.text))) {
    expect(again.text).not.toMatch(/[，。、；：？！]\s*[，。、；：？！]/);
  }
});

it('writes a folder out file by file, going on past one that it refuses', () => {
  const folder = folderOf({
    'a.pdf': '%PDF-1.7',
    'b.txt': encode(CHINESE, 'big5'),
    'deep/c.docx': wordFile(paragraph(run(CHINESE))),
    'd.txt': CHINESE,
    '.hidden': '\0',
    'out/old.txt': CHINESE,
  });
  const out = join(folder, 'out');
  const { stderr, status } = caesura([folder, join(folder, 'missing'), '--out', out]);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/missing: there is no such/),
    expect.stringMatching(/a\.pdf: it is a PDF/),
  ]);
  expect(status).toBe(1);
  const marked = readFileSync(join(out, 'd.txt'), 'utf8');
  expect(marked).toMatch(MARKS);
  expect(readFileSync(join(out, 'b.txt'), 'utf8')).toBe(marked);
  expect(wordText(readFileSync(join(out, 'deep/c.docx')))).toBe(marked);
  expect(existsSync(join(out, 'out'))).toBe(false);
});

it('never overwrites an input, even through a link, or one result with another', () => {
  const folder = folderOf({ 'a.txt': CHINESE, 'one/b.txt': CHINESE, 'two/b.txt': '有朋自遠方來' });
  const link = join(scratch, 'link');
  symlinkSync(folder, link);
  const { stderr, status } = caesura([
    ...['a.txt', 'one/b.txt', 'two/b.txt'].map((name) => join(folder, name)),
    '--out',
    link,
  ]);
  expect(stderr).toMatch(/a\.txt, which is an input[^]*b\.txt, which is the result for/);
  expect([status, readFileSync(join(folder, 'a.txt'), 'utf8')]).toEqual([1, CHINESE]);
  expect(readFileSync(join(folder, 'b.txt'), 'utf8').replace(MARKS, '')).toBe(CHINESE);
});

it.each([
  [['--language', 'en'], /lzh, ur/],
  [['--jsonl', 'file'], /reads standard input/],
  [[], /neither Chinese nor Urdu/],
])('fails with a message on standard error: %j', (args, message) => {
  const { stdout, stderr, status } = caesura(args, 'Hello there.');
  expect([stdout, status]).toEqual(['', 1]);
  expect(stderr).toMatch(message);
});
