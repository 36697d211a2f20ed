import { NOTE_BRACKETS, type EditionBlock, type Inline, type PlacedMark } from './edition.ts';

/** A caption such as 【疏】 has brackets of its own. */
export const bracketsFor = ([first]: readonly Inline<PlacedMark>[]): readonly string[] =>
  first.type === 'text' && /^【.*】$/.test(first.text) ? ['', ''] : NOTE_BRACKETS;

/** Without page numbers, or the signs of the apparatus. */
export function lineText(inlines: readonly Inline<PlacedMark>[]): string {
  let line = '';
  for (const inline of inlines) {
    if (inline.type === 'text') line += inline.text;
    else if (inline.type === 'mark') line += inline.added.mark;
    else if (inline.type === 'note') line += bracketsFor(inline.content).join(lineText(inline.content));
    else if ('content' in inline) line += lineText(inline.content);
  }
  return line;
}

/** A line for each heading, paragraph and line of verse, with a blank one between stanzas. */
export function editionText({ blocks }: { readonly blocks: readonly EditionBlock<PlacedMark>[] }): string {
  return blocks
    .map(({ kind, lines }, index) => {
      const isNextStanza = kind === 'verse' && blocks[index - 1]?.kind === 'verse';
      return `${isNextStanza ? '\n' : ''}${lines.map(lineText).join('\n')}\n`;
    })
    .join('');
}
