import type { Gap, Origin, Pair } from './mark.ts';
import type { Segmentation } from './segmentation.ts';

/** How Chinese marks are written. */
export interface MarkStyle {
  /** `judou` puts a circle at every break and leaves out quotations and titles. */
  readonly marks: 'modern' | 'judou';
  readonly quotes: 'corner' | 'curly';
}

export const DEFAULT_MARK_STYLE: MarkStyle = { marks: 'modern', quotes: 'corner' };

/** One mark to add to the source. */
export interface Insertion {
  readonly offset: number;
  readonly mark: string;
  readonly confidence: number;
  readonly origin: Origin;
}

/** Whether an added mark goes with the text after it. */
export const isOpening = (mark: string): boolean => /[「『“‘《]/.test(mark);

const QUOTES = { corner: ['「」', '『』'], curly: ['“”', '‘’'] } as const;

export function pairMarks({ kind, depth }: Pick<Pair, 'kind' | 'depth'>, style: MarkStyle): string {
  return kind === 'title' ? '《》' : QUOTES[style.quotes][depth % 2];
}

/** Outer pairs come first. Of two that cross, a person's stays, or else the earlier. */
function nested(pairs: readonly Pair[]): Pair[] {
  const isTitle = (pair: Pair): number => Number(pair.kind === 'title');
  const sorted = pairs.toSorted((a, b) => a.from - b.from || b.to - a.to || isTitle(a) - isTitle(b));
  const kept = new Set<Pair>();
  let open: Pair[] = [];
  for (const pair of sorted) {
    open = open.filter((outer) => kept.has(outer) && outer.to > pair.from);
    const crossed = open.filter((outer) => outer.to < pair.to);
    if (crossed.some((outer) => outer.origin === 'person' || pair.origin !== 'person')) continue;
    for (const outer of crossed) kept.delete(outer);
    kept.add(pair);
    open.push(pair);
  }
  return [...kept];
}

/** Every mark that a Chinese segmentation adds, in output order. Pairs always balance and nest. */
export function insertionsOf(
  { breaks, pairs }: Pick<Segmentation, 'breaks' | 'pairs'>,
  style: MarkStyle = DEFAULT_MARK_STYLE,
): Insertion[] {
  // At one offset: closing marks, innermost first, with the pause mark among them; then opening marks.
  const ranked: { rank: number; insertion: Insertion }[] = [];
  const add = (rank: number, offset: number, mark: string, { confidence, origin }: Gap | Pair): void => {
    ranked.push({ rank, insertion: { offset, mark, confidence, origin } });
  };
  const pauseRanks = new Map<number, number>();
  nested(style.marks === 'judou' ? [] : pairs).forEach((pair, index) => {
    const [opening, closing] = pairMarks(pair, style);
    add(index + 1, pair.from, opening, pair);
    add(-index - 1, pair.to, closing, pair);
    if (pair.holdsMark) pauseRanks.set(pair.to, -index - 1.5);
  });
  for (const gap of breaks) {
    if (gap.origin === 'source') continue;
    add(pauseRanks.get(gap.offset) ?? 0, gap.offset, style.marks === 'judou' ? '。' : gap.mark, gap);
  }
  ranked.sort((a, b) => a.insertion.offset - b.insertion.offset || a.rank - b.rank);
  return ranked.map(({ insertion }) => insertion);
}
