import { strToU8, Zip, ZipDeflate, zipSync, type ZipOptions } from 'fflate';
import type { Language } from '../../text/language.ts';
import { SCRIPTS } from '../script.ts';
import { byDirection, isLeftToRight, withoutDirection } from './direction.ts';
import { textElements } from './markup.ts';

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** The parts of a Word file, each by its root element. */
const ROOTS = {
  document: 'document',
  styles: 'styles',
  settings: 'settings',
  fontTable: 'fonts',
  header: 'hdr',
  footer: 'ftr',
  footnotes: 'footnotes',
  endnotes: 'endnotes',
  numbering: 'numbering',
};
type Kind = keyof typeof ROOTS;
/** A file may have several headers and footers, told apart by a number. */
type Part = Kind | `${'header' | 'footer'}${number}`;

const kindOf = (part: string): Kind => part.replace(/\d+$/, '') as Kind;

/** A part that comes in pieces may hold markup which only later versions of Word read. */
const LATER_NAMESPACES = ` xmlns:mc="${SCHEMAS}/markup-compatibility/2006" xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml" mc:Ignorable="w15"`;

/** Whole, or in pieces that are made as they are asked for. */
type Markup = string | Iterable<string>;

function* enclosed(start: string, pieces: Iterable<string>, end: string): Generator<string> {
  yield start;
  yield* pieces;
  yield end;
}

/** Packs each piece as it comes, since a long book's markup is some hundreds of megabytes. */
function zipInPieces(files: Record<string, Markup>, level: ZipOptions['level']): Uint8Array<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, markup] of Object.entries(files)) {
    const file = new ZipDeflate(path, { level });
    zip.add(file);
    file.push(strToU8(DECLARATION));
    for (const piece of typeof markup === 'string' ? [markup] : markup) file.push(strToU8(piece));
    file.push(new Uint8Array(), true);
  }
  zip.end();
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

const relationships = (parts: readonly string[], type: (part: string) => string, folder = ''): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${parts
    .map(
      (part) =>
        `<Relationship Id="${part}" Type="${RELATIONS}/${type(part)}" Target="${folder}${part}.xml"/>`,
    )
    .join('')}</Relationships>`;

/** A .docx of these parts, each given without its root element. A part's name is also the id of its relationship. */
export function newPackage(
  contents: Partial<Record<Part, Markup>>,
  level: ZipOptions['level'] = 0,
): Uint8Array<ArrayBuffer> {
  const parts = Object.keys(contents) as Part[];
  const types = parts.map(
    (part) =>
      `<Override PartName="/word/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${part === 'document' ? 'document.main' : kindOf(part)}+xml"/>`,
  );
  const others = parts.filter((part) => part !== 'document');
  const namespaces = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONS}"`;
  const files: Record<string, Markup> = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationships(['document'], () => 'officeDocument', 'word/'),
    ...(others.length > 0 && { 'word/_rels/document.xml.rels': relationships(others, kindOf) }),
  };
  for (const part of parts) {
    const [root, content = ''] = [ROOTS[kindOf(part)], contents[part]];
    files[`word/${part}.xml`] =
      typeof content === 'string'
        ? `<w:${root} ${namespaces}>${content}</w:${root}>`
        : enclosed(`<w:${root} ${namespaces}${LATER_NAMESPACES}>`, content, `</w:${root}>`);
  }
  if (Object.values(files).some((xml) => typeof xml !== 'string')) return zipInPieces(files, level);
  const packed = Object.entries(files).map(([path, xml]) => [path, strToU8(DECLARATION + xml)] as const);
  return zipSync(Object.fromEntries(packed), { level });
}

/** Urdu needs both directions: the paragraph's sets its alignment, and the run's puts its marks on the left. */
const PROPERTIES: Record<Language, { paragraph: string; run: string }> = {
  lzh: {
    paragraph: '',
    run: '<w:rPr><w:rFonts w:hint="eastAsia"/><w:sz w:val="28"/><w:lang w:eastAsia="zh-TW"/></w:rPr>',
  },
  ur: {
    paragraph: '<w:pPr><w:bidi/></w:pPr>',
    run: '<w:rPr><w:rFonts w:cs="Noto Nastaliq Urdu"/><w:szCs w:val="28"/><w:rtl/><w:lang w:bidi="ur-PK"/></w:rPr>',
  },
};

/** A paragraph of a new file or of a comment. */
export function newParagraph(text: string, language: Language): string {
  const { paragraph, run } = PROPERTIES[language];
  const isEnglish = SCRIPTS[language].isRightToLeft && isLeftToRight(text);
  const stretches = byDirection(text, run, 'w:');
  const runs = isEnglish ? [{ text, look: withoutDirection(run) }] : stretches;
  const content = runs.map((each) => `<w:r>${each.look}${textElements(each.text, 'w:')}</w:r>`);
  return `<w:p>${isEnglish ? '' : paragraph}${content.join('')}</w:p>`;
}

/** A .docx with a paragraph for each line of `text`. */
export function newDocument(text: string, language: Language): Uint8Array {
  const paragraphs = text.split('\n').map((line) => newParagraph(line, language));
  return newPackage({ document: `<w:body>${paragraphs.join('')}</w:body>` });
}
