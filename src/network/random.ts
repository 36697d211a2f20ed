/** Uniform numbers in [0, 1). */
export type Random = () => number;

/** Mulberry32. Several seeds name one stream, such as a run's seed and an example's index. */
export function seededRandom(...seeds: number[]): Random {
  let state = 0;
  const next = (): number => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (bits ^ (bits >>> 14)) >>> 0;
  };
  for (const seed of seeds) state = next() ^ Math.imul(seed, 0x9e3779b1);
  next();
  return () => next() / 2 ** 32;
}

export function shuffle<List extends { length: number; [index: number]: unknown }>(
  list: List,
  random: Random,
): List {
  for (let index = list.length - 1; index > 0; index--) {
    const other = Math.floor(random() * (index + 1));
    [list[index], list[other]] = [list[other], list[index]];
  }
  return list;
}
