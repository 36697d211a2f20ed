export interface Observation {
  readonly inputs: readonly number[];
  readonly happened: boolean;
  /** Log odds that are known already, to which the weighted inputs add. */
  readonly known?: number;
  /** How many observations it counts as. */
  readonly weight?: number;
}

const STEPS = 30;
/** Newton's steps overshoot from far away, so no weight moves further than this at once. */
const LONGEST_STEP = 1;

/** Solves a positive definite system, given as rows that end in their right-hand side. It overwrites them. */
function solve(rows: number[][]): number[] {
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      pivot.forEach((value, column) => (row[column] -= factor * value));
    }
  });
  return rows.map((row, at) => row[rows.length] / row[at]);
}

/** Logistic regression by Newton's method. `pull` draws the weights towards `start`, so that few observations do no harm. */
export function fitLogistic(
  observations: readonly Observation[],
  start: readonly number[],
  pull = 1,
): number[] {
  const size = start.length;
  let weights = [...start];
  for (let step = 0; step < STEPS; step++) {
    const rows = weights.map((weight, row) => [
      ...weights.map((_, column) => (row === column ? pull : 0)),
      pull * (weight - start[row]),
    ]);
    for (const { inputs, happened, known = 0, weight = 1 } of observations) {
      const chance = 1 / (1 + Math.exp(-inputs.reduce((sum, input, at) => sum + input * weights[at], known)));
      for (let row = 0; row < size; row++) {
        const curvature = weight * chance * (1 - chance) * inputs[row];
        for (let column = 0; column < size; column++) rows[row][column] += curvature * inputs[column];
        rows[row][size] += weight * (chance - Number(happened)) * inputs[row];
      }
    }
    const changes = solve(rows);
    const longest = Math.max(...changes.map(Math.abs));
    weights = weights.map((weight, at) => weight - changes[at] / Math.max(1, longest / LONGEST_STEP));
    if (longest < 1e-4) break;
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}
