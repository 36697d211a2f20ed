// Time and memory to open, read and write each format at two sizes, and time to write and print the edition.
// No model runs: marks come from a rule. With `edition`, only the edition is measured, and with `book` only a book's.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import fc from 'fast-check';
import { EDITION_FORMATS } from '../../src/formats/edition/typesetting.ts';
import { chineseNumber } from '../../src/formats/numerals.ts';
import {
  exportBook,
  exportFile,
  openFile,
  partOf,
  readSource,
  writeText,
  type Marked,
} from '../../src/formats/index.ts';
import { DRESSES, paragraphs } from '../../src/formats/testing/dress.ts';
import { markByRule } from '../../src/formats/testing/stand-in.ts';
import { newDocument } from '../../src/formats/word/new-document.ts';
import type { Decision } from '../../src/text/decision.ts';
import { findChromium } from '../chromium.ts';

const SIZES = [100_000, 1_000_000];
const KINDS = [...Object.keys(DRESSES), 'one line', 'Word'];
const EDITION_KINDS = ['a paragraph a line', 'one line', 'Kanripo'];
const PRINTED_SIZES = [25_000, 100_000];
const REPEATS = 3;

/** A file whose source, markup included, has about `size` characters. */
function fileOf(kind: string, size: number): Uint8Array {
  const { lines } = DRESSES[kind] ?? DRESSES['a paragraph a line'];
  const sample = fc.sample(paragraphs, { seed: 1, numRuns: 10 }).flat();
  const copies = size / lines(sample, 21).join('\n').length;
  const text = Array.from({ length: copies * sample.length }, (_, index) => sample[index % sample.length]);
  // CBETA numbers its lines within a page.
  const source = lines(text, 21)
    .join(kind === 'one line' ? '' : '\n')
    .replace(/(?<=p0001a\d\d)\d+/g, '');
  return kind === 'Word' ? newDocument(source, 'lzh') : Buffer.from(source);
}

async function best(work: () => unknown): Promise<number> {
  let least = Infinity;
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return Math.round(least);
}

async function measure(kind: string, size: number): Promise<string> {
  const bytes = fileOf(kind, size);
  const { source, reading, file } = await openFile('book', bytes);
  const marked = markByRule(source, reading);
  const times = [
    await best(() => openFile('book', bytes)),
    await best(() => readSource(source, 'lzh', reading)),
    await best(() => exportFile(kind === 'Word' ? 'docx-tracked' : 'text', marked, file)),
  ];
  return [...times, Math.round(process.resourceUsage().maxRSS / 1024)].join(' ');
}

/** The edition of a generated book, with a name in every twenty characters or so. */
async function bookOf(kind: string, size: number): Promise<Marked> {
  const { source, reading } = await openFile('book', fileOf(kind, size));
  const marked = markByRule(source, reading);
  const names = Array.from(source.matchAll(/[東南][\u4E00-\u9FFF]/g), ({ index }) => ({
    from: index,
    to: index + 2,
    kind: 'place' as const,
    confidence: 1,
  }));
  return { ...marked, isClean: true, segmentation: { ...marked.segmentation, names } };
}

async function processorMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

/** The processor time of all Chromium's processes to lay a page out and print it. The app prints the same markup. */
async function printingMs(html: string): Promise<number> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const [session, page] = [await browser.newBrowserCDPSession(), await browser.newPage()];
    const spent = async (): Promise<number> =>
      (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
        (sum, { cpuTime }) => sum + cpuTime,
        0,
      );
    await page.emulateMedia({ media: 'print' });
    const before = await spent();
    await page.setContent(html, { timeout: 0 });
    await page.pdf({ format: 'A4' });
    return Math.round(1000 * ((await spent()) - before));
  } finally {
    await browser.close();
  }
}

async function reportWitness(): Promise<void> {
  console.log(`\nProcessor ms for ${SIZES.join(' / ')} characters; to print, ${PRINTED_SIZES.join(' / ')}\n`);
  console.log(`| Edition of | ${EDITION_FORMATS.join(' | ')} | print |\n|${' --- |'.repeat(6)}`);
  for (const each of EDITION_KINDS) {
    const cells: number[][] = [...EDITION_FORMATS.map(() => []), []];
    for (const length of SIZES) {
      const book = await bookOf(each, length);
      for (const [index, format] of EDITION_FORMATS.entries())
        cells[index].push(await processorMs(() => exportFile(format, book, { name: 'book' })));
    }
    for (const length of PRINTED_SIZES)
      cells[EDITION_FORMATS.length].push(await printingMs(writeText('html', await bookOf(each, length))));
    console.log(`| ${each} | ${cells.map((cell) => cell.join(' / ')).join(' | ')} |`);
  }
}

const BOOK_JUAN = [10, 100];
const JUAN_LENGTH = 10_000;
const NOTES_IN_JUAN = 50;

/** A book of generated juan, with a name in every ten characters and thousands of different ones, as a history has. */
async function measureBook(juan: number): Promise<string> {
  const first = 0x4e00;
  const words = (seed: number): string =>
    String.fromCharCode(first + (seed % 400), first + ((seed * 7) % 61)) +
    `山水之東南有木${'也之'[seed % 2]}`;
  const marked = Array.from({ length: juan }, (_, number): Marked => {
    const clauses = Array.from({ length: JUAN_LENGTH / 10 }, (_, index) =>
      words((number * 997 + index * index) % 20_000),
    );
    const body = clauses.map((clause, index) => (index % 25 === 24 ? `${clause}\n` : clause)).join('');
    const each = markByRule(`山水志卷${chineseNumber(number + 1)}\n${body}`, {
      format: 'plain',
      hardWrap: false,
    });
    const names = Array.from(each.source.matchAll(/..(?=山水之)/g), ({ index }) => ({
      from: index,
      to: index + 2,
      kind: 'person' as const,
      confidence: 1,
    }));
    const decisions = names
      .filter((_, index) => index % (JUAN_LENGTH / 10 / NOTES_IN_JUAN) === 0)
      .flatMap(({ from, to }): Decision[] => [
        { type: 'emendation', from, to, was: '某人' },
        { type: 'note', from, to, id: String(from), text: '二字原作「某人」，據四庫本改。' },
      ]);
    return { ...each, decisions, segmentation: { ...each.segmentation, names } };
  });
  const start = performance.now();
  let size = 0;
  const spent = await processorMs(async () => {
    const parts = marked.map((each, number) => partOf(each, `卷${chineseNumber(number + 1)}`));
    size = (await exportBook('docx', { title: '山水志' }, parts, { index: 'strokes', trim: 'large-32k' }))
      .bytes.length;
  });
  const figures = [performance.now() - start, spent, process.resourceUsage().maxRSS / 1024, size / 1024];
  return `| ${juan} | ${juan * JUAN_LENGTH} | ${figures.map(Math.round).join(' | ')} |`;
}

/** A process for each measurement, so that one's peak memory does not hide the next's. */
const inOwnProcess = (...words: string[]): string =>
  execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), ...words], {
    encoding: 'utf8',
  }).trim();

function reportBook(): void {
  console.log(`\nA book's Word file, with contents, index and notes\n`);
  console.log(
    `| Juan | Characters | ms | Processor ms | Peak memory, MB | File, KB |\n|${' --- |'.repeat(6)}`,
  );
  for (const juan of BOOK_JUAN) console.log(inOwnProcess('book', String(juan)));
}

const [kind, size] = process.argv.slice(2);
if (kind === 'edition') {
  await reportWitness();
} else if (kind === 'book') {
  if (size) console.log(await measureBook(Number(size)));
  else reportBook();
} else if (kind) {
  console.log(await measure(kind, Number(size)));
} else {
  console.log(`Each cell: ${SIZES.join(' / ')} characters\n`);
  console.log(
    '| Input | Open, ms | Read, ms | Write, ms | Peak memory, MB |\n| --- | --- | --- | --- | --- |',
  );
  for (const each of KINDS) {
    const [small, large] = SIZES.map((length) => inOwnProcess(each, String(length)).split(' '));
    console.log(`| ${each} | ${small.map((figure, index) => `${figure} / ${large[index]}`).join(' | ')} |`);
  }
  await reportWitness();
  reportBook();
}
