// The model needs to know only that a line is a heading. An edition must also know which kind.
import { textOf, type Passage } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import type { Format } from '../layout.ts';
import { isByline, isCreditedChapter, juanNamed, namesJuan } from '../read/lines/heading-words.ts';
import type { BlockKind } from './edition.ts';

export interface Rank {
  readonly block: BlockKind;
  readonly level?: number;
}

const DEEPEST_LEVEL = 3;

/** How far before a heading its markup is looked for. */
const MARKUP_REACH = 300;
/** TEI's elements, and CBETA's markers for an author, translator, collector or editor. */
const BYLINE_MARKUP =
  /<(?:\w+:)?(?:byline|docAuthor|signed|dateline)[\s>]|p\w{6,7}[AYBCE][\w#=-]{2}\s*$|<[AYBCE]>\s*$/;
const LABEL_MARKUP = /<(?:\w+:)?(?:docNumber|trailer)[\s>]|fun="close"/;
const TOP_MARKUP = /<(?:\w+:)?jhead[\s>]|p\w{6,7}J[\w#=-]{2}\s*$/;
const LABEL = /^(?:[欽钦]定四[庫库]全[書书](?:薈要|荟要)?(?:\s+[經经史子集]部.{0,4})?$|No\. ?\d)/;
/** A name alone under a title, by one of the surnames that most authors have. */
const BARE_NAME =
  /^(?:[王李張张劉刘陳陈楊杨黃黄趙赵吳吴周徐孫孙朱胡郭何林羅罗鄭郑梁謝谢韓韩柳蘇苏杜陶曾范袁曹沈歸归姚賈贾屈]|歐陽|欧阳|司馬|司马|諸葛|诸葛)\p{sc=Han}{1,2}$/u;

/** A commentator with no dynasty before his name, set low under a juan's title. */
const COMMENTATOR = /^\p{sc=Han}{3,7}[注註]$/u;

/** The depth that a format's own markup gives a heading. */
function markedLevel(before: string, format: Format): number | undefined {
  const signs = /(#{1,6}|\*{1,9}) $/.exec(before)?.[1].length ?? /=(={1,5}) *$/.exec(before)?.[1].length;
  // Kanripo's outline and CBETA's sections both stand under a juan's title.
  if (signs) return format === 'kanripo' ? signs + 1 : signs;
  const depth = /p\w{6,7}Q.(\d)\s*$|<Q(\d)[^<>]*>\s*$/.exec(before);
  if (depth) return Number(depth[1] ?? depth[2]) + 1;
  const element = /<h([1-6])[\s>]/.exec(before);
  return element ? Number(element[1]) : undefined;
}

/** The kind and level of each block that is a heading, by its index. */
export function rankHeadings(
  source: string,
  format: Format,
  blocks: readonly { readonly main?: Passage; readonly pieces: readonly Span[] }[],
): (Rank | undefined)[] {
  const ranks: (Rank | undefined)[] = [];
  let hasTitle = false;
  /** The title of the juan that is open. A woodblock repeats it at the juan's end. */
  let juanTitle = '';
  blocks.forEach(({ main, pieces: [{ from }] }, index) => {
    if (main?.role !== 'heading') return void ranks.push(undefined);
    if (main.isEntry) return void ranks.push({ block: 'entry' });
    const text = textOf(source, main.pieces);
    const previousEnd = blocks[index - 1]?.pieces.at(-1)?.to ?? 0;
    const before = source.slice(Math.max(previousEnd, from - MARKUP_REACH), from);
    const marked = markedLevel(before, format);
    const isUnderTitle = format === 'plain' && !marked && ranks[index - 1]?.block === 'heading';
    const isCommentator =
      ranks[index - 1]?.level === 1 && before.endsWith('\u3000'.repeat(4)) && COMMENTATOR.test(text);
    const isCredit =
      BYLINE_MARKUP.test(before) || isByline(text) || (isUnderTitle && BARE_NAME.test(text)) || isCommentator;
    const isRepeated =
      !marked &&
      (text.length === juanTitle.length || juanTitle.startsWith(text)) &&
      juanNamed(text) === juanNamed(juanTitle);
    const isLast = index === blocks.length - 1 && (hasTitle || index > 0);
    // The name of the series opens the next juan.
    const next = blocks.at(index + 1)?.main;
    const endsBeforeNext = index > 0 && next?.role === 'heading' && LABEL.test(textOf(source, next.pieces));
    const closesJuan =
      namesJuan(text) && (isLast || isRepeated || endsBeforeNext || (hasTitle && /[終终]$/.test(text)));
    if (main.ruledAs ? main.ruledAs === 'byline' : isCredit) return void ranks.push({ block: 'byline' });
    if (!main.ruledAs && (closesJuan || LABEL.test(text) || LABEL_MARKUP.test(before)))
      return void ranks.push({ block: 'label' });
    const opensText = !hasTitle && ranks.every(Boolean);
    const isTop = (opensText && !isCreditedChapter(text)) || namesJuan(text) || TOP_MARKUP.test(before);
    // A woodblock sets a heading the lower, the deeper it is.
    const level =
      main.ruledLevel ??
      marked ??
      (isTop ? 1 : before.endsWith('\u3000'.repeat(3)) && format === 'kanripo' ? 3 : 2);
    hasTitle = true;
    if (namesJuan(text)) juanTitle = text.replace(/(?<=[卷巻]\S{1,5})\s.*/, '');
    ranks.push({ block: 'heading', level: Math.min(level, DEEPEST_LEVEL) });
  });
  return ranks;
}
