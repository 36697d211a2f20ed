// What a reader adds to a Kanripo file in Mandoku, the editor for which its format was made. None of it is the book.
import type { Span } from '../../text/span.ts';
import { matchedSpans, united } from '../span-lists.ts';

/** The first or last line of a drawer, such as `:zhu:`, or of a block of comment. */
const DRAWER_EDGE =
  /^[ \t]{0,20}(?:(:END:|#\+END_COMMENT)|:[A-Za-z][\w-]{0,40}:|#\+BEGIN_COMMENT)[ \t¶]*$/gim;
const WITHIN_LINE = new RegExp(
  [
    /\t(?<=\S[ \u3000]{0,20}\t).*|^\t[^\u3400-\u9FFF\r\n]*$/.source, // a translation or a remark; a tab before Chinese is an indent
    / :(?<=^\*{1,9} .{1,200})(?:[^\s:]{1,40}:){1,10}(?=[ ¶]*$)/.source, // a heading's tags
    /\[\[(?:[^[\]\r\n]{1,500}\]\[[^[\]\r\n]{0,500}|[A-Za-z#*./][^[\]\r\n]{1,500})\]\]/.source, // a link
  ].join('|'),
  'gm',
);

/** In order of position. A drawer that is not yet closed hides nothing. */
export function annotationsOf(source: string): Span[] {
  const found = matchedSpans(source, WITHIN_LINE);
  let from: number | undefined;
  for (const { index, 0: edge, 1: end } of source.matchAll(DRAWER_EDGE)) {
    if (end && from !== undefined) found.push({ from, to: index + edge.length });
    from = end ? undefined : index;
  }
  return united(found, false);
}

/** A copy of the source with the same offsets, in which the annotations are spaces. */
export function withoutAnnotations(source: string, annotations: readonly Span[]): string {
  let copy = '';
  for (const { from, to } of annotations) copy += source.slice(copy.length, from) + ' '.repeat(to - from);
  return copy + source.slice(copy.length);
}
