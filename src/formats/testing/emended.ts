// Texts in every format, emended at random.
import fc from 'fast-check';
import { invertEdits } from '../../text/change.ts';
import { characterEnd } from '../../text/character.ts';
import type { Decision } from '../../text/decision.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import type { ReadingOptions } from '../layout.ts';
import type { Marked } from '../marked.ts';
import { readSource } from '../read/read.ts';
import { DRESSES, paragraphs } from './dress.ts';
import { markByRule } from './stand-in.ts';

export const NOTE_TEXT = '校語';

/** Each pick is a place, how many characters go from there, and what comes instead. */
type Pick = readonly [place: number, length: number, words: string];

export const picks: fc.Arbitrary<Pick[]> = fc.array(
  fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', '封', '之', '王曰可也', '甲之乙也丙曰丁乎戊')),
  { minLength: 1, maxLength: 12 },
);

/** The ordinary characters that a source reads. */
function charactersOf(source: string, options: ReadingOptions): Span[] {
  const characters: Span[] = [];
  for (const piece of readSource(source, 'lzh', options).passages.flatMap(({ pieces }) => pieces))
    for (let { from } = piece, to; piece.reads === undefined && from < piece.to; from = to) {
      to = characterEnd(source, from);
      if (/^[\u4E00-\u9FFF]$/.test(source.slice(from, to))) characters.push({ from, to });
    }
  return characters.sort((a, b) => a.from - b.from);
}

/** A base text as it is marked once emended, with a note on each emendation. */
export function emended(base: string, options: ReadingOptions, chosen: readonly Pick[]): Marked {
  const characters = charactersOf(base, options);
  const placed = chosen.map(([place, ...rest]): Pick => [place % characters.length, ...rest]);
  const edits: Edit[] = [];
  for (const [first, length, replacement] of placed.sort(([a], [b]) => a - b)) {
    const { from } = characters[first];
    let to = from;
    for (let next = first; next < first + length && characters[next]?.from === to; next++) to++;
    if (from > (edits.at(-1)?.to ?? -1) && base.slice(from, to) !== replacement)
      edits.push({ from, to, replacement });
  }
  const decisions = invertEdits(base, edits).flatMap(({ from, to, replacement: was }, index): Decision[] => [
    { type: 'emendation', from, to, was },
    { type: 'note', from, to, id: String(index), text: NOTE_TEXT },
  ]);
  return markByRule(applyEdits(base, edits), readSource(base, 'lzh', options).reading, decisions);
}

export const emendedTexts: fc.Arbitrary<{ base: string; marked: Marked }> = fc
  .tuple(paragraphs, fc.constantFrom(...Object.values(DRESSES)), picks)
  .map(([text, dress, chosen]) => {
    const base = dress.lines(text, 21).join('\n');
    return { base, marked: emended(base, { format: dress.format }, chosen) };
  });
