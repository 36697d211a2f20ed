/** Old gradients fade a little, or the commonest rows would stop learning early in a long run. */
const MEMORY = 0.999;

/** Row-wise Adagrad for one embedding table. A step costs only the rows that its batch touched. */
export class TableOptimiser {
  /** For each touched row, one more than its place in `touched`. */
  private readonly places: Int32Array;
  private readonly touched: number[] = [];
  private readonly sums: Float32Array;

  constructor(
    private readonly values: Float32Array,
    /** For each row, the sum of its gradients' mean squares. */
    private readonly history: Float32Array,
    private readonly width: number,
    mostTouched: number,
  ) {
    this.places = new Int32Array(history.length);
    this.sums = new Float32Array(Math.min(mostTouched, history.length) * width);
  }

  /** Adds the gradient at `source[at…]` to a row's sum. */
  gather(row: number, source: Float32Array, at: number): void {
    const { sums, width } = this;
    const to = ((this.places[row] ||= this.touched.push(row)) - 1) * width;
    for (let column = 0; column < width; column++) sums[to + column] += source[at + column];
  }

  /**
   * Moves each touched row against its sum. `prior` is added to the history, so that a rare row's first,
   * tiny gradient is not blown up into a full step.
   */
  apply(rate: number, prior: number): void {
    const { values, history, sums, width, touched } = this;
    touched.forEach((row, place) => {
      const from = place * width;
      const to = row * width;
      let squares = 0;
      for (let column = 0; column < width; column++) squares += sums[from + column] * sums[from + column];
      history[row] = MEMORY * history[row] + squares / width;
      const scale = rate / Math.sqrt(history[row] + prior);
      for (let column = 0; column < width; column++) {
        values[to + column] -= scale * sums[from + column];
      }
      this.places[row] = 0;
    });
    sums.fill(0, 0, touched.length * width);
    touched.length = 0;
  }
}
