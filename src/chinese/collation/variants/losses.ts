// How a copy shows that it has lost some text: by boxes, or by a note such as (闕).
import { LOSS_WORDS } from '../../../formats/lacunae.ts';
import type { Passage, PassageText } from '../../../text/passage.ts';
import type { Span } from '../../../text/span.ts';
import { UNKNOWN } from '../../input/characters.ts';

/** The code of a whole note of loss, which no character has. Unlike a box, it may stand for any number of them. */
export const LOSS_NOTE = 0x25a0;

export const isUnread = (code: number): boolean => code === UNKNOWN || code === LOSS_NOTE;

/** A character that is described by its parts has no code either, but is a reading. */
export const isBox = (written: string): boolean => /^[□■▆▢〓\uFFFD]$/.test(written);

const WORDS = new RegExp(LOSS_WORDS, 'g');
const OPENING = /(?:[(（〔【［[]|\{\{)[ \u3000/]*$/;
const CLOSING = /^[ \u3000/。]*(?:[)）〕】］\]]|\}\})/;
const REACH = 8;

/** Where the source has notes that say only that text is lost, with their brackets. */
export function lossNotesIn(source: string, { role }: Passage, { text, starts, ends }: PassageText): Span[] {
  return [...text.matchAll(WORDS)].flatMap(({ index, 0: words }) => {
    const [from, to] = [starts[index], ends[index + words.length - 1]];
    // The brackets of small type may be part of its characters' own span.
    if (OPENING.test(source[from]) && CLOSING.test(source[to - 1]) && from < to - 1) {
      const isWhole = starts[index - 1] !== from && ends[index + words.length] !== to;
      return isWhole ? { from, to } : [];
    }
    const opening = OPENING.exec(source.slice(Math.max(0, from - REACH), from))?.[0];
    const closing = CLOSING.exec(source.slice(to, to + REACH))?.[0];
    const isWholeNote = role === 'note' && text.replace(/[\s\p{P}]/gu, '') === words;
    // A long note has brackets on each of its lines, and its last line may be the one word 闕.
    const isAlone = role !== 'note' || OPENING.test(text[index - 1] ?? '');
    if (opening && closing && (isWholeNote || isAlone))
      return { from: from - opening.length, to: to + closing.length };
    return isWholeNote ? { from, to } : [];
  });
}
