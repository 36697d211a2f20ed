/** `flatMap` is slow on long lists. */
export function joinLists<Part, Item>(
  parts: readonly Part[],
  listOf: (part: Part) => readonly Item[] | undefined,
): Item[] {
  const items: Item[] = [];
  for (const part of parts) for (const item of listOf(part) ?? []) items.push(item);
  return items;
}

/** How many items at the start of two lists, and how many more at their end, are the very same. */
export function sharedEnds<Item>(a: readonly Item[], b: readonly Item[]): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}
