/** How many were right, of how many predicted and how many in the reference. */
export interface Counts {
  right: number;
  predicted: number;
  expected: number;
}

export const noCounts = (): Counts => ({ right: 0, predicted: 0, expected: 0 });

/** Adds the comparison of two sets to `counts`. */
export function tally<Item>(counts: Counts, predicted: Iterable<Item>, expected: Iterable<Item>): Counts {
  const reference = new Set(expected);
  counts.expected += reference.size;
  for (const item of new Set(predicted)) {
    counts.predicted++;
    if (reference.has(item)) counts.right++;
  }
  return counts;
}

const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);

export const precision = ({ right, predicted }: Counts): number => percent(right, predicted);
export const recall = ({ right, expected }: Counts): number => percent(right, expected);
export const f1 = ({ right, predicted, expected }: Counts): number =>
  percent(2 * right, predicted + expected);

/** A stated probability, and whether the thing was so. */
export interface Forecast {
  readonly probability: number;
  readonly happened: boolean;
}

/** Ten equal bins of probability: each one's size, mean forecast and observed rate, in per cent. */
export function reliability(
  forecasts: readonly Forecast[],
): { size: number; stated: number; observed: number }[] {
  const bins = Array.from({ length: 10 }, () => ({ size: 0, stated: 0, observed: 0 }));
  for (const { probability, happened } of forecasts) {
    const bin = bins[Math.min(9, Math.floor(probability * 10))];
    bin.size++;
    bin.stated += probability;
    bin.observed += Number(happened);
  }
  return bins
    .filter(({ size }) => size > 0)
    .map(({ size, stated, observed }) => ({
      size,
      stated: percent(stated, size),
      observed: percent(observed, size),
    }));
}

/** The expected calibration error, in points. */
export function calibrationError(forecasts: readonly Forecast[]): number {
  const gaps = reliability(forecasts).map(({ size, stated, observed }) => size * Math.abs(stated - observed));
  return gaps.reduce((sum, gap) => sum + gap, 0) / Math.max(1, forecasts.length);
}

/** Prints rows as a Markdown table, ready for the docs. Fractions get `digits` decimals. */
export function printTable(
  title: string,
  rows: readonly Record<string, string | number>[],
  digits = 1,
): void {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cell = (value: string | number = ''): string =>
    typeof value === 'number' && !Number.isInteger(value) ? value.toFixed(digits) : String(value);
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((name) => cell(row[name]))),
  ];
  console.log(`\n${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`);
}
