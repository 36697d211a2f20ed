/** Our characters `from` to `to` stand where they have `theirFrom` to `theirTo`. */
export interface Difference {
  readonly from: number;
  readonly to: number;
  readonly theirFrom: number;
  readonly theirTo: number;
}

export interface Texts {
  readonly ours: Int32Array;
  readonly theirs: Int32Array;
  /** Whether two different codes are forms of one character. */
  readonly areForms: (ours: number, theirs: number) => boolean;
}

export const ourLength = ({ from, to }: Difference): number => to - from;
export const theirLength = ({ theirFrom, theirTo }: Difference): number => theirTo - theirFrom;
export const sizeOf = (difference: Difference): number =>
  Math.max(ourLength(difference), theirLength(difference));
export const spanning = (first: Difference, last: Difference): Difference => ({
  ...first,
  to: last.to,
  theirTo: last.theirTo,
});
