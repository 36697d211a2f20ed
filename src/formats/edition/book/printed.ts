// A book for the printer. A browser cannot say on which page a place falls, so it is given every page and line.
import { SCRIPTS } from '../../script.ts';
import { escapeXml } from '../../xml/entities.ts';
import { fontsOf } from '../html-style.ts';
import { THIN_SPACE, type Stretch } from '../stretches.ts';
import type { BookEdition } from './book.ts';
import { sizeOf, SOURCE_PAGE_SIZE, type Design } from './design.ts';
import { bookArticle, bookStyle } from './html.ts';
import { folioOf, layOut, PAPER, type Section } from './lay-out.ts';
import { RULE_DEPTH, type Column, type PrintedLine } from './paginate.ts';

export interface Printed {
  readonly html: string;
  readonly style: string;
}

const points = (twips: number): string => `${twips / 20}pt`;

function tagsOf({ note, underline, aside, target, cites }: Stretch): [string, string] {
  if (cites) return [`<a class="note-number" href="#${cites.id}">`, '</a>'];
  if (aside === 'deleted') return ['<del>', '</del>'];
  if (aside === 'page') return ['<span class="source-folio">', '</span>'];
  // A mention has no anchor of its own, so a link leads to its paragraph.
  if (target) return [`<a href="#${target.split('_', 2).join('_')}">`, '</a>'];
  const names = [note && 'small', underline && (underline === 'name' ? 'u' : 'cite')].filter(Boolean);
  return [
    names.map((name) => `<${name}>`).join(''),
    names.reduce<string>((tags, name) => `</${name}>${tags}`, ''),
  ];
}

function stretchesHtml(stretches: readonly Stretch[]): string {
  let html = '';
  let open: [string, string] = ['', ''];
  for (const [index, stretch] of stretches.entries()) {
    const isAtEdge = index === 0 || index === stretches.length - 1;
    if (stretch.aside === 'glyph' || (isAtEdge && stretch.text === THIN_SPACE)) continue;
    const tags = tagsOf(stretch);
    if (tags[0] !== open[0]) html += open[1] + tags[0];
    html += stretch.text === THIN_SPACE ? '<i></i>' : escapeXml(stretch.text);
    open = tags;
  }
  return html + open[1];
}

function lineHtml({ paragraph: { style, id }, stretches, isFirst, isFull, space }: PrintedLine): string {
  const classes = [style, isFirst && 'first', isFull && 'full', space > 0 && `after-${space}`].filter(
    Boolean,
  );
  const name = isFirst && id ? ` id="${id}"` : '';
  return `<p class="${classes.join(' ')}"${name}>${stretchesHtml(stretches)}</p>`;
}

function columnHtml(column: Column): string {
  const foot = column.filter(({ paragraph }) => paragraph.style === 'FootnoteText');
  const text = column.slice(0, column.length - foot.length);
  const notes = foot.length > 0 ? `<aside>${foot.map(lineHtml).join('')}</aside>` : '';
  return `<div>${text.map(lineHtml).join('')}${notes}</div>`;
}

function sectionHtml(book: BookEdition, { kind, head, firstPage, pages }: Section): string {
  const leaves = pages.map((columns, index) => {
    const opens = index === 0 ? ' opens' : '';
    const furniture = `<header>${escapeXml(head)}</header><footer>${folioOf(firstPage + index, book, PAPER)}</footer>`;
    return `<section class="leaf"><div class="type ${kind}${opens}">${columns.map(columnHtml).join('')}</div>${kind === 'title' ? '' : furniture}</section>`;
  });
  return leaves.join('\n');
}

function lineStyles(design: Design): string {
  const { em, pitch, lines, styles } = design;
  const alignments = { both: 'start', center: 'center', right: 'end', none: 'start' };
  const rules = Object.entries(styles).map(([name, style]) => {
    const { indent = 0, first = 0, end = 0, depth = 1, align = 'none', isBold, hasLeader } = style;
    const line = `.leaf .${name}`;
    return [
      `${line} { font-size: ${points(sizeOf(style, design))}; font-weight: ${isBold ? 600 : 400}; block-size: ${points(depth * pitch)}; line-height: ${points(depth * pitch)}; text-align: ${alignments[align]}; padding-inline: ${points(indent * em)} ${points(end * em)}; }`,
      first ? `${line}.first { padding-inline-start: ${points((indent + first) * em)}; }` : '',
      align === 'both' ? `${line}.full { text-align-last: justify; }` : '',
      hasLeader
        ? `${line} { display: flex; } ${line} a { display: flex; flex: 1; align-items: center; }`
        : '',
      hasLeader
        ? `${line} a::before { content: ''; flex: 1; margin-inline: 0.5em; border-block-end: 0.8pt dotted; }`
        : '',
    ].join('');
  });
  const spaces = Array.from(
    { length: lines },
    (_, count) => `.leaf .after-${count} { margin-block-start: ${points(count * pitch)}; }`,
  );
  return [...rules, ...spaces].join('\n');
}

function pagesStyle({ tag, typesetting }: BookEdition, design: Design): string {
  const { width, height, side, head, pitch, gutter, noteSize, numberSize, deletedSize, headSize } = design;
  const edge = points(head - 1.6 * pitch);
  // A leaf is a little shorter than the paper, since one that overran it by a rounding would add a blank page.
  return `
@page { size: ${points(width)} ${points(height)}; margin: 0; }
body { margin: 0; }
.leaf { position: relative; contain: strict; width: ${points(width)}; height: ${points(height - 20)}; direction: ltr; color: #000; font-family: ${fontsOf(tag)}; font-kerning: none; text-spacing-trim: space-all; text-autospace: no-autospace; }
.leaf + .leaf { break-before: page; }
.leaf > * { position: absolute; left: ${points(side)}; width: ${points(width - 2 * side)}; }
.leaf > :is(header, footer) { overflow: hidden; font-size: ${points(headSize)}; line-height: ${points(pitch)}; text-align: center; text-overflow: ellipsis; white-space: nowrap; }
.leaf > header { top: ${edge}; }
.leaf > footer { bottom: ${edge}; }
.leaf > .type { top: ${points(head)}; height: ${points(height - 2 * head)}; writing-mode: ${typesetting.direction === 'columns' ? 'vertical-rl' : 'horizontal-tb'}; }
.leaf > .index { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); column-gap: ${points(gutter)}; align-content: start; }
.leaf > .index.opens > :first-child { grid-column: span 2; margin-block-end: ${points(pitch)}; }
.leaf p { margin: 0; white-space: nowrap; }
.leaf a { color: inherit; text-decoration: none; }
.leaf i { margin-inline-start: 0.2em; }
.leaf small { font-size: ${points(noteSize)}; font-weight: 400; line-height: 1; }
.leaf :is(u, cite) { font-style: normal; text-decoration: underline 0.05em; text-decoration-skip-ink: none; text-underline-position: under left; }
.leaf cite { text-decoration-style: wavy; text-decoration-thickness: 0.04em; }
.leaf .note-number { font-size: ${points(numberSize)}; font-weight: 400; line-height: 0; vertical-align: 0.3em; }
.leaf del { font-size: ${points(deletedSize)}; font-weight: 400; line-height: 1; text-decoration: none; }
.leaf aside { position: absolute; inset-block-end: 0; inset-inline: 0; }
.leaf aside::before { content: ''; display: block; inline-size: 30%; margin-block-end: ${points((RULE_DEPTH * pitch) / 3)}; border-block-start: 0.5pt solid; }
.leaf .source-folio { color: #666; font-size: ${points(SOURCE_PAGE_SIZE)}; line-height: 1; }
${lineStyles(design)}`;
}

/** Markup and a style sheet that print as the book. Urdu cannot be measured by its letters, so the browser breaks its pages. */
export function printedBook(book: BookEdition): Printed {
  if (!SCRIPTS[book.language].isSetInSquares) return { html: bookArticle(book), style: bookStyle(book) };
  const { design, sections } = layOut(book, PAPER);
  const leaves = sections.map((section) => sectionHtml(book, section)).join('\n');
  return { html: `<article lang="${book.tag}">${leaves}</article>`, style: pagesStyle(book, design) };
}
