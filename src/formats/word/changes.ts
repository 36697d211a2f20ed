import { DIFF_DELETE, DIFF_EQUAL, DIFF_INSERT, makeDiff } from '@sanity/diff-match-patch';
import type { Edit } from '../../text/finding.ts';
import { NOTE_BRACKETS } from '../plain.ts';
import { NOTATION } from './notation.ts';

export interface Change extends Edit {
  readonly author: 'model' | 'person';
  /** A mark, as against typed text. */
  readonly isMark?: boolean;
  /** Text that was typed or pasted as a note, between its brackets. */
  readonly isNote?: boolean;
  /** Writes an end of a comment's range, given the part's namespace prefix. The change then adds no text. */
  readonly anchor?: (w: string) => string;
}

/** A stretch that the original and the source share. */
interface Copy {
  inOriginal: number;
  inSource: number;
  length: number;
}

/** After this many seconds the comparison settles for coarser changes, which give the same text. */
const DIFF_TIMEOUT = 5;

/** Keeps the comparison from matching the space of a prefix with a space between words. */
const withOwnSpaces = (text: string): string => text.replace(/(?<=[#•|]|\]:) /g, '\uFDD0');

/** The first and last may be empty, so that every difference lies between two. */
function copiesOf(original: string, source: string): Copy[] {
  const copies = [{ inOriginal: 0, inSource: 0, length: 0 }];
  let [inOriginal, inSource] = [0, 0];
  const options = { timeout: DIFF_TIMEOUT, checkLines: false };
  for (const [operation, { length }] of makeDiff(withOwnSpaces(original), withOwnSpaces(source), options)) {
    if (operation === DIFF_EQUAL) copies.push({ inOriginal, inSource, length });
    if (operation !== DIFF_INSERT) inOriginal += length;
    if (operation !== DIFF_DELETE) inSource += length;
  }
  return [...copies, { inOriginal, inSource, length: 0 }];
}

/**
 * Where lines begin or end alike, a deletion can be placed in several ways. The one that takes whole lines is what
 * the person did, and leaves the other paragraphs untouched.
 */
function alignDeletion(
  original: string,
  before: Copy,
  after: Copy,
  canJoin: (lineEnd: number) => boolean,
): void {
  const [from, to] = [before.inOriginal + before.length, after.inOriginal];
  if (before.inSource + before.length < after.inSource || !original.slice(from, to).includes('\n')) return;
  let [least, most] = [0, 0];
  while (-least < before.length && original[from + least - 1] === original[to + least - 1]) least--;
  while (most < after.length && original[from + most] === original[to + most]) most++;
  const shifts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const isLineEnd = (offset: number): boolean => (original[offset] ?? '\n') === '\n';
  const shift =
    shifts.find((by) => isLineEnd(from + by - 1) && canJoin(to + by - 1)) ??
    shifts.find((by) => canJoin(from + by) && isLineEnd(to + by)) ??
    0;
  before.length += shift;
  after.inOriginal += shift;
  after.inSource += shift;
  after.length -= shift;
}

/**
 * What turns `original` into `source` with the `known` marks and fixes made: each change either inserts or deletes.
 * Only a person's edits are found by comparison. `canJoin` says whether a line end parts paragraphs that can be one.
 */
export function changesFrom(
  original: string,
  source: string,
  known: readonly Change[],
  canJoin: (lineEnd: number) => boolean,
): Change[] {
  const changes: Change[] = [];
  const isNotation = new Uint8Array(source.length);
  for (const { index, 0: notation } of source.matchAll(NOTATION))
    isNotation.fill(1, index, index + notation.length);
  let next = 0;
  let isNote = false;

  function type(from: number, to: number, at: number): void {
    for (let start = from, end = from; end <= to; end++) {
      if (end < to && !isNotation[end]) continue;
      const replacement = source.slice(start, end);
      if (replacement !== '') changes.push({ from: at, to: at, replacement, author: 'person', isNote });
      if (end < to && NOTE_BRACKETS.includes(source[end])) isNote = source[end] === NOTE_BRACKETS[0];
      start = end + 1;
    }
  }

  /** Goes through a stretch of the source that is copied from `at`, or else typed there. */
  function pass(from: number, to: number, at: number, isCopied: boolean): void {
    const place = (offset: number): number => (isCopied ? at + offset - from : at);
    let reached = from;
    for (; next < known.length && known[next].from <= to; next++) {
      const change = known[next];
      const start = Math.max(reached, change.from);
      if (!isCopied) type(reached, start, at);
      reached = Math.max(start, Math.min(to, change.to));
      if (isCopied && start < reached)
        changes.push({ ...change, from: place(start), to: place(reached), replacement: '' });
      if (change.to > to) break;
      if (change.replacement !== '' || change.anchor)
        changes.push({ ...change, from: place(reached), to: place(reached), isNote });
    }
    if (!isCopied) type(reached, to, at);
    isNote = false;
  }

  const copies = copiesOf(original, source);
  for (let index = 1; index < copies.length; index++)
    alignDeletion(original, copies[index - 1], copies[index], canJoin);
  let [inOriginal, inSource] = [0, 0];
  for (const copy of copies) {
    if (inOriginal < copy.inOriginal)
      changes.push({ from: inOriginal, to: copy.inOriginal, replacement: '', author: 'person' });
    if (inSource < copy.inSource) pass(inSource, copy.inSource, copy.inOriginal, false);
    [inOriginal, inSource] = [copy.inOriginal + copy.length, copy.inSource + copy.length];
    if (copy.length > 0) pass(copy.inSource, inSource, copy.inOriginal, true);
  }
  return changes;
}
