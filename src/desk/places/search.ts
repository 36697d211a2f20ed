import { foldCodePoint } from '../../chinese/input/fold.ts';
import { outlineOf } from '../../engine/analysis.ts';
import { isCommonIdeograph } from '../../text/character.ts';
import { isResolved } from '../../formats/read/characters/codes.ts';
import type { Piece } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { foldWord } from '../../urdu/input/fold.ts';
import type { Desk } from '../state.ts';

/** A text's letters alone, each in its standard form. Code unit `i` stands for `starts[i]` to `ends[i]` of the source. */
export interface SearchIndex {
  readonly text: string;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
}

const folded = new Map<number, string>();

/** Empty for what a search ignores: marks, spaces, vowel signs and variation selectors. */
function fold(code: number): string {
  let form = folded.get(code);
  if (form === undefined) {
    const character = String.fromCodePoint(foldCodePoint(code));
    const isKept = isCommonIdeograph(code) || /\p{Nd}/u.test(character);
    form = isKept
      ? character
      : /[\p{P}\p{Cc}]/u.test(character)
        ? ''
        : foldWord(character).replace(/\p{P}/gu, '');
    folded.set(code, form);
  }
  return form;
}

const formOf = ({ reads = '' }: Piece, isExact: boolean): string =>
  isExact ? reads : Array.from(reads, (character) => fold(character.codePointAt(0) ?? 0)).join('');

/** With `isExact`, only line ends are passed over, and nothing is folded. Each of `resolved` is indexed as it reads. */
export function buildIndex(
  source: string,
  markup: readonly Span[] = [],
  isExact = false,
  resolved: readonly Piece[] = [],
  room = source.length,
): SearchIndex {
  const [units, starts, ends] = [new Uint16Array(room), new Uint32Array(room), new Uint32Array(room)];
  let [length, next, nextResolved, offset] = [0, 0, 0, 0];
  while (offset < source.length) {
    while (nextResolved < resolved.length && resolved[nextResolved].from < offset) nextResolved++;
    const piece = resolved.at(nextResolved);
    const standIn = piece?.from === offset ? piece : undefined;
    if (!standIn && next < markup.length && markup[next].from <= offset) {
      // TEI's tag for a character is markup too.
      offset = Math.max(offset, Math.min(markup[next].to, piece?.from ?? Infinity));
      if (offset >= markup[next].to) next++;
      continue;
    }
    const code = source.codePointAt(offset) ?? 0;
    const end = standIn?.to ?? offset + (code > 0xffff ? 2 : 1);
    const form = standIn
      ? formOf(standIn, isExact)
      : !isExact
        ? fold(code)
        : code < 0x20
          ? ''
          : source.slice(offset, end);
    for (let unit = 0; unit < form.length; unit++, length++) {
      units[length] = form.charCodeAt(unit);
      starts[length] = offset;
      ends[length] = end;
    }
    // A variation selector or a vowel sign belongs to its letter.
    if (form === '' && ends[length - 1] === offset && /\p{M}/u.test(source.slice(offset, end)))
      ends[length - 1] = end;
    offset = end;
  }
  // Ligatures fold to several letters, so the index can be the longer.
  if (length > room) return buildIndex(source, markup, isExact, resolved, length);
  const text = new TextDecoder('utf-16le').decode(units.subarray(0, length));
  return { text, starts: starts.subarray(0, length), ends: ends.subarray(0, length) };
}

/** The open document's index, which is built again only when its text or its reading has changed. `isAsWritten` leaves codes unresolved. */
export function indexOf(
  { content: { source }, blocks, analysis, memo }: Desk,
  isExact = false,
  isAsWritten = false,
): SearchIndex {
  const reading = JSON.stringify(analysis?.reading ?? {});
  return memo.keep(`search ${isExact} ${isAsWritten}`, [source, reading, blocks.length > 0], () => {
    const { markup, runs } = outlineOf(blocks);
    return buildIndex(source, markup, isExact, isAsWritten ? [] : runs.filter(isResolved));
  });
}

/** Where `phrase` starts in `text`. No two overlap. */
export function occurrences(text: string, phrase: string): number[] {
  const starts: number[] = [];
  for (
    let start = phrase ? text.indexOf(phrase) : -1;
    start >= 0;
    start = text.indexOf(phrase, start + phrase.length)
  )
    starts.push(start);
  return starts;
}

/** Where the source has the query, whatever marks, markup, line wraps or variant forms either has. */
export function search({ text, starts, ends }: SearchIndex, query: string, isExact = false): Span[] {
  const phrase = buildIndex(query, [], isExact).text;
  return occurrences(text, phrase).map((start) => ({
    from: starts[start],
    to: ends[start + phrase.length - 1],
  }));
}

export interface Sought {
  readonly query: string;
  /** Whether only these very characters match, with their marks and spaces. */
  readonly isExact?: boolean;
  readonly isWholeWords?: boolean;
}

const IN_WORD = /[\p{L}\p{M}\p{N}]/u;

/** Whether no letter adjoins a span. */
export const isWholeWords = (source: string, { from, to }: Span): boolean =>
  !IN_WORD.test(source.charAt(from - 1) + source.charAt(to));

/** Whether a query has a code or an old form that the document reads as another character. */
const namesCode = ({ blocks }: Desk, query: string): boolean =>
  blocks.some(({ outline }) =>
    outline.runs.some((run) => run.code && query.includes(run.code) && isResolved(run)),
  );

/** The matches in the open document. Marks alone, and entities, can only be sought as they are. */
export function find(desk: Desk, sought: Sought): Span[] {
  const isExact = sought.isExact || /&\w+;/.test(sought.query) || buildIndex(sought.query).text === '';
  const matches = search(indexOf(desk, isExact, namesCode(desk, sought.query)), sought.query, isExact);
  const mustBeWhole = sought.isWholeWords && IN_WORD.test(sought.query);
  return mustBeWhole ? matches.filter((match) => isWholeWords(desk.content.source, match)) : matches;
}
