/** A half-open range of UTF-16 code units. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const overlaps = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;
export const holds = (outer: Span, inner: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;
/** Whether two spans overlap with neither inside the other. */
export const crosses = (a: Span, b: Span): boolean => overlaps(a, b) && !holds(a, b) && !holds(b, a);

/** The index of the first of `count` items for which `isPast` holds; it must hold for all later ones too. */
export function firstIndex(count: number, isPast: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The spans that overlap `span`, of a list in order in which none overlaps another. */
export function overlapping<Item extends Span>(spans: readonly Item[], { from, to }: Span): Item[] {
  return spans.slice(
    firstIndex(spans.length, (index) => spans[index].to > from),
    firstIndex(spans.length, (index) => spans[index].from >= to),
  );
}

export const pointAt = (offset: number): Span => ({ from: offset, to: offset });
