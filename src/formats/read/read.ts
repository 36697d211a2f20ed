import type { Language } from '../../text/language.ts';
import { textOf } from '../../text/passage.ts';
import { readCbeta } from './cbeta.ts';
import { withCharacters } from './characters/resolve.ts';
import { readMarkdown } from './containers/markdown.ts';
import { ProseReader } from './containers/prose-reader.ts';
import { BODY, readTei } from './containers/tei.ts';
import { readWikitext } from './containers/wikitext.ts';
import { readXml } from './containers/xml.ts';
import { detectFormat } from './detect.ts';
import { readKanripo } from './kanripo.ts';
import { isXml, type Format, type Layout, type ReadingOptions } from '../layout.ts';
import { LayoutBuilder } from './layout-builder.ts';
import { readPlain } from './plain.ts';
import { readTagged } from './tagged.ts';
import { readWord } from '../word/notation.ts';
import { SCRIPTS } from '../script.ts';

type Reader = (layout: LayoutBuilder, options: Layout['reading']) => Layout;

/** In these formats a paragraph's lines run on, unless a person says otherwise. */
const withSoftLines =
  (parse: (reader: ProseReader) => void): Reader =>
  (layout, options) => {
    const reader = new ProseReader(layout);
    parse(reader);
    return reader.finish({ ...options, hardWrap: options.hardWrap ?? true });
  };

const READERS: Record<Format, Reader> = {
  plain: readPlain,
  kanripo: readKanripo,
  cbeta: readCbeta,
  tei: readTei,
  xml: withSoftLines(readXml),
  markdown: withSoftLines(readMarkdown),
  wikitext: withSoftLines(readWikitext),
  word: readWord,
  tagged: readTagged,
};

const SAMPLE_LENGTH = 10_000;

/** Finds a source's passages and markup, in linear time. It accepts any text, half-edited markup included. */
export function readSource(source: string, language: Language, options: ReadingOptions = {}): Layout {
  const format = options.format ?? detectFormat(source);
  const script = SCRIPTS[language];
  const layout = READERS[format](new LayoutBuilder(source, script), { ...options, format });
  return script.isSetInSquares ? withCharacters(source, layout, options) : layout;
}

/** All the readable text of a source whose language is not yet known. */
export function proseOf(source: string, options: ReadingOptions = {}): string {
  const format = options.format ?? detectFormat(source);
  if (format === 'tagged') return source.replace(/<\w+>/g, '');
  const { passages } = readSource(source, 'ur', { format });
  return passages.map(({ pieces }) => textOf(source, pieces)).join('\n');
}

/** Comments and encoded pictures, which can be longer than the text. */
const BULK = /<!--[^]*?(?:-->|$)|[A-Za-z\d+/]{60}[A-Za-z\d+/=]*/g;

/** Some of the readable text, from its start and its middle, from which to tell its language. */
export function sampleText(whole: string, options: ReadingOptions = {}): string {
  const format = options.format ?? detectFormat(whole);
  const hasBulk = isXml(format) || format === 'markdown' || format === 'wikitext';
  const source = hasBulk ? whole.replace(BULK, '') : whole;
  const start = isXml(format) ? Math.max(0, source.search(BODY)) : 0;
  const middle = Math.max(start + SAMPLE_LENGTH, source.length >> 1);
  const sample = [start, middle].map((from) => source.slice(from, from + SAMPLE_LENGTH)).join('\n');
  return proseOf(sample, { format });
}
