import type { Language } from '../text/language.ts';
import type { Span } from '../text/span.ts';
import { LayoutBuilder, UNKNOWN_CHARACTER } from './layout-builder.ts';
import type { Layout } from './layout.ts';
import { bracketPairs, PARENTHESES } from './lines/brackets.ts';
import { withoutAids } from './lines/notes.ts';
import { addJuanHeadings, gatherPassages, settleLines } from './lines/paragraphs.ts';
import { LineScanner } from './lines/scanner.ts';
import { DESCRIBED_CHARACTER } from './cbeta.ts';

/** Small type in one of its two columns only. */
const HALF_EMPTY = /^\((?:[^\s()/<&¶]{1,4}\/|\/[^\s()/<&¶]{1,4})\)$/;
/** What a note of one character says. */
const BRIEF_NOTE = /^(?:[闕阙缺句叶音佚亡同平上去入韻韵反切也又右附]|闕文|原闕|原缺)$/;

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
    /^[ \t]{0,20}\*{1,9} /.source, // a heading
    /<[a-z]{1,8}:[^<>\r\n]{0,200}>/.source,
    DESCRIBED_CHARACTER,
    '[¶()/]',
  ].join('|'),
);
const JUAN = /^#\+PROPERTY: +JUAN +(\S.*)/;

export function isKanripo(start: string): boolean {
  return /mode: mandoku|^#\+(?:TITLE|PROPERTY):|<pb:[\w-]+>|[\p{sc=Han})。]¶|&KR\d+;|\(\p{sc=Han}+\/\p{sc=Han}*\)/mu.test(
    start,
  );
}

/** The Mandoku text of the Kanseki Repository: a line for each printed column. */
export function readKanripo(source: string, language: Language, options: Layout['reading']): Layout {
  const layout = new LayoutBuilder(source, language);
  const { notes, words } = smallTypeOf(source);
  let namesJuan = false;
  const lines = new LineScanner(layout, {
    tokens: TOKENS,
    notes,
    splitNotes: true,
    take(token, from, scanner) {
      const to = from + token.length;
      const wordEnd = words.get(from);
      if (wordEnd) return scanner.standIn(from, wordEnd, smallWord(source.slice(from, wordEnd)));
      if (token === '(' || token === ')') return;
      if (token === '/') return scanner.inNote ? scanner.edge(from, to) : undefined;
      if (token.startsWith('&') || token.startsWith('[')) return scanner.standIn(from, to, UNKNOWN_CHARACTER);
      if (token === '¶') {
        // After a page mark it ends no column; alone, it is an empty one.
        scanner.isPrinted ||= source[from - 1] !== '>';
        return scanner.edge(from, to);
      }
      const juan = JUAN.exec(token);
      if (juan) layout.landmark('juan', juan[1].trim(), from);
      namesJuan ||= juan !== null;
      if (token.startsWith('<pb:')) layout.landmark('page', token.slice(4, -1).replace(/.*_/, ''), from);
      if (token.trimStart().startsWith('*')) scanner.role = 'heading';
      scanner.markup(from, to);
    },
  }).scan();

  // Some files give a paragraph a line, with ¶ within it or not at all.
  const columns = lines.filter(
    ({ to, columnWidth }) => columnWidth <= 60 && source.slice(Math.max(0, to - 4), to).includes('¶'),
  );
  const isColumns = columns.length >= lines.length / 2 || undefined;
  const hardWrap = settleLines(lines, language, { hardWrap: options.hardWrap ?? isColumns, columns: true });
  gatherPassages(lines, layout);
  if (!namesJuan) addJuanHeadings(lines, layout);
  return layout.finish({ format: 'kanripo', hardWrap });
}
