/** Gives the very same result for as long as the arguments are the same, as a store's selector must. */
export function rememberLast<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}
