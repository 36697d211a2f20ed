import type { Name, Pair } from '../../text/mark.ts';
import { overlapping, type Span } from '../../text/span.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { writtenPairs } from '../input/enclosures.ts';

/**
 * The names to report: those that the excerpt gives, and the model's where they are in nobody's way.
 * An edition draws no line under a name within a title, as in 《孟子》.
 */
export function withGivenNames(
  { excerpt, characters }: Decoded,
  proposed: readonly Name[],
  pairs: readonly Pair[],
): Name[] {
  const given = (excerpt.names ?? []).filter(({ from, to }) => from < to);
  const titles: Span[] = [
    ...pairs.filter(({ kind }) => kind === 'title'),
    ...(proposed.length > 0 ? writtenPairs(characters).enclosures : [])
      .filter(({ kind }) => kind === 'title')
      .map(({ first, last }) => ({ from: characters.starts[first], to: characters.ends[last] })),
  ];
  const isFree = (name: Name): boolean =>
    overlapping(given, name).length === 0 && !titles.some(({ from, to }) => from < name.to && name.from < to);
  return [
    ...given.map((name): Name => ({ ...name, confidence: 1, origin: 'source' })),
    ...proposed.filter(isFree),
  ].sort((a, b) => a.from - b.from);
}
