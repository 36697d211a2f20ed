import type { Landmark } from '../../formats/layout.ts';

const DIGITS = '〇一二三四五六七八九';
const POWERS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 };

function valueOf(numeral: string): number {
  let [total, digits] = [0, 0];
  for (const character of numeral) {
    if (character in POWERS) [total, digits] = [total + (digits || 1) * POWERS[character], 0];
    else digits = 10 * digits + Math.max(0, DIGITS.indexOf(character));
  }
  return total + digits;
}

/** Numbers and words, so that `424b10` finds `p0424b10` and `12` finds 卷十二. */
function partsOf(label: string): string[] {
  const plain = label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[〇零一二三四五六七八九十百千]+/g, (numeral) => ` ${valueOf(numeral)} `);
  return (plain.match(/\d+|\p{L}/gu) ?? []).map((part) => part.replace(/^0+(?=\d)/, ''));
}

const RANKS = { juan: 0, page: 1, line: 2 };

/** The landmarks whose labels hold the query: those that end with it first, and juan before pages and lines. */
export function landmarkFinder(landmarks: readonly Landmark[]): (query: string) => Landmark[] {
  const entries = landmarks
    .toSorted((a, b) => RANKS[a.kind] - RANKS[b.kind])
    .map((landmark) => ({ landmark, key: ` ${partsOf(landmark.label).join(' ')} ` }));
  return (query) => {
    const wanted = ` ${partsOf(query).join(' ')} `.replace('  ', ' ');
    const holding = entries.filter(({ key }) => key.includes(wanted));
    // A full citation, such as X65n1289_p0424b10, is longer than the label that it ends with.
    const found =
      holding.length > 0
        ? holding
        : entries.filter(({ key }) => wanted.endsWith(key)).sort((a, b) => b.key.length - a.key.length);
    return [
      ...found.filter(({ key }) => key.endsWith(wanted)),
      ...found.filter(({ key }) => !key.endsWith(wanted)),
    ].map(({ landmark }) => landmark);
  };
}
