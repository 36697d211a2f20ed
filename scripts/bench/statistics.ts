/** The value below which `share` of the values lie. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const rank = share * (values.length - 1);
  return (sorted[Math.floor(rank)] + sorted[Math.ceil(rank)]) / 2;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
