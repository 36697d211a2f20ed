import type { Span } from '../text/span.ts';

/** Where a global pattern matches, in a text that starts at `start`. */
export const matchedSpans = (text: string, pattern: RegExp, start = 0): Span[] =>
  Array.from(text.matchAll(pattern), ({ index, 0: match }) => ({
    from: start + index,
    to: start + index + match.length,
  }));

/** The spans in order, with those that overlap made one. `meet` joins those that only touch, too. */
export function united(spans: Span[], meet = true): Span[] {
  const result: Span[] = [];
  for (const { from, to } of spans.sort((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (!last || from > last.to || (from === last.to && !meet)) result.push({ from, to });
    else result[result.length - 1] = { from: last.from, to: Math.max(to, last.to) };
  }
  return result;
}

/** Each stretch of neighbours that are equal, by their indices, but for those that are 0, false or undefined. */
export function* spansOfEquals<Key>(keys: readonly Key[]): Generator<Span & { key: Key }> {
  for (let from = 0, to = 1; from < keys.length; from = to++) {
    if (!keys[from]) continue;
    while (keys[to] === keys[from]) to++;
    yield { from, to, key: keys[from] };
  }
}
