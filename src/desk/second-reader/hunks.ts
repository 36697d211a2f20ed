// Where two texts differ.
import { matchesOf, numbering } from '../../formats/word/sequences.ts';
import type { Edit } from '../../text/finding.ts';
import { firstIndex, type Span } from '../../text/span.ts';

/** A stretch of one text, and the stretch that another has in its place. */
export interface Hunk {
  readonly was: Span;
  readonly now: Span;
}

/** Tags, codes and the words of a spaced script are compared whole, so that half of one is never accepted. */
export const TOKEN = /<[^<>\n]{1,200}>|&#?\w+;|\r\n|[\p{sc=Arabic}\p{sc=Latin}\p{M}]+(?<!\p{P})|[^]/gu;
const MOST_MS = 2000;

/** Where two lists differ, by index. */
export function hunksOfLists(was: readonly string[], now: readonly string[]): Hunk[] {
  const numberOf = numbering();
  const matches = matchesOf(was.map(numberOf), now.map(numberOf), Date.now() + MOST_MS);
  const hunks: Hunk[] = [];
  let [inWas, inNow] = [0, 0];
  for (const match of [...matches, { was: was.length, now: now.length, length: 0 }]) {
    if (match.was > inWas || match.now > inNow)
      hunks.push({ was: { from: inWas, to: match.was }, now: { from: inNow, to: match.now } });
    [inWas, inNow] = [match.was + match.length, match.now + match.length];
  }
  return hunks;
}

function tokensOf(text: string): { tokens: string[]; spanOf: (indexes: Span) => Span } {
  const tokens = text.match(TOKEN) ?? [];
  const starts = [0];
  for (const { length } of tokens) starts.push(starts[starts.length - 1] + length);
  return { tokens, spanOf: ({ from, to }) => ({ from: starts[from], to: starts[to] }) };
}

export function hunksBetween(was: string, now: string): Hunk[] {
  if (was === now) return [];
  const [before, after] = [tokensOf(was), tokensOf(now)];
  return hunksOfLists(before.tokens, after.tokens).map((hunk) => ({
    was: before.spanOf(hunk.was),
    now: after.spanOf(hunk.now),
  }));
}

/** The edits that lead to the text `now`. */
export const editsTo = (now: string, hunks: readonly Hunk[]): Edit[] =>
  hunks.map((hunk) => ({ ...hunk.was, replacement: now.slice(hunk.now.from, hunk.now.to) }));

export const reversed = (hunks: readonly Hunk[]): Hunk[] =>
  hunks.map(({ was, now }) => ({ was: now, now: was }));

/** The hunks whose new text overlaps or borders on a span of it. */
export const hunksAt = (hunks: readonly Hunk[], { from, to }: Span): Hunk[] =>
  hunks.slice(
    firstIndex(hunks.length, (index) => hunks[index].now.to >= from),
    firstIndex(hunks.length, (index) => hunks[index].now.from > to),
  );

/** A hunk's new text, with every other place where it might as well stand: 之 added to 之 is before it or after it. */
export function reachOf(was: string, now: string, hunk: Hunk): Span {
  const isAdded = hunk.was.from === hunk.was.to;
  if (!isAdded && hunk.now.from < hunk.now.to) return hunk.now;
  const [text, { from, to }] = isAdded ? [now, hunk.now] : [was, hunk.was];
  let [back, on] = [0, 0];
  while (back < from && text[from - back - 1] === text[to - back - 1]) back++;
  while (to + on < text.length && text[from + on] === text[to + on]) on++;
  return { from: hunk.now.from - back, to: hunk.now.to + on };
}
