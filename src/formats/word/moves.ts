// Text that is gone from one place and new in another was moved, and takes its formatting along.
import type { Span } from '../../text/span.ts';
import type { Both, Texts } from './compare.ts';
import { numbering, type Match } from './sequences.ts';
import { TELLING, weightOf, wordsOf, type Words } from './words.ts';

/** A phrase that recurs is tried in this many of its places, which keeps the search linear. */
const MOST_PLACES = 16;

/** Whether some words are the whole of their span, but for spaces and signs. */
function fillSpan({ lines, weights }: Words, from: number, length: number): boolean {
  const isBare = (start: number, step: number): boolean => {
    for (let index = start; lines[index] === lines[from]; index += step)
      if (weights[index] >= 1) return false;
    return true;
  };
  return isBare(from - 1, -1) && isBare(from + length, 1);
}

/** Where the new stretches of the text come from, as offsets, if they come from those that are gone. */
export function findMoves(texts: Texts, spans: Both<readonly Span[]>): Match[] {
  if (spans.was.length === 0 || spans.now.length === 0) return [];
  const numberOf = numbering();
  const [was, now] = [wordsOf(texts.was, spans.was, numberOf), wordsOf(texts.now, spans.now, numberOf)];
  const phrasesAt = ({ keys }: Words, index: number): number[] => [
    keys[index],
    -1 - ((Math.imul(keys[index], 40_503) + Math.imul(keys[index + 1], 2_654_435) + keys[index + 2]) >>> 2),
  ];
  const places = new Map<number, number[]>();
  was.keys.forEach((_, index) => {
    for (const phrase of phrasesAt(was, index)) {
      const known = places.get(phrase);
      if (!known) places.set(phrase, [index]);
      else if (known.length < MOST_PLACES) known.push(index);
    }
  });

  const isTaken = new Uint8Array(was.keys.length);
  const moves: Match[] = [];
  for (let index = 0; index < now.keys.length; index++) {
    let best = { from: 0, length: 0 };
    for (const from of phrasesAt(now, index).flatMap((phrase) => places.get(phrase) ?? [])) {
      let length = 0;
      while (
        was.lines[from + length] === was.lines[from] &&
        now.lines[index + length] === now.lines[index] &&
        was.keys[from + length] === now.keys[index + length]
      )
        length++;
      if (length > best.length || (length === best.length && isTaken[best.from])) best = { from, length };
    }
    const { from, length } = best;
    const [start, end] = [now.starts[index], now.ends[index + length - 1]];
    const weight = weightOf(now, index, length);
    const isLine = (texts.now[start - 1] ?? '\n') === '\n' && texts.now.slice(start, end).includes('\n');
    const isWhole = (): boolean => isLine || fillSpan(now, index, length) || fillSpan(was, from, length);
    if (weight < 1 || (weight < TELLING && !isWhole())) continue;
    moves.push({ was: was.starts[from], now: start, length: end - start });
    isTaken.fill(1, from, from + length);
    index += length - 1;
  }
  return moves;
}
