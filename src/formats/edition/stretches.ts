// A line as Word and the printed page need it: flat, with each stretch of it saying how it is set.
import type { EditorNote } from './apparatus/apparatus.ts';
import { abuts, asTypeset, type Inline } from './edition.ts';
import { bracketsFor } from './text.ts';
import type { Typesetting } from './typesetting.ts';

export interface Look {
  /** Within a note: which of the line's notes it is, from 1. */
  readonly note?: number;
  readonly underline?: 'name' | 'title';
  /** It is no part of the text: a page number of the source, the name of a lost character, a page number of ours, a note's number, or deleted words. */
  readonly aside?: 'page' | 'glyph' | 'folio' | 'reference' | 'deleted';
}

export interface Stretch extends Look {
  readonly text: string;
  /** Where it starts in the source, if it is the source's. */
  readonly from?: number;
  /** Of a `folio`: the name of the place whose page it gives. */
  readonly target?: string;
  /** Of a `reference`: the note that it numbers. */
  readonly cites?: EditorNote;
}

/** The lines under two neighbours would join, unless something with no line parted them. */
export const THIN_SPACE = '\u2009';

export function stretchesOf(line: readonly Inline[], typesetting: Typesetting): Stretch[] {
  const stretches: Stretch[] = [];
  let notes = 0;
  // A book has a million of these, and objects of one shape are made and read several times faster.
  function add(text: string, { note, underline }: Look, aside?: Look['aside'], from?: number): void {
    if (text !== '') stretches.push({ text, note, underline, aside, from });
  }
  function addAll(inlines: readonly Inline[], look: Look): void {
    inlines.forEach((inline, index) => {
      if (inline.type === 'mark') return add(inline.added.mark, look);
      if (inline.type === 'sign') {
        if (inline.role === 'reference')
          return void stretches.push({ text: inline.text, aside: 'reference', cites: inline.note });
        return add(inline.text, { note: look.note }, inline.role === 'deleted' ? 'deleted' : undefined);
      }
      if (inline.type === 'page') return add(`[${inline.label}]`, look, 'page');
      if (inline.type === 'text') {
        add(inline.text, look, undefined, inline.isTitleMark ? undefined : inline.from);
        return add(inline.glyph ?? '', look, 'glyph');
      }
      if (inline.type !== 'note') {
        if (abuts(inlines, index)) add(THIN_SPACE, look);
        return addAll(inline.content, { note: look.note, underline: inline.type });
      }
      const inNote = { note: ++notes };
      const gap = inlines[index - 1]?.type === 'note' ? '\u3000' : '';
      const [opening, closing] = typesetting.notes === 'brackets' ? bracketsFor(inline.content) : [gap, ''];
      add(opening, inNote);
      addAll(inline.content, inNote);
      add(closing, inNote);
    });
  }
  addAll(asTypeset(line, typesetting), {});
  return stretches;
}
