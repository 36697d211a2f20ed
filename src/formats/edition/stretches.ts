// A line as Word and the printed page need it: flat, with each stretch of it saying how it is set.
import { abuts, asTypeset, type Inline } from './edition.ts';
import { bracketsFor } from './text.ts';
import type { Typesetting } from './typesetting.ts';

export interface Look {
  /** Within a note: which of the line's notes it is, from 1. */
  readonly note?: number;
  readonly underline?: 'name' | 'title';
  /** It is no part of the text: a page number of the source, the name of a lost character, or a page number of ours. */
  readonly aside?: 'page' | 'glyph' | 'folio';
}

export interface Stretch extends Look {
  readonly text: string;
  /** Where it starts in the source, if it is the source's. */
  readonly from?: number;
  /** Of a `folio`: the name of the place whose page it gives. */
  readonly target?: string;
}

/** The lines under two neighbours would join, unless something with no line parted them. */
export const THIN_SPACE = '\u2009';

export function stretchesOf(line: readonly Inline[], typesetting: Typesetting): Stretch[] {
  const stretches: Stretch[] = [];
  let notes = 0;
  const add = (stretch: Stretch): void => void (stretch.text !== '' && stretches.push(stretch));
  function addAll(inlines: readonly Inline[], look: Look): void {
    inlines.forEach((inline, index) => {
      if (inline.type === 'mark') return add({ ...look, text: inline.added.mark });
      if (inline.type === 'page') return add({ ...look, aside: 'page', text: `[${inline.label}]` });
      if (inline.type === 'text') {
        add({ ...look, text: inline.text, from: inline.isTitleMark ? undefined : inline.from });
        return inline.glyph && add({ ...look, aside: 'glyph', text: inline.glyph });
      }
      if (inline.type !== 'note') {
        if (abuts(inlines, index)) add({ ...look, text: THIN_SPACE });
        return addAll(inline.content, { ...look, underline: inline.type });
      }
      const note = ++notes;
      const gap = inlines[index - 1]?.type === 'note' ? '\u3000' : '';
      const [opening, closing] = typesetting.notes === 'brackets' ? bracketsFor(inline.content) : [gap, ''];
      add({ note, text: opening });
      addAll(inline.content, { note });
      add({ note, text: closing });
    });
  }
  addAll(asTypeset(line, typesetting), {});
  return stretches;
}
