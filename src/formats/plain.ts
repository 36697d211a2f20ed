import type { Language } from '../text/language.ts';
import type { Span } from '../text/span.ts';
import { LayoutBuilder } from './layout-builder.ts';
import type { Layout, ReadingOptions } from './layout.ts';
import { bracketPairs } from './lines/brackets.ts';
import { isLabel, isMereEntry } from './lines/headings.ts';
import type { Line } from './lines/line.ts';
import { addJuanHeadings, gatherPassages, settleLines } from './lines/paragraphs.ts';
import { LineScanner } from './lines/scanner.ts';

/** Brackets that can only hold a note. The small type of a Word file is shown in them. */
export const NOTE_BRACKETS = '｟｠';

const TOKENS = [
  /^\uFEFF?#{1,6} /, // a Markdown heading
  /^={2,6}(?=[^=\r\n]{1,80}={2,6}[ \t]*$)|={2,6}[ \t]*$/, // a wiki heading
  /^[•|] /, // a list item or a table cell
  /\[\^\w{1,8}\](?:: )?/, // a footnote's number
  /^[ \t]{0,80}[-—–]? ?\d{1,4} ?[-—–]?[ \t]{0,80}$/, // a page number
  /[〈〉\u2329\u232A（）()｟｠]/,
];
const ANGLES = /([〈\u2329])|([〉\u232A])/g;
const TITLES = /(《)|(》)|[\n\r]/g;
const ROUND = /([（(])|([）)])|\n\r?\n|\r\r/g;
const WHITE = /(｟)|(｠)/g;
const LIST_ITEM = /^\s*(?:[-*|]\s|[•◦▪●★☆٭]|\(?[\d۰-۹٠-٩]{1,2}[).۔:-]\s)/;

function inside({ from, to }: Span, source: string): string {
  return source.slice(from + 1, to - 1);
}

/** 〈 〉 pairs, but for those within 《 》, which name a part of that work. */
function anglePairs(source: string): Span[] {
  const pairs = bracketPairs(source, ANGLES);
  if (pairs.length === 0) return pairs;
  const titles = bracketPairs(source, TITLES);
  let next = 0;
  return pairs.filter(({ from }) => {
    while (next < titles.length && titles[next].to <= from) next++;
    return next === titles.length || titles[next].from > from;
  });
}

/** Titles in 〈 〉 are modern punctuation, so they come with other modern marks around them and none within. */
function guessAngleBrackets(source: string, pairs: readonly Span[]): 'notes' | 'titles' {
  const titles = pairs.filter((pair) => isLabel(inside(pair, source), 16));
  return /[，《「“]/.test(source) && titles.length > 0.8 * pairs.length ? 'titles' : 'notes';
}

/** A single character in parentheses is an editor's correction or number, and Latin a gloss: both stay in the text. */
function parentheticalNotes(source: string): Span[] {
  return bracketPairs(source, ROUND).filter((pair) => /\p{sc=Han}{2}/u.test(inside(pair, source)));
}

function markListItems(source: string, lines: readonly Line[], language: Language): void {
  for (const line of lines) {
    if (line.role || !LIST_ITEM.test(source.slice(line.from, line.from + 12))) continue;
    if (isMereEntry(line.text.replace(LIST_ITEM, ''), language)) line.role = 'heading';
  }
}

/** Pastes, OCR and Wikisource text. A Word file is shown as plain text with a little Markdown, and read here too. */
export function readPlain(source: string, language: Language, options: Layout['reading']): Layout {
  const layout = new LayoutBuilder(source, language);
  const angles = language === 'lzh' ? anglePairs(source) : [];
  let angleBrackets: ReadingOptions['angleBrackets'];
  if (angles.length > 0) angleBrackets = options.angleBrackets ?? guessAngleBrackets(source, angles);
  const notes =
    language === 'lzh'
      ? [
          angleBrackets === 'notes' ? angles : [],
          parentheticalNotes(source),
          bracketPairs(source, WHITE),
        ].flat()
      : [];

  const lines = new LineScanner(layout, {
    notes,
    tokens: new RegExp(TOKENS.map((token) => token.source).join('|')),
    take(token, from, scanner) {
      if (token.length === 1 && !/\d/.test(token)) return;
      if (/^\uFEFF?[#=]/.test(token)) {
        if (token.startsWith('=') && from > 0 && !scanner.role && !/[\n\r]/.test(source[from - 1])) return;
        scanner.role = 'heading';
      } else if (/^[[•|]/.test(token)) {
        if (token.endsWith(' ')) scanner.continues = false;
      } else {
        // In Urdu a number alone on a line may be the last word of a wrapped sentence.
        if (language === 'ur') return;
        layout.landmark('page', token.replace(/\D/g, ''), from);
      }
      scanner.markup(from, from + token.length);
    },
  }).scan();

  markListItems(source, lines, language);
  const hardWrap = settleLines(lines, language, { hardWrap: options.hardWrap });
  gatherPassages(lines, layout);
  addJuanHeadings(lines, layout);
  return layout.finish({ format: options.format, hardWrap, ...(angleBrackets && { angleBrackets }) });
}
