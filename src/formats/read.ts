import type { Language } from '../text/language.ts';
import { isCbeta, readCbeta } from './cbeta.ts';
import { isKanripo, readKanripo } from './kanripo.ts';
import type { Format, Layout, ReadingOptions } from './layout.ts';
import { readPlain } from './plain.ts';
import { textOf } from './spacing.ts';
import { isTagged, readTagged } from './tagged.ts';
import { BODY, isXml, readTei } from './tei.ts';

const READERS: Record<Format, (source: string, language: Language, options: Layout['reading']) => Layout> = {
  plain: readPlain,
  kanripo: readKanripo,
  cbeta: readCbeta,
  tei: readTei,
  word: readPlain,
  tagged: readTagged,
};

/** Every format shows itself this early. */
const TELLING_LENGTH = 4000;
const SAMPLE_LENGTH = 10_000;

/** The format that a source's content suggests. Only opening a file can say `word`. */
export function detectFormat(source: string): Format {
  const start = source.slice(0, TELLING_LENGTH);
  if (isCbeta(start)) return 'cbeta';
  if (isTagged(start)) return 'tagged';
  if (isXml(start)) return 'tei';
  return isKanripo(start) ? 'kanripo' : 'plain';
}

/** Finds a source's passages and markup, in linear time. It accepts any text, half-edited markup included. */
export function readSource(source: string, language: Language, options: ReadingOptions = {}): Layout {
  const format = options.format ?? detectFormat(source);
  return READERS[format](source, language, { ...options, format });
}

/** Some of the readable text, from its start and its middle, from which to tell its language. */
export function sampleText(source: string, options: ReadingOptions = {}): string {
  const format = options.format ?? detectFormat(source);
  const start = format === 'tei' ? Math.max(0, source.search(BODY)) : 0;
  const middle = Math.max(start + SAMPLE_LENGTH, source.length >> 1);
  const sample = [start, middle].map((from) => source.slice(from, from + SAMPLE_LENGTH)).join('\n');
  if (format === 'tagged') return sample.replace(/<\w+>/g, '');
  const { passages } = readSource(sample, 'ur', { format });
  return passages.map(({ pieces }) => textOf(sample, pieces)).join('\n');
}
