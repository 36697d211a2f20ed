import { InvalidArgumentError, Option } from 'commander';
import type { Job, Segmented } from '../engine/node/engine.ts';
import { FORMATS, OUTPUTS, type Format, type Marked, type Output } from '../formats/index.ts';
import type { MarkStyle } from '../text/insertion.ts';
import { LANGUAGES, type Language } from '../text/language.ts';

export interface Options extends MarkStyle {
  readonly language?: Language;
  readonly format?: Output;
  readonly out?: string;
  readonly jsonl?: boolean;
  readonly fix?: boolean;
  readonly modernise?: boolean;
  readonly from?: Format;
  readonly encoding?: string;
  readonly wrap?: boolean;
  readonly angleBrackets?: 'notes' | 'titles';
  readonly beta?: number;
  readonly classifier?: 'default' | 'paper';
  readonly models?: string;
}

function parseNumber(value: string): number {
  if (value.trim() === '' || !Number.isFinite(Number(value)))
    throw new InvalidArgumentError('It is not a number.');
  return Number(value);
}

function parseEncoding(value: string): string {
  try {
    return new TextDecoder(value).encoding;
  } catch {
    throw new InvalidArgumentError('No encoding has that name.');
  }
}

export const OPTIONS = [
  new Option('--language <code>', 'detected from the script unless given').choices(LANGUAGES),
  new Option(
    '--format <style>',
    'what to write: text unless given, or with --out the kind of file read',
  ).choices(OUTPUTS),
  new Option('--out <folder>', 'write a file for each input there, not to standard output'),
  new Option(
    '--jsonl',
    'read {"text": …} a line from standard input; write one JSON result a line',
  ).conflicts(['out', 'encoding']),
  new Option('--fix', 'apply Urdu findings, which are otherwise listed'),
  new Option('--modernise', 'replace the marks of Chinese that has only 。 with modern ones'),
  new Option('--marks <style>', 'modern punctuation, or a 句讀 circle at every break')
    .choices(['modern', 'judou'])
    .default('modern'),
  new Option('--quotes <style>', '「」『』 or “”‘’').choices(['corner', 'curly']).default('corner'),
  new Option('--from <format>', "the input's format, recognised from its content unless given").choices(
    FORMATS,
  ),
  new Option('--encoding <name>', "the input's encoding, guessed unless given").argParser(parseEncoding),
  new Option('--wrap', 'read on across the ends of full lines, whatever the guess'),
  new Option('--no-wrap', 'read each line as a paragraph, whatever the guess'),
  new Option('--angle-brackets <hold>', 'what 〈 〉 hold, guessed unless given').choices(['notes', 'titles']),
  new Option('--beta <number>', 'the reward for each Chinese clause: higher gives more breaks').argParser(
    parseNumber,
  ),
  new Option('--classifier <name>', "for Urdu; paper is the paper's network").choices(['default', 'paper']),
  new Option('--models <folder>', 'a folder of lzh/ and ur/ models to use for the shipped ones'),
];

/** Leaves out what was not given, so that it does not mask a default. */
function given<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

export function jobFor(source: string, format: Format | undefined, options: Options): Job {
  const { language, wrap, angleBrackets, beta, modernise, classifier } = options;
  return {
    source,
    language,
    reading: given({ format, hardWrap: wrap, angleBrackets }),
    settings: { lzh: given({ beta, modernise }), ur: given({ classifier }) },
  };
}

/** A writer's own punctuation is changed only on request. */
export function markedFor(result: Segmented, { marks, quotes, fix, modernise }: Options): Marked {
  const { language, segmentation } = result;
  const fixes = segmentation.findings.filter(({ kind }) =>
    language === 'ur' ? fix : modernise && kind === 'old-mark',
  );
  return { ...result, style: { marks, quotes }, fixes };
}
