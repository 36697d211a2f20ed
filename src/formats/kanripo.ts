import type { Language } from '../text/language.ts';
import { LayoutBuilder, UNKNOWN_CHARACTER } from './layout-builder.ts';
import type { Layout } from './layout.ts';
import { bracketPairs, PARENTHESES } from './lines/brackets.ts';
import { addJuanHeadings, gatherPassages, settleLines } from './lines/paragraphs.ts';
import { LineScanner } from './lines/scanner.ts';
import { DESCRIBED_CHARACTER } from './cbeta.ts';

const TOKENS = new RegExp(
  `^\\uFEFF?#.*|^[ \\t]{0,20}\\*{1,9} |<[a-z]{1,8}:[^<>\\r\\n]{0,200}>|${DESCRIBED_CHARACTER}|[¶()/]`,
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
  let namesJuan = false;
  const lines = new LineScanner(layout, {
    tokens: TOKENS,
    notes: bracketPairs(source, PARENTHESES),
    splitNotes: true,
    take(token, from, scanner) {
      const to = from + token.length;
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
