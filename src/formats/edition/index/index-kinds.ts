/** What is indexed, in the order of the three indexes. Dynasties and reigns are not. */
export const INDEX_KINDS = ['person', 'place', 'title'] as const;
export type IndexKind = (typeof INDEX_KINDS)[number];

export type IndexOrder = 'strokes' | 'pinyin';

export type NameOrder = typeof import('./name-order.ts');

/** Loads the stroke counts and readings, and gives the functions that need them, such as `pinyinOf`. */
export const loadNameOrder = (): Promise<NameOrder> => import('./name-order.ts');

export const isIndexed = (kind: unknown): kind is IndexKind => INDEX_KINDS.some((each) => each === kind);
