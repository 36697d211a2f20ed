import type { Span } from '../../../text/span.ts';

/**
 * The outermost balanced pairs, brackets included. `pattern` finds an opening bracket as its first group, a
 * closing one as its second, and otherwise something that no pair may cross. A bracket without its partner, as
 * while someone types, pairs with nothing.
 */
export function bracketPairs(source: string, pattern: RegExp): Span[] {
  const pairs: Span[] = [];
  const open: number[] = [];
  for (const { index, 1: opening, 2: closing } of source.matchAll(pattern)) {
    if (opening !== undefined) open.push(index);
    else if (closing === undefined) open.length = 0;
    else {
      const from = open.pop();
      if (from === undefined) continue;
      while ((pairs.at(-1)?.from ?? -1) > from) pairs.pop();
      pairs.push({ from, to: index + 1 });
    }
  }
  return pairs;
}

/** Half-width parentheses, which hold the notes of Kanripo and CBETA. */
export const PARENTHESES = /(\()|(\))/g;
