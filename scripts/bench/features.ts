// Each feature through the built command and the built library, at a usual size and at ten times that.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { inParagraphs, sampleText, sampleUrdu, withMarks } from './text.ts';

interface Feature {
  readonly text: (length: number) => string;
  readonly usualLength: number;
  /** As the library takes them. The command gets a text as a file. */
  readonly options?: (text: string) => Record<string, string | true>;
  /** A format of the edition. */
  readonly edition?: string;
}

const bare = (length: number): string => inParagraphs(sampleText(length, 1), 200);
const chinese = { text: bare, usualLength: 30_000 };
const urdu = { text: (length: number) => sampleUrdu(length, 1), usualLength: 100_000 };

const FEATURES: Record<string, Feature> = {
  Punctuate: chinese,
  Proofread: { ...chinese, text: (length) => withMarks(bare(length)), options: () => ({ proofread: true }) },
  Modernise: {
    ...chinese,
    text: (length) => withMarks(bare(length)).replaceAll('，', '。'),
    options: () => ({ modernise: true }),
  },
  'Edition in Word': { ...chinese, edition: 'docx' },
  'Another edition': { ...chinese, options: (text) => ({ like: withMarks(text) }) },
  Glossary: { ...chinese, options: () => ({ glossary: inParagraphs(sampleText(30_000, 2), 3) }) },
  'Learn from 6,000': {
    ...chinese,
    options: () => ({ learn: withMarks(inParagraphs(sampleText(6000, 2), 200)) }),
  },
  'Check Urdu': urdu,
  'Fix Urdu': { ...urdu, options: () => ({ fix: true }) },
};

const { only } = new Command('npm run bench:features --')
  .description('Times each feature through the command and the library, start included, with peak memory.')
  .option('--only <pattern>', 'the features whose names match', '')
  .parse()
  .opts<{ only: string }>();

const folder = mkdtempSync(join(tmpdir(), 'caesura-'));

function fileOf(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The process reports its own peak, threads included, on a descriptor that nothing else uses. */
const REPORT_MEMORY = fileOf(
  'memory.cjs',
  "process.on('exit', () => require('worker_threads').isMainThread && require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));",
);

function measure(...args: string[]): string {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORT_MEMORY, ...args], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with status ${status}.`);
  return `${((performance.now() - start) / 1000).toFixed(1)} s, ${Math.round(Number(output[3]) / 1000)} MB`;
}

function throughCommand({ options, edition }: Feature, text: string): string {
  const flags = Object.entries(options?.(text) ?? {}).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, fileOf(`${name}.txt`, value)],
  );
  const output = edition ? ['--clean', '--format', edition, '--out', join(folder, 'out')] : [];
  return measure('build/cli/caesura.js', fileOf('input.txt', text), ...flags, ...output);
}

function throughLibrary({ options, edition }: Feature, text: string): string {
  const values = [text, ...(edition ? [edition] : []), options?.(text) ?? {}];
  const library = JSON.stringify(pathToFileURL(resolve('build/cli/index.js')).href);
  const call = `await (await import(${library})).${edition ? 'typeset' : 'segment'}(...${JSON.stringify(values)});`;
  return measure(fileOf('call.mjs', call));
}

try {
  console.log(
    `| Feature | Command | Library | Command, ten times the text | Library |\n|${' --- |'.repeat(5)}`,
  );
  for (const [name, feature] of Object.entries(FEATURES).filter(([each]) => new RegExp(only).test(each))) {
    const cells = [1, 10].flatMap((times) => {
      const text = feature.text(times * feature.usualLength);
      return [throughCommand(feature, text), throughLibrary(feature, text)];
    });
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
