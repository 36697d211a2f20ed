/** What has been worked out from the value that owns it, and goes when that does. */
export class Memo {
  readonly #last = new Map<unknown, { inputs: readonly unknown[]; result: unknown }>();

  /** Gives the very same result for as long as `topic` is asked about with the same inputs, as a store's selector must. */
  keep<Result>(topic: unknown, inputs: readonly unknown[], compute: () => Result): Result {
    let last = this.#last.get(topic);
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      this.#last.set(topic, (last = { inputs, result: compute() }));
    return last.result as Result;
  }
}
