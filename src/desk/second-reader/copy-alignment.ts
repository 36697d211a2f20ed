// Laying a copy beside our text, whatever the markup of each, and though either holds more than the other.
import type { Layout } from '../../formats/layout.ts';
import type { Edit } from '../../text/finding.ts';
import { isOpening } from '../../text/insertion.ts';
import { readPassage } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { type Hunk, hunksOfLists, TOKEN } from './hunks.ts';

/** What a span of a source reads as. */
export interface Token extends Span {
  readonly text: string;
}

/** A Chinese character, with the marks that the source has before and after it. */
export interface Letter extends Token {
  readonly before: Token[];
  readonly after: Token[];
}

const MARK = /[，。、；：？！「」『』《》]/;
const USUAL_MARKS: Readonly<Record<string, string>> = {
  ...{ '“': '「', '”': '」', '‘': '『', '’': '』' },
  ...{ ',': '，', ';': '；', ':': '：', '?': '？', '!': '！' },
};
/** A note's number in an edition is no part of the text. */
const SIGN = /〔[〇一二三四五六七八九十百]+〕|[^]/gu;
const LETTER = /^(?!\p{ASCII})[\p{L}\p{N}\p{Co}\p{So}]$/u;

function tokensOf(source: string, { passages }: Layout, pattern: RegExp): Token[][] {
  return passages.map((passage) => {
    const { text, starts, ends } = readPassage(source, passage);
    return Array.from(text.matchAll(pattern), ({ 0: token, index }) => ({
      text: token,
      from: starts[index],
      to: ends[index + token.length - 1],
    }));
  });
}

/** The words, marks and spaces of a text, with a line end between its paragraphs. */
export function wordsOf(source: string, layout: Layout): Token[] {
  const tokens = tokensOf(source, layout, TOKEN).flatMap((own, passage) =>
    own.map((token) => ({ ...token, passage })),
  );
  return tokens
    .sort((a, b) => a.from - b.from)
    .flatMap((token, index) => {
      const last = tokens[index - 1] ?? token;
      return last.passage === token.passage
        ? [token]
        : [{ text: '\n', from: last.to, to: token.from }, token];
    });
}

/** In the order of the source, so that a note stands where it interrupts the text. */
export function lettersOf(source: string, layout: Layout): Letter[] {
  const letters: Letter[] = [];
  for (const tokens of tokensOf(source, layout, SIGN)) {
    let before: Token[] = [];
    let last: Letter | undefined;
    for (const token of tokens) {
      const text = USUAL_MARKS[token.text] ?? token.text;
      if (LETTER.test(text)) {
        letters.push((last = { ...token, before, after: [] }));
        before = [];
      } else if (MARK.test(text)) (isOpening(text) ? before : last?.after)?.push({ ...token, text });
    }
  }
  return letters.sort((a, b) => a.from - b.from);
}

/** Edits that put `text` in place of some tokens and keep the markup between them. With none, it goes in `at` an offset. */
export function replacing(tokens: readonly Span[], text: string, at: number): Edit[] {
  if (tokens.length === 0) return text ? [{ from: at, to: at, replacement: text }] : [];
  return tokens.map(({ from, to }, index) => ({ from, to, replacement: index === 0 ? text : '' }));
}

/** This many tokens running, found in both texts, show where they meet. */
const ANCHOR = 6;
/** More than this at either end of only one text is matter that the other does not cover, such as a title page. */
const MARGIN = 4;
const LEAST_SHARED = 0.5;

const runAt = (texts: readonly string[], index: number): string =>
  texts.slice(index, index + ANCHOR).join('');

/** The part of `texts` in which runs of `others` lie thickest. A book's contents and index repeat a few of them elsewhere. */
function partLike(texts: readonly string[], others: readonly string[]): Span {
  if (texts.length <= 2 * others.length + ANCHOR) return { from: 0, to: texts.length };
  const runs = new Set(others.map((_, index) => runAt(others, index)));
  let [best, from, score] = [{ from: 0, to: 0, score: 0 }, 0, 0];
  texts.forEach((_, index) => {
    score += runs.has(runAt(texts, index)) ? 3 : -1;
    if (score <= 0) [from, score] = [index + 1, 0];
    else if (score > best.score) best = { from, to: index + ANCHOR, score };
  });
  return { from: Math.max(0, best.from - ANCHOR), to: Math.min(texts.length, best.to + ANCHOR) };
}

/** By index: the stretches of the two lists that answer to each other, and where those differ. */
export interface Alignment extends Hunk {
  readonly hunks: readonly Hunk[];
}

export function alignmentOf(ours: readonly Token[], theirs: readonly Token[]): Alignment | undefined {
  const [own, other] = [ours, theirs].map((tokens) => tokens.map(({ text }) => text));
  let [was, now] = [partLike(own, other), partLike(other, own)];
  const sizeOf = ({ from, to }: Span): number => to - from;
  const within = (whole: Span, { from, to }: Span): Span => ({
    from: whole.from + from,
    to: whole.from + to,
  });
  const hunks = hunksOfLists(own.slice(was.from, was.to), other.slice(now.from, now.to)).map((hunk) => ({
    was: within(was, hunk.was),
    now: within(now, hunk.now),
  }));
  const unshared = hunks.reduce((sum, hunk) => sum + sizeOf(hunk.was), 0);
  if (sizeOf(was) - unshared <= LEAST_SHARED * Math.min(own.length, other.length)) return undefined;
  const isBeyond = (hunk: Hunk, isCut: boolean): boolean =>
    isCut || Math.max(sizeOf(hunk.was), sizeOf(hunk.now)) > MARGIN;
  const first = hunks.at(0);
  if (
    first?.was.from === was.from &&
    first.now.from === now.from &&
    isBeyond(first, was.from + now.from > 0)
  ) {
    [was, now] = [
      { ...was, from: first.was.to },
      { ...now, from: first.now.to },
    ];
    hunks.shift();
  }
  const last = hunks.at(-1);
  if (
    last?.was.to === was.to &&
    last.now.to === now.to &&
    isBeyond(last, was.to < own.length || now.to < other.length)
  ) {
    [was, now] = [
      { ...was, to: last.was.from },
      { ...now, to: last.now.from },
    ];
    hunks.pop();
  }
  return { was, now, hunks };
}
