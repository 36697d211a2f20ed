// Each feature through the built page, command and library, at a usual size and at ten times that.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { Command, Option } from 'commander';
import { findChromium } from '../chromium.ts';
import { FEATURES, USUAL_LENGTH } from './feature-list.ts';
import { type Cost, throughCommand, throughLibrary, throughPage, type Trial } from './feature-runs.ts';
import { inParagraphs, sampleText, sampleUrdu } from './text.ts';

const INTERFACES = ['page', 'command', 'library'] as const;
type Interface = (typeof INTERFACES)[number];

const options = new Command('npm run bench:features --')
  .description('Times each feature through each interface, with peak memory.')
  .option('--only <pattern>', 'the features whose names match', '')
  .addOption(new Option('--through <interfaces...>').choices(INTERFACES).default(INTERFACES))
  .option('--times <factors...>', 'the sizes, as multiples of the usual one', ['1', '10'])
  .option('--lzh <file>', 'unpunctuated Chinese, a paragraph a line, in place of made-up text')
  .option('--ur <file>', 'Urdu prose, likewise')
  .option('--quick', 'read Chinese with the draft network alone', false)
  .option('--against <folder>', 'another built checkout, to time in turns with this one')
  .parse()
  .opts<{
    only: string;
    through: Interface[];
    times: string[];
    lzh?: string;
    ur?: string;
    against?: string;
    quick: boolean;
  }>();

function textOf(language: 'lzh' | 'ur', length: number): string {
  const file = options[language];
  if (file) return readFileSync(file, 'utf8').slice(0, length).toWellFormed();
  return language === 'ur' ? sampleUrdu(length, 1) : inParagraphs(sampleText(length, 1), 200);
}

const written = (cost?: Cost): string =>
  cost ? `${cost.seconds.toFixed(1)} s, ${Math.round(cost.peakMemoryMb)} MB` : '';

async function run(through: Interface, trial: Trial): Promise<Cost | undefined> {
  if (through !== 'page') return (through === 'command' ? throughCommand : throughLibrary)(trial);
  // A browser for each, so that one's peak memory does not hide the next's.
  const browser = await chromium.launch({ executablePath: findChromium() });
  return throughPage(browser, trial).finally(() => browser.close());
}

async function cellFor(through: Interface, trial: Omit<Trial, 'checkout'>): Promise<string> {
  const own = written(await run(through, { ...trial, checkout: '.' }));
  if (!own || options.against === undefined) return own;
  // The other checkout is run as it comes, and may lack the feature.
  const other = await run(through, { ...trial, quick: false, checkout: options.against }).catch(
    () => undefined,
  );
  return other ? `${own} (against ${written(other)})` : own;
}

const heads = options.through.flatMap((through) => options.times.map((times) => `${through}, ×${times}`));
console.log(`| Feature | ${heads.join(' | ')} |\n|${' --- |'.repeat(heads.length + 1)}`);
for (const [name, feature] of Object.entries(FEATURES)) {
  if (!new RegExp(options.only).test(name)) continue;
  const cells: string[] = [];
  for (const through of options.through) {
    for (const times of options.times) {
      const plain = textOf(feature.language, Number(times) * USUAL_LENGTH[feature.language]);
      cells.push(
        await cellFor(through, { feature, quick: options.quick, text: feature.dress?.(plain) ?? plain }),
      );
    }
  }
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}
