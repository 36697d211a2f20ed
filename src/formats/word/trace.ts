import type { Span } from '../../text/span.ts';
import { compareLines, type Texts } from './compare.ts';
import { extentOf, linesOf, type Container } from './containers.ts';
import { findMoves } from './moves.ts';
import { prefixAt, SMALL_TYPE } from './notation.ts';
import { itemAt, paragraphAt, type WordView } from './view.ts';

/** Where each code unit of an edited text comes from in the file. */
export interface Trace {
  readonly view: WordView;
  readonly texts: Texts;
  /** Its offset in the text that was, or -1 if it is new. */
  readonly origins: Int32Array;
  /** Whether it is still in its place. Otherwise it was moved or typed. */
  readonly isKept: Uint8Array;
}

const COMPARISON_MS = 10_000;

/** Only a Word file's own text `hasNotation`. In any other, a bracket or a `#` is what it seems. */
export function textsOf(view: WordView, source: string, hasNotation: boolean): Texts {
  const smallIn = (text: string): Uint8Array => {
    const flags = new Uint8Array(text.length + 1);
    for (const { index, 0: note } of hasNotation ? text.matchAll(SMALL_TYPE) : [])
      flags.fill(1, index, index + note.length);
    return flags;
  };
  const isSeam = (offset: number): boolean => {
    const shown = paragraphAt(view, offset);
    return shown.starts[itemAt(shown, offset)] === offset;
  };
  return {
    was: `${view.text}\n`,
    now: `${source}\n`,
    isSmall: { was: smallIn(view.text), now: smallIn(source) },
    isSeam,
    deadline: Date.now() + COMPARISON_MS,
  };
}

/** Whether a character of the text that was is the file's own, and not notation or a paragraph's end. */
export const isContent = (view: WordView, offset: number): boolean =>
  offset >= 0 && itemAt(paragraphAt(view, offset), offset) >= 0;

function unflagged(flags: Uint8Array): Span[] {
  const spans: Span[] = [];
  for (let from = flags.indexOf(0); from >= 0;) {
    const to = flags.indexOf(1, from);
    spans.push({ from, to: to < 0 ? flags.length : to });
    from = to < 0 ? -1 : flags.indexOf(0, to);
  }
  return spans;
}

export function traceOf(view: WordView, texts: Texts, containers: readonly Container[]): Trace {
  const origins = new Int32Array(texts.now.length).fill(-1);
  const isKept = new Uint8Array(texts.now.length);
  const isLeft = new Uint8Array(texts.was.length);
  const note = (was: number, now: number, length: number): void => {
    for (let index = 0; index < length; index++) origins[now + index] = was + index;
  };

  for (const container of containers) {
    const { lines, label, paragraphs } = container;
    if (lines.length === 0 || paragraphs.length === 0) continue;
    const { from, to } = extentOf(container);
    const [first, last] = [lines[0].from, lines[lines.length - 1].to - 1];
    const keep = (was: number, now: number, length: number): void => {
      if (length <= 0) return;
      note(was, now, length);
      isKept.fill(1, now, now + length);
      isLeft.fill(1, was, was + length);
    };
    if (last + 1 - first === to - from && texts.was.slice(from, to) === texts.now.slice(first, last + 1)) {
      keep(from, first, to - from);
      continue;
    }
    for (const { was, now, length } of compareLines(texts, {
      was: linesOf(texts.was, { from, to }),
      now: lines,
    })) {
      const [wasEnd, nowEnd] = [was + length - 1, now + length - 1];
      // A line break within a paragraph cannot begin a heading or a list item.
      const beginsAnother =
        texts.now[nowEnd] === '\n' &&
        !['', prefixAt(texts.was, wasEnd + 1)].includes(prefixAt(texts.now, nowEnd + 1)) &&
        isContent(view, wasEnd);
      keep(was, now, wasEnd === to - 1 || nowEnd === last || beginsAnother ? length - 1 : length);
    }
    // A container's last end holds any section break, and Word lets nobody insert or delete it.
    keep(to - 1, last, 1);
    if (label !== undefined && texts.now.startsWith(label, first)) {
      const { length } = paragraphs[0].prefix;
      const isApart = isLeft.subarray(from, from + length).includes(1);
      if (!isApart) keep(from, first, length);
    }
  }

  for (const { was, now, length } of findMoves(texts, { was: unflagged(isLeft), now: unflagged(isKept) }))
    note(was, now, length);
  return { view, texts, origins, isKept };
}
