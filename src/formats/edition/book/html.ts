// A book as one web page. It has no pages of its own, so its contents are links and its index cites paragraphs.
import { escapeXml } from '../../xml/entities.ts';
import { pageStyle, runningHeadRule, TEXT_STYLE } from '../html-style.ts';
import { articleHtml, blockHtml, wholePage } from '../html.ts';
import { entryText, type NameIndex } from '../index/gather.ts';
import { blockId, indexId, runningHead, type BookEdition } from './book.ts';
import { citationsOf } from './citations.ts';
import { designOf } from './design.ts';
import type { Typesetting } from '../typesetting.ts';
import { linesAsSet, notesIn } from '../apparatus/signs.ts';
import { fullNameOf, type Part } from './parts.ts';
import { creditsOf, WORDING } from './wording.ts';

const BOOK_STYLE = `
.typeset > * + * { margin-block-start: 3em; break-before: page; }
.typeset a { color: inherit; }
.typeset .title-page { padding-block: 6em; text-align: center; page: title; }
.typeset .title-page .book-title { margin-block-end: 1em; font-size: 2.6em; font-weight: 600; }
.typeset nav { page: contents; }
.typeset nav a { text-decoration: none; }
.typeset nav .level-2 { padding-inline-start: 1em; }
.typeset nav .level-3 { padding-inline-start: 2em; }
.typeset .index p { padding-inline-start: 1em; font-size: 0.85em; line-height: 1.7; text-indent: -1em; }
.typeset .index a { text-underline-position: under left; }
.typeset .numbered { counter-reset: block; padding-inline-start: 1.6em; }
.typeset .numbered > [id] { counter-increment: block; }
.typeset .numbered > [id]::before { content: counter(block); position: absolute; inset-inline-start: 0; color: #767676; font: 0.6rem / 3.4 sans-serif; text-indent: 0; }
.typeset [role='doc-noteref'] { font-size: 0.6em; font-weight: normal; line-height: 1; text-decoration: none; vertical-align: 0.4em; white-space: nowrap; }
.typeset del { font-size: 0.72em; text-decoration: none; }
.typeset small del { font-size: inherit; }
.typeset .editor-notes p { padding-inline-start: 4em; font-size: 0.85em; text-indent: -3em; }
.typeset .editor-notes a { text-decoration: none; }
.typeset :is([role='doc-noteref'], .editor-notes p):target { background: color-mix(in srgb, currentColor 12%, transparent); }
@media print {
  .typeset > * + * { margin-block-start: 0; }
  .typeset a { text-decoration: none; }
  .typeset nav a::after { content: leader('.') target-counter(attr(href), page); }
}
@page title { @top-center { content: none; } @bottom-center { content: none; } }
`;

const link = (target: string, text: string): string => `<a href="#${target}">${escapeXml(text)}</a>`;

function titlePageHtml({ title, titlePage, tag }: BookEdition): string {
  if (!titlePage) return '';
  const credits = creditsOf(tag, titlePage).map((line) => `<p>${escapeXml(line)}</p>`);
  return `<header class="title-page"><p class="book-title">${escapeXml(title)}</p>${credits.join('')}</header>`;
}

function contentsHtml({ contents, tag }: BookEdition): string {
  const lines = contents.map(
    ({ text, level, target }) => `<p class="level-${level}">${link(target, text)}</p>`,
  );
  return lines.length > 0 ? `<nav><h1>${WORDING[tag].contents}</h1>\n${lines.join('\n')}</nav>` : '';
}

/** A web page has no foot, so its notes always follow their juan. */
function notesHtml(part: Part, heading: string, typesetting: Typesetting): string {
  const notes = notesIn(part).map((note) => {
    const text = linesAsSet(note, typesetting).map(escapeXml).join('<br>');
    return `<p id="${note.id}"><a role="doc-backlink" href="#${note.id}_place">${note.label}</a>${text}</p>\n`;
  });
  return notes.length > 0
    ? `<section class="editor-notes" role="doc-endnotes"><h2>${heading}</h2>\n${notes.join('')}</section>`
    : '';
}

function partHtml({ parts, indexes, typesetting, tag }: BookEdition, part: number): string {
  const blocks = parts[part].blocks.map((each, block) =>
    blockHtml(each, typesetting, blockId({ part, block })),
  );
  const numbered = indexes.length > 0 ? ' class="numbered"' : '';
  return `<section id="part_${part + 1}"${numbered}>\n${blocks.join('\n')}\n${notesHtml(parts[part], WORDING[tag].notes, typesetting)}</section>`;
}

function indexHtml(book: BookEdition, index: NameIndex): string {
  const groups = index.groups.flatMap(({ heading, entries }) => [
    `<h3>${heading}</h3>`,
    ...entries.map((entry) => {
      const places = citationsOf(book, entry).map(({ part, blocks }) => {
        const links = blocks.map((at) => link(blockId(at), String(at.block + 1)));
        return `\u3000${escapeXml(part)} ${links.join(', ')}`;
      });
      return `<p>${escapeXml(entryText(entry, WORDING[book.tag]))}${places.join('')}</p>`;
    }),
  ]);
  return `<section class="index" id="${indexId(index)}"><h1>${index.title}</h1>\n${groups.join('\n')}</section>`;
}

export function bookArticle(book: BookEdition): string {
  const parts = book.parts.map((_, part) => partHtml(book, part));
  const sections = [
    titlePageHtml(book),
    ...parts.toSpliced(book.frontParts, 0, contentsHtml(book)),
    ...book.indexes.map((index) => indexHtml(book, index)),
  ];
  return articleHtml(book, book.typesetting, sections.filter(Boolean).join('\n'));
}

/** Each part prints on pages of its own name, which carry its running head. */
export function bookStyle(book: BookEdition): string {
  const { width, height, side, head, em } = designOf(book.typesetting);
  const named = [
    ...book.parts.map((each, part) => [`part_${part + 1}`, fullNameOf(each)]),
    ...book.indexes.map((index) => [indexId(index), index.title]),
    ['contents', WORDING[book.tag].contents],
  ];
  const heads = named.map(
    ([id, name]) => `#${id} { page: ${id}; } @page ${id} { ${runningHeadRule(runningHead(book, name))} }`,
  );
  return `${TEXT_STYLE}${pageStyle(book, book.typesetting)}${BOOK_STYLE}
@page { size: ${width / 20}pt ${height / 20}pt; margin: ${head / 20}pt ${side / 20}pt; }
@media print { .typeset { font-size: ${em / 20}pt; } }
${heads.join('\n')}`;
}

export const bookHtml = (book: BookEdition): string => wholePage(book, bookStyle(book), bookArticle(book));
