import type { PairDecision } from '../../text/decision.ts';
import type { Pair, PairKind } from '../../text/mark.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { NO_MARK, type Characters } from '../input/characters.ts';
import { quoteHoldsMark } from './gaps.ts';
import { proposeQuotes, type Proposal } from '../decoding/quotation-proposals.ts';
import { proposeSpans } from '../decoding/name-and-title-proposals.ts';
import { writtenPairs, type Enclosure } from '../input/enclosures.ts';

type Range = Pick<Proposal, 'first' | 'last'>;

interface Chosen extends Proposal {
  readonly kind: PairKind;
  readonly decision?: PairDecision;
}

const overlaps = (a: Range, b: Range): boolean => a.first <= b.last && b.first <= a.last;
const holds = (outer: Range, inner: Range): boolean => outer.first <= inner.first && inner.last <= outer.last;
const crosses = (a: Range, b: Range): boolean => overlaps(a, b) && !holds(a, b) && !holds(b, a);

/** Whether the writer has already marked this text, in this way or another. */
function repeats(pair: Chosen, written: Enclosure): boolean {
  if (written.kind === pair.kind) return overlaps(written, pair);
  return crosses(written, pair) || (holds(written, pair) && holds(pair, written));
}

export function rangeOf({ count, starts, ends }: Characters, { from, to }: Span): Range {
  return {
    first: firstIndex(count, (index) => ends[index] > from),
    last: firstIndex(count, (index) => starts[index] >= to) - 1,
  };
}

/** A quotation takes in the source's brackets at its edges, and its pause mark if that belongs inside. */
function spanOf(
  { text, starts, ends, gapEnds, marks, markOffsets }: Characters,
  pair: Chosen,
  holdsMark: boolean,
): Span {
  const { first, last } = pair;
  if (pair.kind === 'title') return { from: starts[first], to: ends[last] };
  let from = starts[first];
  while (from > 0 && /\p{Ps}/u.test(text[from - 1])) from--;
  return { from, to: marks[last] === NO_MARK || holdsMark ? gapEnds[last] : markOffsets[last] };
}

/** A person's quotations and titles and, if `proposes`, those of the model's that are sure and in nobody's way. */
export function listPairs(decoded: Decoded, proposes: boolean): Pair[] {
  const { characters, excerpt, tuning } = decoded;
  const { enclosures, unbalanced } = writtenPairs(characters);
  const ruled = excerpt.decisions
    .filter((decision) => decision.type === 'pair')
    .flatMap((decision) =>
      decision.kind === 'name'
        ? []
        : { ...rangeOf(characters, decision), kind: decision.kind, confidence: 1, decision },
    )
    .filter(({ first, last }) => first <= last);
  const chosen: Chosen[] = ruled.filter(({ decision }) => decision.present);

  const isOverruled = (pair: Chosen): boolean =>
    ruled.some((ruling) => {
      const [sameStart, sameEnd] = [ruling.first === pair.first, ruling.last === pair.last];
      if (ruling.kind !== pair.kind) return false;
      if (!ruling.decision.present) return sameStart && sameEnd;
      return sameStart || sameEnd || (pair.kind === 'title' && overlaps(ruling, pair));
    });
  for (const kind of ['title', 'quote'] as const) {
    if (!proposes || unbalanced.has(kind)) continue;
    for (const proposal of kind === 'title' ? proposeSpans(decoded, kind) : proposeQuotes(decoded)) {
      const pair = { ...proposal, kind };
      if (pair.confidence < tuning.pairThresholds[kind] || isOverruled(pair)) continue;
      if (enclosures.some((written) => repeats(pair, written))) continue;
      if (!chosen.some((other) => crosses(other, pair))) chosen.push(pair);
    }
  }

  const quotes = [...enclosures, ...chosen].filter(({ kind }) => kind === 'quote');
  return chosen
    .map((pair): Pair => {
      const { kind, confidence, decision } = pair;
      const holdsMark = kind === 'quote' && quoteHoldsMark(decoded, pair.last);
      const { from, to } = decision ?? spanOf(characters, pair, holdsMark);
      const depth = quotes.filter((quote) => quote !== pair && holds(quote, pair)).length;
      return { kind, from, to, depth, holdsMark, confidence, origin: decision ? 'person' : 'model' };
    })
    .sort((a, b) => a.from - b.from || b.to - a.to);
}
