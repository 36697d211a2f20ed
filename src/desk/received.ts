// An editor hands Urdu back with every change tracked. A Word file holds its own original; for any other text,
// the desk keeps what it was given.
import type { Revision } from './revision.ts';
import { rulesOf } from './rules/index.ts';
import type { Desk } from './state.ts';

const hasText = (text: string): boolean => /\S/.test(text);

/** The revision, noting the text as it was received if this is the first edit to it, or forgetting one that is gone. */
export function keepingReceived(desk: Desk, revision: Revision, isTyped: boolean): Revision {
  const { source, received, file } = desk.content;
  const { edits = [], options = {} } = revision;
  if (edits.length === 0 || 'received' in options) return revision;
  const [{ from, to, replacement }] = edits;
  const noting = (text: string | undefined): Revision => ({
    ...revision,
    options: { ...options, received: text },
  });
  const isAtEnd = !hasText(source.slice(to));
  if (isAtEnd && !hasText(source.slice(0, from)))
    return received === undefined ? revision : noting(undefined);
  // Whoever adds words at the end is still writing the text, or bringing it in by parts.
  const isWriting = isAtEnd && (isTyped || /\p{L}/u.test(replacement));
  const isKept = received !== undefined || file?.original !== undefined;
  return isKept || isWriting || rulesOf(desk).addsMarks ? revision : noting(source);
}
