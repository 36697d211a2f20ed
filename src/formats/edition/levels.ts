/**
 * A source may set a heading lower than its rank, but contents have no third level without a second. Given the levels of
 * a juan's headings in turn, this gives those that they take.
 */
export function levelStepper(): (level: number) => number {
  // A chapter is still a chapter in a juan that has lost its title.
  const open = [1];
  return (level) => {
    while (open[open.length - 1] >= level) open.pop();
    return open.push(level);
  };
}
