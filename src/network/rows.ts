/** Row-major values with each row cut, or filled out with zeros, from `width` columns to `newWidth`. */
export function resizeRows<Values extends Int32Array | Float32Array>(
  values: Values,
  width: number,
  newWidth: number,
): Values {
  if (width === newWidth) return values;
  const rows = values.length / width;
  const resized = new (values.constructor as new (length: number) => Values)(rows * newWidth);
  const kept = Math.min(width, newWidth);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < kept; column++)
      resized[row * newWidth + column] = values[row * width + column];
  }
  return resized;
}
