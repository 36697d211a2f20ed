import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DRESSES, paragraphs } from '../formats/testing/dress.ts';
import { encode } from '../formats/testing/encode.ts';
import { paragraph, run, wordFile, wordText } from '../formats/testing/word-file.ts';
import {
  caesura,
  CHINESE,
  COMMAND,
  folderOf,
  jsonLines,
  MARKS,
  scratch,
  segmentAll,
  URDU,
} from './command.test-support.ts';

it('prints standard input with marks added, and nothing else', () => {
  const source = `${CHINESE}\r\n\r\n${CHINESE}`;
  const { stdout, stderr, status } = caesura([], source);
  expect(stdout.match(MARKS).length).toBeGreaterThan(6);
  expect([stdout.replace(MARKS, ''), stderr, status]).toEqual([source, '', 0]);
});

it('writes the edition with --clean, set as the options say', () => {
  const source = `<TEI><text><body><pb n="7"/><p>${CHINESE}<note>學之言效</note></p></body></text></TEI>`;
  const [folder, out] = [folderOf({ 'a.xml': source }), join(scratch, 'edition')];
  caesura([folder, '--clean', '--out', out]);
  expect(readFileSync(join(out, 'a.txt'), 'utf8').replace(MARKS, '')).toBe(`${CHINESE}（學之言效）\n`);
  const { stdout } = caesura(['--format', 'html', '--pages', '--notes', 'brackets', '--no-names'], source);
  expect(stdout).toMatch(/data-page="7".*<span class="note">（/);
  expect(caesura(['--clean', '--format', 'docx-tracked'], source).stderr).toContain('no changes to track');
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

it('copies a record’s id, exactly, to its result or its error', () => {
  const ids = ['"juan-1"', '0', 'null', '1234567890123456789012', '{"page":[1.50,2]}'];
  const input = ids.flatMap((id) => [`{"id":${id},"text":"${URDU}"}`, `{"id":${id}}`]).join('\n');
  const lines = caesura(['--jsonl'], `${input}\n{"text":""}`).stdout.trimEnd().split('\n');
  expect(lines.map((line) => /^(.*?)"(?:language|error)"/.exec(line)[1])).toEqual([
    ...ids.flatMap((id) => [`{"id":${id},`, `{"id":${id},`]),
    '{',
  ]);
});

it('proofreads Chinese without changing it', () => {
  const text = '子曰：學而時習之，不，亦說乎？有朋自遠方來，不亦樂乎？';
  const { stdout, stderr, status } = caesura(['--proofread'], text);
  expect([stdout, status]).toEqual([text, 0]);
  expect(stderr).toMatch(/^standard input:1:11: spurious-break/m);
});

it('says which language of a mixed file was passed over', () => {
  const { stderr, status } = caesura(['--language', 'lzh'], `${CHINESE}\r\r${URDU}`);
  expect([stderr, status]).toEqual([
    expect.stringContaining('1 Urdu paragraph was not checked, from line 3'),
    0,
  ]);
});

it('scores the model against punctuated files, each and together', () => {
  const chinese = '子曰：「學而時習之，不亦說乎？有朋自遠方來，不亦樂乎？」';
  const folder = folderOf({
    'a.txt': chinese,
    'b.xml': `<TEI><text><body><p>${chinese.replace('時', '<lb/>時')}</p></body></text></TEI>`,
    'bare.txt': CHINESE,
    'urdu.txt': 'وہ کل بازار گیا تھا۔ اس نے وہاں سے کتاب خریدی۔ پھر وہ گھر آ گیا۔',
  });
  const { stdout, stderr, status } = caesura(['evaluate', folder, '--format', 'json']);
  const [plain, tei, urdu, total] = jsonLines(stdout);
  expect(plain).toMatchObject({
    breaks: { expected: 4 },
    marks: { expected: 4 },
    quotations: { expected: 1 },
  });
  expect(plain.breaks.f1).toBeGreaterThan(70);
  expect({ ...tei, file: '' }).toEqual({ ...plain, file: '' });
  expect(urdu).toMatchObject({ language: 'ur', breaks: { expected: 2 } });
  expect(urdu.breaks.right).toBeGreaterThan(0);
  expect(total).toMatchObject({ files: 2, language: 'lzh', breaks: { expected: 8, f1: plain.breaks.f1 } });
  expect([stderr, status]).toEqual([expect.stringMatching(/bare\.txt: it has no marks/), 1]);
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

it('--quick gives the draft’s result, as a model of that one network does, and the default another', () => {
  const { draft } = JSON.parse(readFileSync('public/models/lzh/manifest.json', 'utf8'));
  const files = Object.values(draft.files).map(({ path }) => [
    `lzh/${path}`,
    readFileSync(`public/models/lzh/${path}`),
  ]);
  const own = folderOf({ 'lzh/manifest.json': JSON.stringify(draft), ...Object.fromEntries(files) });
  const [quick] = segmentAll([CHINESE], '--quick');
  expect(quick.breaks).not.toEqual([]);
  expect(segmentAll([CHINESE], '--models', own)).toEqual([quick]);
  expect(segmentAll([CHINESE])).not.toEqual([quick]);
});
