import { TAG } from '../../text/strays.ts';
import type { LayoutBuilder } from './layout-builder.ts';
import type { Layout } from '../layout.ts';
import { CONVENTIONS } from './lines/conventions.ts';
import { markAsEntry } from './lines/line.ts';
import { findNotes, NOTE_BRACKET } from './lines/notes.ts';
import { layoutOfLines } from './lines/paragraphs.ts';
import { LineScanner } from './lines/scanner.ts';

const PAGE_LABEL = /[\d０-９]{1,4}|[〇一二三四五六七八九十百]{1,6}/;
const PAGE_NUMBER = [
  String.raw`[-—–－·・\[［(（]? ?[\d０-９]{1,4} ?(?:/ ?\d{1,4})?[-—–－·・\]］)）]?`,
  `第 ?(?:${PAGE_LABEL.source}) ?[頁页](?:[，, /]{0,3}共 ?\\d{1,4} ?[頁页])?`,
  String.raw`(?:[Pp]age|[Pp]\.|[頁页]) ?\d{1,4}(?: of \d{1,4})?`,
].join('|');

const TOKENS = new RegExp(
  [
    /^\uFEFF?#{1,6} /.source, // a Markdown heading
    /^={2,6}(?=[^=\r\n]{1,80}={2,6}[ \t]*$)|={2,6}[ \t]*$/.source, // a wiki heading
    /^[•|] /.source, // a list item or a table cell
    /\[\^\w{1,8}\](?:: )?/.source, // a footnote's number
    String.raw`(?:^|(?<=\f))[ \t\u3000]{0,80}(?:${PAGE_NUMBER})[ \t\u3000]{0,80}(?:$|(?=\f))`,
    TAG,
    NOTE_BRACKET.source,
  ].join('|'),
);
/** A stray tag that ends a line where a browser shows it. */
const BLOCK_TAG = /^<\/?(?:br|p|div|li|h\d|t[dr])\b/i;
const LIST_ITEM = /^\s*(?:[-*|]\s|[•◦▪●★☆٭]|\(?[\d۰-۹٠-٩]{1,2}[).۔:-]\s)/;

/** Pastes, OCR and Wikisource text. A Word file is shown as plain text with a little Markdown, and read here too. */
export function readPlain(layout: LayoutBuilder, options: Layout['reading']): Layout {
  const { source, script } = layout;
  const { notes, angleBrackets } = script.hasSmallType ? findNotes(source, options) : { notes: [] };

  const scanned = new LineScanner(layout, {
    notes,
    tokens: TOKENS,
    take(token, from, scanner) {
      const to = from + token.length;
      if (NOTE_BRACKET.test(token) && token.length === 1) return;
      if (token.startsWith('<'))
        return BLOCK_TAG.test(token) ? scanner.splitLine(from, to) : scanner.markup(from, to);
      if (/^\uFEFF?[#=]/.test(token)) {
        if (token.startsWith('=') && from > 0 && !scanner.role && !/[\n\r]/.test(source[from - 1])) return;
        scanner.role = 'heading';
      } else if (/^(?:\[\^|[•|])/.test(token)) {
        if (token.endsWith(' ')) scanner.continues = false;
      } else {
        // Where spaces part words, a number alone on a line may be the last word of a wrapped sentence.
        if (script.spacesWords) return;
        layout.landmark('page', PAGE_LABEL.exec(token)?.[0] ?? '', from);
        scanner.pageBreak();
      }
      scanner.markup(from, to);
    },
  }).scan();

  const conventions = CONVENTIONS[script.conventions];
  const lines = conventions.closeUp(scanned, options.hardWrap);
  for (const line of lines) {
    const isItem = !line.role && LIST_ITEM.test(source.slice(line.from, line.from + 12));
    if (isItem && conventions.isMereEntry(line.text.replace(LIST_ITEM, ''))) markAsEntry(line);
  }
  const hardWrap = conventions.settle(lines, { hardWrap: options.hardWrap });
  return layoutOfLines(lines, layout, {
    format: options.format,
    hardWrap,
    ...(angleBrackets && { angleBrackets }),
  });
}
