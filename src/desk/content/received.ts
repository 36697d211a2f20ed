// An editor hands a text back with every change tracked. A Word file holds its own original; for any other text,
// the desk keeps what it was given.
import type { Revision } from './revision.ts';
import { isTyping, type Desk } from '../state.ts';

const hasText = (text: string): boolean => /\S/.test(text);

/** The revision, noting the text as it was received if this is the first edit to it, or forgetting one that is gone. */
export function keepingReceived(desk: Desk, revision: Revision, isTyped: boolean): Revision {
  const { source, received, file } = desk.content;
  const { edits = [], options = {} } = revision;
  if (edits.length === 0 || 'received' in options || file?.original) return revision;
  const [{ from, to, replacement }] = edits;
  const noting = (text: string | undefined): Revision =>
    text === received ? revision : { ...revision, options: { ...options, received: text } };
  if (file || hasText(source.slice(to))) return noting(received ?? source);

  const isAnotherText = !hasText(source.slice(0, from));
  const isAnotherPart =
    !isTyped &&
    from === to &&
    /\p{L}/u.test(replacement) &&
    (received ?? source).trimEnd() === source.trimEnd();
  if (isAnotherText || isAnotherPart) return noting(undefined);
  // Whoever began on a blank page and is still typing has received nothing.
  return noting(received ?? (isTyped && isTyping(desk) ? undefined : source));
}
