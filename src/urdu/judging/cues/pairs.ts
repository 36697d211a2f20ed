// What a text says of whether an opening mark with no partner was left open by a slip.
// The tagger's belief is a cue only for a doubtful glyph: it has read so many open quotations that it excuses plain ones.
import { QUOTATION_MARKS } from '../../../text/house-style.ts';
import type { Excerpt } from '../../../text/segmentation.ts';
import type { Enclosure } from '../../input/enclosures.ts';
import { squash, type Cues } from '../../model/odds.ts';
import type { Reading } from '../../input/reading.ts';

/** `belief` is the tagger's, in log odds, that the partner is missing. */
export function pairCues({ text }: Reading, { from, to }: Enclosure, belief: number): Cues {
  // Newspapers use this glyph for a comma.
  const mayBeComma = text.slice(from, to) === '‘';
  return { mayBeComma, beliefIfSo: mayBeComma ? squash(belief, 8) : 0 };
}

/** Whether a paragraph starts with the document's closing mark, which has slipped down from the paragraph before. */
export function closesLastParagraph({ text, context }: Excerpt, { from, to }: Enclosure): boolean {
  if (from > 0 || !context?.usage.quotes) return false;
  const [opening, closing] = QUOTATION_MARKS[context.usage.quotes];
  return opening !== closing && text.slice(from, to) === closing;
}
