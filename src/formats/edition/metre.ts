// A poem that runs on like prose is known only once it has its marks, which fall after every five or seven characters.
import { characterEnd, composedEnd } from '../../text/character.ts';
import { isOpening } from '../../text/insertion.ts';

const METRES = [5, 7];
const FEWEST_LINES = 4;
const PAUSE = /[，。、；：？！]/;

/**
 * Where each couplet but the first begins among the parts of a paragraph, if it is a regular poem.
 * A part is a stretch of its text or a mark, and is empty for a note or a page number.
 */
export function coupletStarts(parts: readonly string[]): number[] | undefined {
  /** By the number of characters before them: the pauses, and the parts that could begin a line. */
  const [pauses, starts] = [new Set<number>(), new Map<number, number>()];
  let length = 0;
  parts.forEach((part, index) => {
    const mayBegin = part !== '' && (isOpening(part[0]) || !/^\p{P}/u.test(part) || composedEnd(part, 0));
    if (mayBegin && !starts.has(length)) starts.set(length, index);
    for (let offset = 0; offset < part.length; offset = characterEnd(part, offset)) {
      if (PAUSE.test(part[offset])) pauses.add(length);
      else if (!/[\p{P}\s]/u.test(part[offset]) || composedEnd(part, offset)) length++;
    }
  });
  const metre = METRES.find(
    (each) =>
      length % (2 * each) === 0 &&
      length >= FEWEST_LINES * each &&
      pauses.size === length / each &&
      [...pauses].every((before) => before % each === 0),
  );
  if (!metre) return undefined;
  return [...starts]
    .filter(([before]) => before > 0 && before < length && before % (2 * metre) === 0)
    .map(([, index]) => index);
}
