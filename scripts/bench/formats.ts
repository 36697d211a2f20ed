// Time and memory to open, read and write each format at two sizes. No model runs: marks come from a rule.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { exportFile, openFile, readSource } from '../../src/formats/index.ts';
import { DRESSES, paragraphs } from '../../src/formats/testing/dress.ts';
import { markByRule } from '../../src/formats/testing/stand-in.ts';
import { newDocument } from '../../src/formats/word/new-document.ts';

const SIZES = [100_000, 1_000_000];
const KINDS = [...Object.keys(DRESSES), 'one line', 'Word'];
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

const [kind, size] = process.argv.slice(2);
if (kind) {
  console.log(await measure(kind, Number(size)));
} else {
  console.log(`Each cell: ${SIZES.join(' / ')} characters\n`);
  console.log(
    '| Input | Open, ms | Read, ms | Write, ms | Peak memory, MB |\n| --- | --- | --- | --- | --- |',
  );
  for (const each of KINDS) {
    // A process for each, so that one's peak memory does not hide the next's.
    const [small, large] = SIZES.map((length) =>
      execFileSync(
        process.execPath,
        [...process.execArgv, fileURLToPath(import.meta.url), each, String(length)],
        { encoding: 'utf8' },
      )
        .trim()
        .split(' '),
    );
    console.log(`| ${each} | ${small.map((figure, index) => `${figure} / ${large[index]}`).join(' | ')} |`);
  }
}
