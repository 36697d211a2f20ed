import type { PairKind } from '../../text/mark.ts';
import {
  CLOSES_QUOTE,
  CLOSES_TITLE,
  OPENS_QUOTE,
  OPENS_TITLE,
  pairSignReader,
  type Characters,
} from './characters.ts';

/** A quotation or title around the characters `first` to `last`, both included. */
export interface Enclosure {
  readonly kind: PairKind;
  readonly first: number;
  readonly last: number;
  /** Whether the pause mark after `last` stands inside the closing mark. */
  readonly holdsMark: boolean;
}

export interface WrittenPairs {
  readonly enclosures: readonly Enclosure[];
  /** Kinds with a mark that lacks its partner, as when a speech runs on into the next paragraph. */
  readonly unbalanced: ReadonlySet<PairKind>;
}

/** The quotations and titles that a text already marks. */
export function writtenPairs({ text, count, starts, ends, marks, markOffsets }: Characters): WrittenPairs {
  const open: Record<PairKind, number[]> = { quote: [], title: [] };
  const enclosures: Enclosure[] = [];
  const unbalanced = new Set<PairKind>();
  const pairSign = pairSignReader();
  for (let last = -1; last < count; last++) {
    const gapEnd = last + 1 < count ? starts[last + 1] : text.length;
    for (let offset = last < 0 ? 0 : ends[last]; offset < gapEnd; offset++) {
      const flag = pairSign(text[offset]);
      const kind = flag & (OPENS_QUOTE | CLOSES_QUOTE) ? 'quote' : 'title';
      if (flag & (OPENS_QUOTE | OPENS_TITLE)) open[kind].push(last + 1);
      if (flag & (CLOSES_QUOTE | CLOSES_TITLE)) {
        const first = open[kind].pop();
        if (first === undefined) unbalanced.add(kind);
        else if (first <= last)
          enclosures.push({ kind, first, last, holdsMark: marks[last] >= 0 && markOffsets[last] < offset });
      }
    }
  }
  for (const kind of ['quote', 'title'] as const) if (open[kind].length > 0) unbalanced.add(kind);
  return { enclosures, unbalanced };
}
