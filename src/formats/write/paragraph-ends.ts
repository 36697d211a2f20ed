import { isOpening, type Insertion } from '../../text/insertion.ts';
import type { Marked } from '../marked.ts';

/**
 * `marks` with a line end for each paragraph that a person has ended, where a line end is all that a paragraph
 * takes. In a format with markup their paragraphs belong to the edition alone.
 */
export function withParagraphEnds(
  marks: readonly Insertion[],
  { source, reading, decisions = [] }: Pick<Marked, 'source' | 'reading' | 'decisions'>,
): readonly Insertion[] {
  if (reading?.format !== 'plain' && reading?.format !== 'word') return marks;
  const ends = decisions.filter((each) => each.type === 'paragraph').filter(({ present }) => present);
  if (ends.length === 0) return marks;
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  const added = ends.flatMap(({ offset }): Insertion[] => {
    // In wrapped text it takes a blank line.
    const count = 1 + Number(reading.hardWrap === true) - Number(/[\r\n]/.test(source[offset] ?? '\n'));
    return count > 0 ? [{ offset, mark: lineEnd.repeat(count), confidence: 1, origin: 'person' }] : [];
  });
  const opens = ({ mark }: Insertion): number => Number(isOpening(mark));
  return [...marks, ...added].sort((a, b) => a.offset - b.offset || opens(a) - opens(b));
}
