// What a text says of whether an opening mark with no partner was left open by a slip.
// The tagger's belief is a cue only for a doubtful glyph: it has read so many open quotations that it excuses plain ones.
import type { Enclosure } from '../../input/enclosures.ts';
import { squash, type Cues } from '../../model/odds.ts';
import type { Reading } from '../../input/reading.ts';

/** `belief` is the tagger's, in log odds, that the partner is missing. */
export function pairCues({ text }: Reading, { from, to }: Enclosure, belief: number): Cues {
  // Newspapers use this glyph for a comma.
  const mayBeComma = text.slice(from, to) === '‘';
  return { mayBeComma, beliefIfSo: mayBeComma ? squash(belief, 8) : 0 };
}
