import { chineseDigits } from '../../numerals.ts';
import { WORDING } from '../book/wording.ts';
import { withCornerQuotes, type Edition, type EditionBlock, type Inline } from '../edition.ts';
import type { Typesetting } from '../typesetting.ts';
import type { EditorNote, Sign } from './apparatus.ts';

/** The signs among some blocks, in reading order. */
export function signsIn(blocks: readonly EditionBlock[]): Sign[] {
  const signs: Sign[] = [];
  function gather(inlines: readonly Inline[]): void {
    for (const inline of inlines) {
      if (inline.type === 'sign') signs.push(inline);
      else if ('content' in inline) gather(inline.content);
    }
  }
  for (const { lines } of blocks) lines.forEach(gather);
  return signs;
}

export const notesIn = ({ blocks }: Edition): EditorNote[] =>
  signsIn(blocks).flatMap((sign) => (sign.role === 'reference' ? sign.note : []));

export const linesAsSet = ({ lines }: EditorNote, { direction }: Typesetting): readonly string[] =>
  direction === 'columns' ? lines.map(withCornerQuotes) : lines;

/** The edition with something else for each of its signs, in reading order. */
export function replacingSigns(edition: Edition, replace: (sign: Sign) => Inline | Inline[]): Edition {
  const within = (inlines: readonly Inline[]): Inline[] =>
    inlines.flatMap((inline) => {
      if (inline.type === 'sign') return replace(inline);
      return 'content' in inline ? { ...inline, content: within(inline.content) } : inline;
    });
  const blocks = edition.blocks.map((block) =>
    signsIn([block]).length > 0 ? { ...block, lines: block.lines.map(within) } : block,
  );
  return { ...edition, blocks };
}

/** One of a book's parts, with its notes numbered from one, digit by digit as in 〔一〇〕. `tag` is the book's script. */
export function withNumberedNotes(edition: Edition, part: number, tag: Edition['tag']): Edition {
  const [opening, closing] = WORDING[tag].noteBrackets;
  let count = 0;
  return replacingSigns(edition, (sign) => {
    if (sign.role !== 'reference') return sign;
    count++;
    const number = tag === 'ur' ? String(count) : chineseDigits(count);
    const label = opening + number + closing;
    return { ...sign, text: label, note: { ...sign.note, id: `note${part + 1}_${count}`, number, label } };
  });
}
