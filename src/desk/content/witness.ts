import type { Copy } from '../../chinese/collation/variants/types.ts';

/** Another copy of a text, punctuated or not. */
export interface Witness {
  /** Its short name in the notes, such as 四庫本. */
  readonly siglum: string;
  /** Its files, or the parts of them that bear on this document. */
  readonly copies: readonly Copy[];
}

/** Two characters that a scholar has said are only forms of one another. */
export type FormPair = readonly [string, string];
