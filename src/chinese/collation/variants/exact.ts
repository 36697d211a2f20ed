import type { Match } from '../anchors.ts';
import { ourLength, theirLength, type Difference, type Texts } from './difference.ts';

/** A gap is dear to open and cheap to lengthen, so that a lost page is not broken up by chance matches. */
const COST = { change: 4, open: 5, lengthen: 1 };
const [DIAGONAL, OURS_ONLY, THEIRS_ONLY, OURS_GO_ON, THEIRS_GO_ON] = [0, 1, 2, 4, 8];

/** The matches of the cheapest alignment of a short stretch, by Gotoh's method. */
export function exactMatches({ ours, theirs, areForms }: Texts, within: Difference): Match[] {
  const { from, theirFrom } = within;
  const [rows, columns] = [ourLength(within) + 1, theirLength(within) + 1];
  const isSame = (row: number, column: number): boolean => {
    const [our, their] = [ours[from + row - 1], theirs[theirFrom + column - 1]];
    return our === their || areForms(our, their);
  };
  const never = 1 << 28;
  const steps = new Uint8Array(rows * columns);
  const best = new Array<number>(columns).fill(never);
  const down = [...best];
  for (let row = 0; row < rows; row++) {
    let [corner, across] = [never, never];
    for (let column = 0; column < columns; column++) {
      const left = column > 0 ? best[column - 1] : never;
      let step = down[column] <= best[column] + COST.open ? OURS_GO_ON : 0;
      if (across <= left + COST.open) step |= THEIRS_GO_ON;
      down[column] = Math.min(down[column], best[column] + COST.open) + COST.lengthen;
      across = Math.min(across, left + COST.open) + COST.lengthen;
      let diagonal = row + column === 0 ? 0 : never;
      if (row > 0 && column > 0) diagonal = corner + (isSame(row, column) ? -COST.change : COST.change);
      corner = best[column];
      const least = (best[column] = Math.min(diagonal, down[column], across));
      steps[row * columns + column] =
        step | (least === down[column] ? OURS_ONLY : least === across ? THEIRS_ONLY : DIAGONAL);
    }
  }
  const matches: Match[] = [];
  for (let row = rows - 1, column = columns - 1, gap = DIAGONAL; row > 0 && column > 0;) {
    const step = steps[row * columns + column];
    const way = gap || step & (OURS_ONLY | THEIRS_ONLY);
    gap = step & (way === OURS_ONLY ? OURS_GO_ON : THEIRS_GO_ON) ? way : DIAGONAL;
    if (way === DIAGONAL && isSame(row, column))
      matches.push({ ours: from + row - 1, theirs: theirFrom + column - 1, length: 1 });
    if (way !== THEIRS_ONLY) row--;
    if (way !== OURS_ONLY) column--;
  }
  return matches.reverse();
}
