import { NO_MARK, readCharacters } from '../../chinese/input/characters.ts';
import { writtenPairs } from '../../chinese/input/enclosures.ts';
import { PAUSE_MARKS, type Pair } from '../../text/mark.ts';
import { paragraphsOf, type PunctuatedDocument } from './document.ts';

/** A paragraph with its punctuation taken out, and the editor's marks at offsets into what is left. */
export interface Reference {
  readonly edition: PunctuatedDocument;
  readonly text: string;
  /** The offset of the gap after each character. */
  readonly gaps: readonly number[];
  readonly marks: ReadonlyMap<number, string>;
  readonly pairs: readonly Pick<Pair, 'kind' | 'from' | 'to'>[];
  /** Kinds of pair that this paragraph says nothing reliable about. */
  readonly unmarked: ReadonlySet<Pair['kind']>;
}

export function referenceOf(paragraph: string, edition: PunctuatedDocument): Reference {
  const characters = readCharacters(paragraph);
  const marks = new Map<number, string>();
  const gaps: number[] = [];
  let text = '';
  characters.marks.forEach((mark, index) => {
    text += paragraph.slice(characters.starts[index], characters.ends[index]);
    gaps.push(text.length);
    if (mark !== NO_MARK) marks.set(text.length, PAUSE_MARKS[mark]);
  });
  const { enclosures, unbalanced } = writtenPairs(characters);
  const unmarked = new Set(unbalanced);
  if (!edition.quotes) unmarked.add('quote');
  if (!edition.titles) unmarked.add('title');
  const pairs = enclosures.map(({ kind, first, last }) => ({
    kind,
    from: gaps[first - 1] ?? 0,
    to: gaps[last],
  }));
  return { edition, text, gaps, marks, pairs, unmarked };
}

export function referencesOf(documents: readonly PunctuatedDocument[]): Reference[] {
  return documents.flatMap((edition) =>
    paragraphsOf(edition).map((paragraph) => referenceOf(paragraph, edition)),
  );
}
