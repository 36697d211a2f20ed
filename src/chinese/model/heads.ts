import { headOffsets, outputWidth, type TaggerShape } from '../../network/tagger.ts';
import { NAME_KINDS, PAUSE_MARKS } from '../../text/mark.ts';
import { TAG_COUNT } from './tags.ts';

/** Classes of `quoteEnd`: how quotations close after a character. */
export const QUOTE_END = { none: 0, holdingMark: 1, bare: 2, two: 3 } as const;

/** Classes of `title` and `name`: a character's place in one. */
export const IN_SPAN = { outside: 0, first: 1, inside: 2, last: 3, only: 4 } as const;

/** Quotations nested deeper count as this deep. */
export const MAX_QUOTE_DEPTH = 2;

/**
 * What the network says of each character. `mark` and `paragraphEnd` assume a break after it, and `nameKind` that
 * it is in a name.
 */
export const HEADS = [
  { name: 'tag', classes: TAG_COUNT },
  { name: 'mark', classes: PAUSE_MARKS.length },
  { name: 'quoteStart', classes: 2 },
  { name: 'quoteEnd', classes: 4 },
  { name: 'quoteDepth', classes: MAX_QUOTE_DEPTH + 1 },
  { name: 'title', classes: 5 },
  { name: 'name', classes: 5 },
  { name: 'nameKind', classes: NAME_KINDS.length },
  { name: 'paragraphEnd', classes: 2 },
] as const satisfies TaggerShape['heads'];

export type HeadName = (typeof HEADS)[number]['name'];

const offsets = headOffsets({ heads: HEADS });

/** Where each head's classes start among a character's outputs. */
export const AT = Object.fromEntries(HEADS.map(({ name }, index) => [name, offsets[index]])) as Record<
  HeadName,
  number
>;

export const OUTPUTS = outputWidth({ heads: HEADS });
