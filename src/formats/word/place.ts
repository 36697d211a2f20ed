import type { Edit } from '../../text/finding.ts';
import type { ParagraphChange, Part } from './patch.ts';
import type { WordItem } from './story.ts';
import type { ShownParagraph } from './view.ts';

const OPENING = /^[\p{Ps}\p{Pi}]+$/u;

function partsOf({ text }: WordItem, start: number, changes: readonly Edit[]): Part[] {
  const parts: Part[] = [];
  let copied = 0;
  const within = (offset: number): number => Math.max(copied, Math.min(text.length, offset - start));
  const copy = (state: Part['state'], end: number): void => {
    if (end > copied) parts.push({ state, text: text.slice(copied, end) });
    copied = end;
  };
  for (const { from, to, replacement } of changes) {
    copy('kept', within(from));
    copy('deleted', within(to));
    if (replacement !== '') parts.push({ state: 'inserted', text: replacement });
  }
  copy('kept', text.length);
  return parts;
}

/**
 * Shares out the changes to a paragraph's line among its items. An insertion goes with the text before it and
 * takes its formatting; an opening mark, or one that has no text just before it, goes with the text after.
 */
export function placeChanges(
  shown: ShownParagraph,
  changes: readonly Edit[],
): Omit<ParagraphChange, 'joins'> {
  const { paragraph, starts } = shown;
  const { items } = paragraph;
  const endOf = (index: number): number => starts[index] + items[index].text.length;
  const shares = items.map((): Edit[] => []);
  let appended = '';
  let index = 0;
  for (const change of changes) {
    const { from, to, replacement } = change;
    if (items.length === 0) {
      appended += replacement;
      continue;
    }
    const goesAfter = from < to || OPENING.test(replacement);
    while (index + 1 < items.length && starts[index + 1] <= from && (goesAfter || endOf(index) < from))
      index++;
    if (from < to) {
      // A footnote stays even if its number is deleted, since its text is in another part of the file.
      for (let each = index; each < items.length && starts[each] < to; each++) {
        if (items[each].kind !== 'reference' && endOf(each) > from) shares[each].push(change);
      }
    } else {
      const isInReference = items[index].kind === 'reference' && from > starts[index];
      shares[index].push(isInReference ? { ...change, from: endOf(index), to: endOf(index) } : change);
    }
  }
  const changed = new Map<WordItem, Part[]>();
  shares.forEach((share, at) => {
    if (share.length > 0) changed.set(items[at], partsOf(items[at], starts[at], share));
  });
  return { paragraph, items: changed, appended };
}
