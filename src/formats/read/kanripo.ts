import { textOf, type Passage } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { UNKNOWN_CHARACTER, type LayoutBuilder } from './layout-builder.ts';
import type { Layout } from '../layout.ts';
import { markBlanks } from './lines/blanks.ts';
import { bracketPairs, PARENTHESES } from './lines/brackets.ts';
import { CONVENTIONS } from './lines/conventions.ts';
import { isLabel } from './lines/heading-words.ts';
import { markAsEntry } from './lines/line.ts';
import { withoutAids } from './lines/notes.ts';
import { layoutOfLines } from './lines/paragraphs.ts';
import { LineScanner } from './lines/scanner.ts';
import { DESCRIBED_CHARACTER } from './characters/codes.ts';
import { annotationsOf, withoutAnnotations } from './mandoku-annotations.ts';
import { usesSpacesAsBreaks } from './spacing.ts';

/** Small type in one of its two columns only. */
const HALF_EMPTY = /^\((?:[^\s()/<&¶]{1,4}\/|\/[^\s()/<&¶]{1,4})\)$/;
/** What a note of a character or two says, in the text or under a title. */
const BRIEF_NOTE =
  /^(?:[闕阙缺句叶音佚亡同平上去入韻韵反切也又右附]|闕文|原闕|原缺|[并幷並][序引]|[一二三四五六七八九十]{1,3}[首章韻韵]|其[一二三四五六七八九十])$/;

const smallWord = (token: string): string => token.replace(/[()/]/g, '');

/** Whether small type is a word of the main text, set small out of modesty: 臣, or the writer's own name. */
function isSmallWord(source: string, { from, to }: Span, lastNoteEnd = -Infinity): boolean {
  const token = source.slice(from, to);
  if (!HALF_EMPTY.test(token) || BRIEF_NOTE.test(smallWord(token))) return false;
  // The last character of a note may have run over into the next column.
  return (
    from - lastNoteEnd > 400 || source.slice(lastNoteEnd, from).replace(/^[#@].*|<[^<>]*>|[\s¶]/gm, '') !== ''
  );
}

/** The notes, and the end of each small word by its start. */
function smallTypeOf(source: string): { notes: Span[]; words: Map<number, number> } {
  const [notes, words] = [[] as Span[], new Map<number, number>()];
  for (const pair of withoutAids(source, bracketPairs(source, PARENTHESES))) {
    if (isSmallWord(source, pair, notes.at(-1)?.to)) words.set(pair.from, pair.to);
    else notes.push(pair);
  }
  return { notes, words };
}

const TOKENS = new RegExp(
  [
    /^\uFEFF?#.*/.source, // a comment or a property
    /^[ \t\u3000]{0,20}@[a-z]{2,10}\b.*/.source, // a running head, @fw, and its like
    /^[ \t]{0,20}:[A-Za-z][\w+-]{0,40}:.*/.source, // a line of a drawer
    /^[ \t]{0,20}(?:\*{1,9}|[-+]) /.source, // a heading or, if it is set in, an item of a list
    /<[a-z]{1,8}:[^<>\r\n]{0,200}>/.source,
    DESCRIBED_CHARACTER,
    /\t| (?=:)|\[(?=\[)/.source, // where an annotation may begin
    '[¶()/]',
  ].join('|'),
);
const LONGEST_ITEM = 24;
const JUAN = /^#\+PROPERTY: +JUAN +(\S.*)/;
const LOST_PAGE =
  /^#\s*(?:(\d{1,3}) )?(?:pages? (?:is |are )?(?:missing|lost)|missing pages?|原?[缺闕阙][頁页葉叶])/i;

function withBlanks(source: string, passage: Passage): Passage {
  const text = passage.role === 'prose' ? textOf(source, passage.pieces) : '';
  return text.includes('\u3000') && !usesSpacesAsBreaks(text) ? { ...passage, hasBlanks: true } : passage;
}

export function isKanripo(start: string): boolean {
  return /mode: mandoku|^#\+(?:TITLE|PROPERTY):|<pb:[\w-]+>|[\p{sc=Han})。]¶|&KR\d+;|\(\p{sc=Han}+\/\p{sc=Han}*\)/mu.test(
    start,
  );
}

/** The Mandoku text of the Kanseki Repository: a line for each printed column. */
export function readKanripo(layout: LayoutBuilder, options: Layout['reading']): Layout {
  const { source, script } = layout;
  const annotations = annotationsOf(source);
  const annotationEnds = new Map(annotations.map(({ from, to }) => [from, to]));
  const book = withoutAnnotations(source, annotations);
  const { notes, words } = smallTypeOf(book);
  const items = new Set<number>();
  const lines = new LineScanner(layout, {
    tokens: TOKENS,
    notes,
    splitNotes: true,
    take(token, from, scanner) {
      const to = from + token.length;
      const annotationEnd = annotationEnds.get(from);
      if (annotationEnd) return scanner.markup(from, annotationEnd);
      const wordEnd = words.get(from);
      if (wordEnd) return scanner.standIn(from, wordEnd, smallWord(source.slice(from, wordEnd)));
      if (/^[()[\t ]$/.test(token)) return;
      if (token === '/') return scanner.inNote ? scanner.edge(from, to) : undefined;
      if (token.startsWith('&') || token.startsWith('[')) return scanner.standIn(from, to, UNKNOWN_CHARACTER);
      if (token === '¶') {
        // After a page mark it ends no column; alone, it is an empty one.
        scanner.isPrinted ||= source[from - 1] !== '>';
        return scanner.edge(from, to);
      }
      const lost = LOST_PAGE.exec(token);
      if (lost) {
        [scanner.role, scanner.isEntry] = ['heading', true];
        return scanner.standIn(from, to, UNKNOWN_CHARACTER, { quantity: Number(lost[1]) || 1, unit: 'page' });
      }
      const juan = JUAN.exec(token);
      if (juan) layout.landmark('juan', juan[1].trim(), from);
      if (token.startsWith('<pb:')) layout.landmark('page', token.slice(4, -1).replace(/.*_/, ''), from);
      if (/^\s*\*{2}|^\*/.test(token)) scanner.role = 'heading';
      else if (/^\s*[-+*]/.test(token)) {
        items.add(from);
        scanner.continues = false;
      }
      scanner.markup(from, to);
    },
  }).scan();

  for (const line of lines) if (items.has(line.from) && isLabel(line.text, LONGEST_ITEM)) markAsEntry(line);

  // Some files give a paragraph a line, with ¶ within it or not at all.
  const columns = lines.filter(
    ({ from, to, columnWidth }) =>
      columnWidth <= 60 && book.slice(from, to).trimEnd().slice(-4).includes('¶'),
  );
  const isColumns = columns.length >= lines.length / 2 || undefined;
  const hardWrap = CONVENTIONS[script.conventions].settle(lines, {
    hardWrap: options.hardWrap ?? isColumns,
    columns: true,
  });
  markBlanks(source, lines);
  const read = layoutOfLines(lines, layout, { format: 'kanripo', hardWrap });
  return { ...read, passages: read.passages.map((passage) => withBlanks(source, passage)) };
}
