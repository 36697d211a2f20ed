import type { Change } from './changes.ts';
import { isEdge, type Unshown, type WordItem } from './items.ts';
import type { ParagraphChange } from './patch.ts';
import type { Part } from './runs.ts';
import type { ShownParagraph } from './view.ts';

const OPENING = /^[\p{Ps}\p{Pi}]+$/u;

export const inserted = ({ replacement, author, look, element, wrappers, anchor, ends }: Change): Part => ({
  state: 'inserted',
  text: replacement,
  author,
  look,
  element,
  wrappers,
  anchor,
  ends,
});

function partsOf({ text }: WordItem, start: number, changes: readonly Change[]): Part[] {
  const parts: Part[] = [];
  let copied = 0;
  const within = (offset: number): number => Math.max(copied, Math.min(text.length, offset - start));
  const copy = (state: Part['state'], end: number, author: Part['author']): void => {
    if (end > copied) parts.push({ state, text: text.slice(copied, end), author });
    copied = end;
  };
  for (const change of changes) {
    copy('kept', within(change.from), change.author);
    copy('deleted', within(change.to), change.author);
    if (change.from === change.to) parts.push(inserted(change));
  }
  copy('kept', text.length, 'person');
  return parts;
}

/** For each item within a ruby, the index of the edge that closes it. */
function rubyEnds(items: readonly WordItem[]): Map<number, number> {
  const ends = new Map<number, number>();
  let end: number | undefined;
  for (let index = items.length - 1; index >= 0; index--) {
    const item = items[index];
    if (isEdge(item) && item.unit.isRuby) end = item.kind === 'closing' ? index : undefined;
    else if (end !== undefined) ends.set(index, end);
  }
  return ends;
}

/**
 * Shares out the changes to a paragraph's line among its items. An insertion goes with the text before it and
 * takes its formatting; an opening mark, or one that has no text just before it, goes with the text after. At the
 * edge of a unit it goes outside, unless it replaces something within.
 */
function share({ paragraph: { items }, starts }: ShownParagraph, changes: readonly Change[]): Change[][] {
  const endOf = (index: number): number => starts[index] + items[index].text.length;
  const afterRuby = rubyEnds(items);
  const shares = items.map((): Change[] => []);
  let index = 0;
  let deletedTo = -1;
  for (const change of changes) {
    const { from, to, replacement, isMark } = change;
    const opens = OPENING.test(replacement) && change.look === undefined;
    const isBehind = (): boolean =>
      endOf(index) < from ||
      from < to ||
      (opens && !(items[index].kind === 'opening' && starts[index] === from));
    while (index + 1 < items.length && starts[index + 1] <= from && isBehind()) index++;
    if (from < to) {
      for (let each = index; each < items.length && starts[each] < to; each++) {
        if (endOf(each) > Math.max(from, starts[each])) shares[each].push(change);
      }
      deletedTo = to;
      continue;
    }
    const isPushedOut = afterRuby.has(index) && (isMark || replacement.includes('\n'));
    const isAfterReference = items[index].kind === 'reference' && from > starts[index];
    let target = (isPushedOut && afterRuby.get(index)) || index;
    if (isPushedOut || isAfterReference || (from >= endOf(index) && (isMark || from > deletedTo))) {
      while (items.at(target + 1)?.kind === 'closing') target++;
    }
    shares[target].push(isAfterReference ? { ...change, from: endOf(index), to: endOf(index) } : change);
    if (from >= starts[target]) index = target;
  }
  return shares;
}

/** A field or a ruby goes with the last of its text. */
function deleteEmptiedUnits(items: readonly WordItem[], changed: Map<WordItem, readonly Part[]>): void {
  const openings: number[] = [];
  items.forEach((item, index) => {
    if (item.kind === 'opening') openings.push(index);
    if (item.kind !== 'closing') return;
    const inner = items.slice((openings.pop() ?? 0) + 1, index);
    const isGone = (each: WordItem): boolean =>
      changed
        .get(each)
        ?.every(({ state }) => state === 'deleted' || (each.kind === 'reference' && state === 'inserted')) ??
      each.text === '';
    if (!inner.every(isGone)) return;
    const { isRuby, frame } = item.unit;
    const author = inner.flatMap((each) => changed.get(each) ?? []).at(0)?.author ?? 'person';
    // A ruby's frame is the whole element, its text included.
    if (isRuby && frame.length > 0) for (const each of inner) changed.delete(each);
    // A formula is shown by the last element of its frame, which is then deleted already.
    const shown = new Set(isRuby ? [] : inner.filter((each) => !isEdge(each)).map(({ from }) => from));
    for (const each of frame)
      if (!shown.has(each.from)) changed.set(each, [{ state: 'deleted', text: '', author }]);
  });
}

/** A reference is one thing, however many characters show it. It stays unless they are all deleted. */
function asOne(parts: readonly Part[]): Part[] {
  const first = parts.findIndex(({ state }) => state !== 'inserted');
  const state = parts.some((part) => part.state === 'kept') ? 'kept' : 'deleted';
  return parts.flatMap<Part>((part, index) =>
    part.state === 'inserted' ? part : index === first ? { ...part, state } : [],
  );
}

/** `taken` is what the paragraph did not show, and has lost to text that was moved. */
export function placeChanges(
  shown: ShownParagraph,
  changes: readonly Change[],
  taken: readonly Unshown[],
): Omit<ParagraphChange, 'end' | 'style'> {
  const { paragraph, starts } = shown;
  const { items } = paragraph;
  const sideOf = ({ side }: Change): Change['side'] => side ?? (items.length === 0 ? 'after' : undefined);
  const [before, after] = ['before', 'after'].map((side) =>
    changes.filter((each) => sideOf(each) === side && each.from === each.to).map(inserted),
  );
  const within = changes.filter((each) => sideOf(each) === undefined);
  const changed = new Map<WordItem, readonly Part[]>();
  share(shown, within).forEach((own, index) => {
    if (own.length > 0) changed.set(items[index], partsOf(items[index], starts[index], own));
  });
  deleteEmptiedUnits(items, changed);
  for (const [item, parts] of changed) {
    if (item.kind === 'reference') changed.set(item, asOne(parts));
  }
  for (const { from, to, run } of taken)
    if (run)
      changed.set({ from, to, run, kind: 'character', text: '' }, [
        { state: 'deleted', text: '', author: 'person' },
      ]);
  const ordered = [...changed].sort(([a], [b]) => a.from - b.from || a.to - b.to);
  return { paragraph, before, items: ordered, after, removed: taken.filter(({ run }) => !run) };
}
