import { readCharacters } from '../input/characters.ts';
import { readPunctuated, type PunctuatedLine } from '../references/punctuated-text.ts';
import { writtenPairs, type Enclosure } from '../input/enclosures.ts';
import { anchorFinder, type Match } from './anchors.ts';

/** A speech is followed from one paragraph into the next for this many characters. */
export const LONGEST_SPEECH = 1000;

/** Several texts end to end. */
export interface Joined {
  readonly codes: Int32Array;
  /** Where each starts, and last where they all end. */
  readonly starts: readonly number[];
}

/** A punctuated text, ready to be aligned. Characters are counted through all its lines. */
export interface Witness extends Joined {
  readonly lines: readonly PunctuatedLine[];
  readonly said: Int8Array;
  readonly isModern: boolean;
  /** Its quotations and titles, by their first character and by their last. */
  readonly opening: ReadonlyMap<number, readonly Enclosure[]>;
  readonly closing: ReadonlyMap<number, readonly Enclosure[]>;
  anchorsIn(ours: Int32Array): Match[];
}

export function join(texts: readonly { readonly codes: Int32Array }[]): Joined {
  const starts = [0];
  for (const { codes } of texts) starts.push(starts[starts.length - 1] + codes.length);
  const codes = new Int32Array(starts[texts.length]);
  texts.forEach((text, index) => codes.set(text.codes, starts[index]));
  return { codes, starts };
}

/** The pairs of the line `first`, and of those after it that it takes to close them all. */
function pairsFrom(lines: readonly PunctuatedLine[], starts: readonly number[], first: number) {
  const own = writtenPairs(lines[first].characters);
  let { text } = lines[first].characters;
  for (
    let next = first + 1;
    own.unbalanced.has('quote') && starts[next + 1] - starts[first] <= LONGEST_SPEECH;
    next++
  ) {
    text += `\n${lines[next].characters.text}`;
    if (!writtenPairs(lines[next].characters).unbalanced.has('quote')) continue;
    const characters = readCharacters(text);
    const { enclosures, unbalanced } = writtenPairs(characters);
    if (!unbalanced.has('quote') && characters.count === starts[next + 1] - starts[first])
      return { enclosures, next: next + 1 };
    break;
  }
  return { enclosures: own.enclosures, next: first + 1 };
}

/** `text` has a paragraph a line. */
export function readWitness(text: string): Witness {
  const lines = readPunctuated(text);
  const { codes, starts } = join(lines.map(({ characters }) => characters));
  const said = new Int8Array(codes.length);
  lines.forEach((line, index) => said.set(line.said, starts[index]));

  const [opening, closing] = [new Map<number, Enclosure[]>(), new Map<number, Enclosure[]>()];
  for (let line = 0; line < lines.length;) {
    const { enclosures, next } = pairsFrom(lines, starts, line);
    for (const own of enclosures) {
      const pair = { ...own, first: starts[line] + own.first, last: starts[line] + own.last };
      opening.set(pair.first, [...(opening.get(pair.first) ?? []), pair]);
      closing.set(pair.last, [...(closing.get(pair.last) ?? []), pair]);
    }
    line = next;
  }
  const isModern = lines.some((line) => line.isModern);
  return { lines, codes, starts, said, isModern, opening, closing, anchorsIn: anchorFinder(codes) };
}
