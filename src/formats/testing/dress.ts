// One text, written out in each format.
import fc from 'fast-check';
import type { Format } from '../layout.ts';

/** A character of the main text, or a note's characters. */
type Item = string | readonly string[];
export type Paragraph = readonly Item[];

const COMMON = [...'山水木金玉草鳥獸魚東南西北三百里多其名有出流注于海之也乎曰'];
const RARE = ['𩔖', '葛\u{E0100}', '⿰木目', '\uE000', '□', '〇', '\uF900'];
const character = fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...COMMON) }, fc.constantFrom(...RARE));
const note = fc
  .array(character, { minLength: 2, maxLength: 30 })
  .map((characters) => ['音', '訓', ...characters]);
const clause = fc.array(character, { minLength: 25, maxLength: 40 });

/** Paragraphs of 75 characters or more, with a note or none after each third. */
export const paragraphs: fc.Arbitrary<Paragraph[]> = fc.array(
  fc
    .array(fc.tuple(clause, fc.array(note, { maxLength: 1 })), { minLength: 3, maxLength: 3 })
    .map((parts): Item[] => parts.flat(2)),
  { minLength: 1, maxLength: 3 },
);

export function expectedPassages(text: readonly Paragraph[]): string[] {
  return text.flatMap((items) => [
    items.filter((item) => typeof item === 'string').join(''),
    ...items.filter((item) => typeof item !== 'string').map((characters) => `note ${characters.join('')}`),
  ]);
}

function chunks<Each>(items: readonly Each[], size: number): Each[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Lines of `width` characters, whose notes are between `opening` and `closing`. */
function wrapped(items: Paragraph, width: number, opening: string, closing: string): string[][] {
  const cells = items.flatMap((item) =>
    typeof item === 'string'
      ? item
      : item.map(
          (each, index) => (index === 0 ? opening : '') + each + (index === item.length - 1 ? closing : ''),
        ),
  );
  return chunks(cells, width);
}

/** Columns in which a note takes half the room, and closes and reopens at each line end. */
function columns(items: Paragraph, width: number): string[] {
  const cells = items.flatMap((item): Item[] => (typeof item === 'string' ? [item] : chunks(item, 2)));
  const twoColumns = (small: string): string => {
    const characters = small.split('|').slice(0, -1);
    return `(${chunks(characters, Math.ceil(characters.length / 2))
      .map((half) => half.join(''))
      .join('/')})`;
  };
  return chunks(cells, width).map((line) =>
    line
      .map((cell) => (typeof cell === 'string' ? cell : `{${cell.join('|')}|}`))
      .join('')
      .replaceAll('}{', '')
      .replace(/\{(.*?)\}/g, (_, small: string) => twoColumns(small)),
  );
}

function cbeta(text: readonly Paragraph[], width: number, headEnd: (isFirst: boolean) => string): string[] {
  const dressed = (cell: string, at: number): string =>
    cell.replace('□', '[金*鬱]').replace('玉', '[王>玉]') + (at === 3 ? '[05]' : '');
  return text
    .flatMap((items) =>
      [...wrapped(items, width, '(', ')'), []].map(
        (line, index) => headEnd(index === 0) + line.map(dressed).join(''),
      ),
    )
    .map((line, index) => `T01n0001_p0001a${String(index + 1).padStart(2, '0')}${line}`);
}

const TEI_FORMS: Record<string, string> = {
  '□': '<g ref="#CB99999"/>',
  𩔖: '<g ref="#CB2">𩔖</g>',
  金: '&#x91D1;',
  玉: '<app><lem>玉</lem><rdg wit="#a">王之</rdg></app>',
  東: '<placeName>東</placeName>',
  魚: '<anchor n="1"/>魚<!-- 之 -->',
};

const MARKDOWN_FORMS: Record<string, string> = {
  金: '&#x91D1;',
  玉: '[玉](之.md "之")',
  東: '<span title="之">東</span>',
  魚: '魚<!-- 之 -->',
};
const WIKI_FORMS: Record<string, string> = {
  '□': '{{?|之}}',
  玉: '[[之|玉]]',
  東: '{{專|東}}',
  魚: '魚<ref>之</ref>',
  鳥: '-{鳥}-',
};

/** Lines in which each character that has a form is written in it. */
function inForms(lines: string[][], forms: Record<string, string>): string[] {
  return lines.map((line) => line.join('').replace(/./gu, (each) => forms[each] ?? each));
}

interface Dress {
  readonly format: Format;
  lines(text: readonly Paragraph[], width: number): string[];
}

export const DRESSES: Record<string, Dress> = {
  'a paragraph a line': {
    format: 'plain',
    lines: (text) => text.flatMap((items) => [wrapped(items, 1000, '〈', '〉')[0].join(''), '']),
  },
  'hard-wrapped text': {
    format: 'plain',
    lines: (text, width) =>
      text.flatMap((items) => [...wrapped(items, width, '〈', '〉').map((line) => line.join('')), '']),
  },
  Kanripo: {
    format: 'kanripo',
    lines: (text, width) => [
      '#+TITLE: 山水之記',
      ...text
        .flatMap((items) => [...columns(items, width), '　'])
        .flatMap((line, index) => [
          ...(index % 3 ? [] : [`<pb:KR1_001-${index}a>¶`]),
          `${line.replaceAll('□', '&KR9999;')}¶`,
        ]),
    ],
  },
  'CBETA with markers': {
    format: 'cbeta',
    lines: (text, width) => cbeta(text, width, (isFirst) => (isFirst ? 'P##' : '_##')),
  },
  'CBETA without markers': { format: 'cbeta', lines: (text, width) => cbeta(text, width, () => '║') },
  Markdown: {
    format: 'markdown',
    lines: (text, width) => [
      ...['---', 'title: 山水之記', '---'],
      ...text.flatMap((items) => [
        ...inForms(wrapped(items, width, '〈', '〉'), MARKDOWN_FORMS).map((line) => `> ${line}`),
        '',
      ]),
    ],
  },
  wikitext: {
    format: 'wikitext',
    lines: (text, width) => [
      '{{header|title=山水之記}}',
      ...text.flatMap((items) => [...inForms(wrapped(items, width, '{{*|', '}}'), WIKI_FORMS), '']),
    ],
  },
  XML: {
    format: 'xml',
    lines: (text, width) => [
      '<?xml version="1.0"?><book name="山水之記">',
      ...text.flatMap((items) => [
        '<juan>',
        ...inForms(wrapped(items, width, '〈', '〉'), { 金: '&#x91D1;', 東: '<地 名="之">東</地>' }),
        '</juan>',
      ]),
      '</book>',
    ],
  },
  TEI: {
    format: 'tei',
    lines: (text, width) => [
      '<?xml version="1.0"?><TEI><teiHeader><title>山水之記</title></teiHeader><text><body>',
      ...text.flatMap((items) => [
        '<p>',
        ...inForms(wrapped(items, width, '<note place="inline">', '</note>'), TEI_FORMS).map(
          (line, index) => `  <lb n="${index}"/>${line}`,
        ),
        '</p>',
      ]),
      '</body><back><div type="apparatus"><p>山水之記</p></div></back></text></TEI>',
    ],
  },
};
