import { composedEnd } from '../../text/character.ts';
import type { Role } from '../../text/passage.ts';
import { DESCRIBED_CHARACTER } from './characters/codes.ts';
import { UNKNOWN_CHARACTER, type LayoutBuilder } from './layout-builder.ts';
import type { Layout } from '../layout.ts';
import { bracketPairs, PARENTHESES } from './lines/brackets.ts';
import { CONVENTIONS } from './lines/conventions.ts';
import { isBlank, type Line } from './lines/line.ts';
import { withoutAids } from './lines/notes.ts';
import { layoutOfLines } from './lines/paragraphs.ts';
import { LineScanner } from './lines/scanner.ts';

/** Canon, volume, work and then page, column and line; after them either ║ or three places for markers. */
export const HEAD =
  '^\\uFEFF?[A-Z]{1,2}\\d{2,3}n[A-Za-z]?\\d{3,4}[A-Za-z_]?p([a-z\\d]\\d{3}[a-z])(\\d{2,3})(?:(?:\\(\\d\\d\\))?║|([\\w#=-]{3}))?';
const HEAD_PARTS = new RegExp(HEAD);
const BRACKETED = '(?:[^[\\]>\\r\\n]|\\[[^[\\]\\r\\n]{1,40}\\]){0,60}';
const CORRECTION = new RegExp(`\\[${BRACKETED}>(${BRACKETED})\\]`);
const ANCHOR = '\\[(?:[A-Z]?\\d{1,3}[A-Za-z]?(?:-\\d{1,3})?|[＊*])\\]';
const WITHIN_READING = new RegExp(`(${ANCHOR})|${DESCRIBED_CHARACTER}`, 'g');
const TOKENS = new RegExp(
  [
    HEAD,
    '^#.*',
    '^【.{2,6}】.*$',
    '<[^<>\\r\\n]{1,100}>',
    CORRECTION.source,
    WITHIN_READING.source,
    '[()ＰＺ]',
  ].join('|'),
);

export function isCbeta(start: string): boolean {
  return new RegExp(HEAD, 'm').test(start);
}

/** What a head's markers, or a tag's letter, begin: a title, number or byline; verse; or a paragraph. */
function roleBegun(markers: string): Role | undefined {
  if (/[QJNAYBCEXD]/.test(markers)) return 'heading';
  if (/[SsT]/.test(markers)) return 'verse';
  return /[PpZzIcd]/.test(markers) ? 'prose' : undefined;
}

/** Where heads carry markers, a line without one runs on; but only a heading that filled its line does. */
function followMarkers(lines: readonly Line[]): void {
  lines.forEach((line, index) => {
    const previous = index > 0 ? lines[index - 1] : undefined;
    if (line.continues !== undefined || previous === undefined || isBlank(previous) || isBlank(line)) return;
    line.continues = previous.role !== 'verse' && (previous.role !== 'heading' || previous.columnWidth >= 16);
  });
}

/** CBETA's text editions: the plain one, and the one with simple markup. */
export function readCbeta(layout: LayoutBuilder): Layout {
  const { source, script } = layout;
  let hasMarkers = false;
  let page = '';

  function takeHead(
    [head, column, line, markers]: RegExpExecArray,
    from: number,
    scanner: LineScanner,
  ): void {
    if (column !== page) layout.landmark('page', (page = column), from);
    layout.landmark('line', column + line, from);
    scanner.markup(from, from + head.length);
    scanner.isPrinted = true;
    hasMarkers ||= markers !== undefined;
    scanner.role = roleBegun(markers ?? '');
    if (scanner.role) scanner.continues = false;
  }

  function takeTag(tag: string, from: number, scanner: LineScanner): void {
    const juan = /^<mj +0*(\d+)/.exec(tag);
    if (juan) layout.landmark('juan', juan[1], from);
    const role = roleBegun(/^<([A-Za-z])(?![A-Za-z])/.exec(tag)?.[1] ?? '');
    if (role === undefined) return scanner.markup(from, from + tag.length);
    scanner.splitLine(from, from + tag.length);
    if (role !== 'prose') scanner.role = role;
  }

  function takeCorrection(token: string, reading: string, from: number, scanner: LineScanner): void {
    const to = from + token.length;
    const reads = reading.replace(WITHIN_READING, (_, anchor?: string) => (anchor ? '' : UNKNOWN_CHARACTER));
    if (reads === '') return scanner.markup(from, to);
    scanner.standIn(from, to, reads);
    layout.markup(from, to - reading.length - 1);
    layout.markup(to - 1, to);
  }

  const lines = new LineScanner(layout, {
    tokens: TOKENS,
    notes: withoutAids(source, bracketPairs(source, PARENTHESES)),
    take(token, from, scanner) {
      const to = from + token.length;
      if (token === '(' || token === ')') return;
      if (token === 'Ｐ' || token === 'Ｚ') return hasMarkers ? scanner.splitLine(from, to) : undefined;
      if (token.startsWith('<')) return composedEnd(source, from) ? undefined : takeTag(token, from, scanner);
      if (token.startsWith('#') || token.startsWith('【')) return scanner.markup(from, to);
      const head = HEAD_PARTS.exec(token);
      if (head) return takeHead(head, from, scanner);
      const correction = CORRECTION.exec(token);
      if (correction) return takeCorrection(token, correction[1], from, scanner);
      if (/^\[[\w＊*]/.test(token)) scanner.markup(from, to);
      else scanner.standIn(from, to, UNKNOWN_CHARACTER);
    },
  }).scan();

  if (hasMarkers) followMarkers(lines);
  else CONVENTIONS[script.conventions].settle(lines, { hardWrap: true, columns: true });
  return layoutOfLines(lines, layout, { format: 'cbeta' });
}
