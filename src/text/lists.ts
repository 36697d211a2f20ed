import type { Span } from './span.ts';

/** Something that stands between two characters. */
export interface Point {
  readonly offset: number;
}

/** What becomes of each list of a value. */
export interface ListChange<Name = unknown> {
  points<Item extends Point>(items: readonly Item[], name: Name): readonly Item[];
  spans<Item extends Span>(items: readonly Item[], name: Name): readonly Item[];
}

type Shapes<Value> = {
  readonly [Name in keyof Value]-?: NonNullable<Value[Name]> extends readonly Point[] ? 'points' : 'spans';
};

/** The lists of places that make up a value. Naming them here once keeps any from being dropped on the way. */
export class Lists<Value extends object> {
  private readonly names: readonly (keyof Value)[];

  constructor(private readonly shapes: Shapes<Value>) {
    this.names = Object.keys(shapes) as (keyof Value)[];
  }

  map(value: Value, change: ListChange<keyof Value>): Value {
    const changed: Partial<Record<keyof Value, unknown>> = {};
    for (const name of this.names) {
      const items = value[name] as readonly (Point & Span)[] | undefined;
      if (items)
        changed[name] =
          this.shapes[name] === 'points' ? change.points(items, name) : change.spans(items, name);
    }
    return changed as Value;
  }

  filter(
    value: Value,
    keeps: { point(item: Point): boolean; span(item: Span, name: keyof Value): boolean },
  ): Value {
    return this.map(value, {
      points: (items) => items.filter((item) => keeps.point(item)),
      spans: (items, name) => items.filter((item) => keeps.span(item, name)),
    });
  }

  sorted(value: Value): Value {
    return this.map(value, {
      points: (items) => items.toSorted((a, b) => a.offset - b.offset),
      spans: (items) => items.toSorted((a, b) => a.from - b.from),
    });
  }

  /** `empty` has the lists that must be there even if no part has them. */
  join(parts: readonly Value[], empty: Value): Value {
    const joined: Partial<Record<keyof Value, unknown[]>> = {};
    for (const name of this.names) {
      // `flatMap` is slow on long lists.
      for (const part of [empty, ...parts]) {
        if (!part[name]) continue;
        const all = (joined[name] ??= []);
        for (const item of part[name] as unknown[]) all.push(item);
      }
    }
    return joined as Value;
  }
}

/** How many items at the start of two lists, and how many more at their end, are the very same. */
export function sharedEnds<Item>(a: readonly Item[], b: readonly Item[]): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}
