/** Folded words by id, which is their rank from the commonest. Id 0 stands for any other. */
export type Vocabulary = ReadonlyMap<string, number>;
export const UNKNOWN_WORD = 0;

export const vocabularyOf = (keys: readonly string[]): Vocabulary =>
  new Map(keys.map((key, index) => [key, index + 1]));
