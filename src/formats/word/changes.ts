import { DIFF_DELETE, DIFF_EQUAL, makeDiff } from '@sanity/diff-match-patch';
import type { Edit } from '../../text/finding.ts';
import type { Insertion } from '../../text/insertion.ts';

/** After this many seconds the comparison settles for coarser changes, which give the same text. */
const DIFF_TIMEOUT = 5;

/**
 * What turns `original` into `source` with its marks: each change either inserts or deletes. Only a person's
 * edits are found by comparison, since the marks are many and their places are known.
 */
export function changesFrom(original: string, source: string, marks: readonly Insertion[]): Edit[] {
  const changes: Edit[] = [];
  let [inOriginal, inSource, nextMark] = [0, 0, 0];
  const insert = (at: number, replacement: string): void => {
    if (replacement !== '') changes.push({ from: at, to: at, replacement });
  };
  for (const [operation, text] of makeDiff(original, source, { timeout: DIFF_TIMEOUT, checkLines: false })) {
    if (operation === DIFF_DELETE) {
      changes.push({ from: inOriginal, to: (inOriginal += text.length), replacement: '' });
      continue;
    }
    const end = inSource + text.length;
    let copied = inSource;
    for (; nextMark < marks.length && marks[nextMark].offset <= end; nextMark++) {
      const { offset, mark } = marks[nextMark];
      if (operation === DIFF_EQUAL) {
        insert(inOriginal + offset - inSource, mark);
      } else {
        insert(inOriginal, source.slice(copied, (copied = offset)));
        insert(inOriginal, mark);
      }
    }
    if (operation === DIFF_EQUAL) inOriginal += text.length;
    else insert(inOriginal, source.slice(copied, end));
    inSource = end;
  }
  return changes;
}
