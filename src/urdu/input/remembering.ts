/** Enough for a book's words. Past this it starts again, which costs less than knowing which were used last. */
const MOST_KEPT = 50_000;
/** Anything longer is no word, and will not recur. */
const LONGEST_KEPT = 32;

/** A function of a word that is computed once for each spelling. */
export function remembering<Value>(compute: (word: string) => Value): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    let value = known.get(word);
    if (value !== undefined) return value;
    // A slice of a string keeps the whole text alive, so a copy is what is kept.
    const copy = word.length > LONGEST_KEPT ? undefined : [...word].join('');
    value = compute(copy ?? word);
    if (known.size === MOST_KEPT) known.clear();
    if (copy) known.set(copy, value);
    return value;
  };
}
