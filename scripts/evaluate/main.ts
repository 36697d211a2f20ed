import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { createEngine } from '../../src/engine/node/engine.ts';
import { LANGUAGES, type Language } from '../../src/text/language.ts';
import { CORPUS_FOLDER } from '../corpus-files.ts';
import { loadNativeKernels } from '../train/native/load.ts';
import { evaluateReferences } from './chinese/references.ts';
import { evaluateChinese } from './chinese/report.ts';
import { evaluateUrdu } from './urdu/report.ts';

const command = new Command('npm run evaluate --')
  .description('Scores the shipped weights, and fails if a score is under its floor.')
  .option('--corpus <folder>', 'the folder that holds lzh/ and ur/ (or set CAESURA_DATA)', CORPUS_FOLDER)
  .addOption(new Option('--language <code>', 'only this one').choices(LANGUAGES))
  .addOption(
    new Option('--split <name>', 'the held-out text to score; sample is dev with a third of its Chinese')
      .choices(['dev', 'test', 'sample'])
      .default('test'),
  )
  .option('--models <folder>', 'the folder that holds the Chinese model, as lzh/', 'public/models')
  .option('--quick', 'score the Chinese draft, and not the large network', false)
  .option('--headlines', 'only the scores that have floors', false)
  .option('--references', 'score what a witness, a glossary and learning do for Chinese, and no more', false)
  .option('--long-works <path>', 'the second corpus, for the works held out of it to learn from at length')
  .option('--native', 'fit with the trainer’s C kernels, in a third of the time', false)
  .option('--plots <folder>', 'write the Chinese calibration plot there')
  .parse();
const options = command.opts<{
  corpus: string;
  models: string;
  language?: Language;
  split: 'dev' | 'test' | 'sample';
  headlines: boolean;
  quick: boolean;
  references: boolean;
  native: boolean;
  longWorks?: string;
  plots?: string;
}>();
if (!existsSync(options.corpus))
  command.error(`There is no corpus at ${options.corpus}. Name one with --corpus.`);

const { language, quick, references } = options;
const fittingKernels = options.native ? loadNativeKernels() : undefined;
const engine = createEngine({ modelFolder: options.models, fittingKernels, quick });
const whole = { ...options, engine, split: options.split === 'test' ? 'test' : 'dev' } as const;
const isSampled = options.split === 'sample';
const missed = [
  ...(language === 'ur' || references ? [] : await evaluateChinese({ ...whole, isSampled })),
  ...(language === 'ur' || !references ? [] : await evaluateReferences(whole)),
  ...(language === 'lzh' || references ? [] : await evaluateUrdu(whole)),
];
if (missed.length > 0) command.error(`\n${missed.join('\n')}`);
