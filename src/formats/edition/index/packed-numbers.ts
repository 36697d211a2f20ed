// Small numbers as printable ASCII, a fixed count of signs each, so that a table of them is a string.
const FIRST = '#'.charCodeAt(0);
const BASE = 92;

export const packNumber = (value: number, signs: number): string =>
  (signs > 1 ? packNumber(Math.floor(value / BASE), signs - 1) : '') +
  String.fromCharCode(FIRST + (value % BASE));

export function numberAt(packed: string, index: number, signs: number): number {
  let value = 0;
  for (let at = index * signs; at < (index + 1) * signs; at++)
    value = value * BASE + packed.charCodeAt(at) - FIRST;
  return value;
}
