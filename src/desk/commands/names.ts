// Correcting a name or a title wherever it stands.
import { runsIn, textIn } from '../../formats/edition/runs.ts';
import { taggedTitleAt } from '../../formats/edition/spans.ts';
import type { MarkedSpan } from '../../text/mark.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import { pairRuling } from '../content/decisions.ts';
import { runsNear } from '../shown/edition.ts';
import type { Entry } from '../shown/name-list.ts';
import { isSamePlace } from '../shown/placement.ts';
import { shownAround, spansIn } from '../shown/shown.ts';
import type { Desk } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { pin, type Wanted } from './pairs.ts';
import { indexOf, type SearchIndex } from '../places/search.ts';

/** How many characters each end of a name moves on by. */
export interface Resizing {
  readonly start: number;
  readonly end: number;
}

export type NameChange =
  | { readonly type: 'remove' }
  | { readonly type: 'reclassify'; readonly kind: Entry['kind'] }
  /** It applies where the name would then read `text`. */
  | (Resizing & { readonly type: 'resize'; readonly text: string });

/** The name or title shown at just this place. One in the text's own 《 》 is not a person's to change. */
function markedAt(desk: Desk, place: Span): MarkedSpan | undefined {
  const isHere = (span: MarkedSpan): boolean => span.kind !== 'quote' && isSamePlace(span, place);
  return spansIn(shownAround(desk, place)).find(isHere) ?? taggedTitleAt(runsNear(desk, place), place);
}

const rankOf = ({ ends }: SearchIndex, offset: number): number =>
  firstIndex(ends.length, (index) => ends[index] > offset);

export function resizingBetween(desk: Desk, before: Span, after: Span): Resizing {
  const count = (from: number, to: number): number => {
    const index = indexOf(desk);
    const [first, end] = [rankOf(index, from), rankOf(index, to)];
    return Math.sign(end - first) * [...index.text.slice(Math.min(first, end), Math.max(first, end))].length;
  };
  return { start: count(before.from, after.from), end: count(before.to, after.to) };
}

/** A place with its ends moved, unless that leaves nothing or takes in a mark, a note's edge or another paragraph. */
function resized(desk: Desk, place: Span, { start, end }: Resizing): (Span & { text: string }) | undefined {
  const index = indexOf(desk);
  const step = (offset: number, by: number): number => {
    let rank = rankOf(index, offset);
    // Both halves of a surrogate pair have the same start.
    for (let left = Math.abs(by); left > 0; left--)
      for (
        rank += Math.sign(by);
        rank > 0 && rank < index.starts.length && index.starts[rank] === index.starts[rank - 1];
      )
        rank += Math.sign(by);
    return rank;
  };
  const [first, last] = [step(place.from, start), step(place.to, end) - 1];
  if (first < 0 || last < first || last >= index.ends.length) return undefined;
  const span = { from: index.starts[first], to: index.ends[last] };
  const near = runsNear(desk, span);
  const [own, ...others] = runsIn(near, span);
  const text = textIn(desk.content.source, near, span);
  const isParted =
    !own ||
    others.some(({ opens }) => opens === 'block' || opens === 'line') ||
    others.at(-1)?.inNote !== (others.length > 0 ? own.inNote : undefined);
  return isParted || /[\p{P}\s]/u.test(text) ? undefined : { ...span, text };
}

function changedAt(desk: Desk, place: Span, change: NameChange): Transaction | undefined {
  const marked = markedAt(desk, place);
  if (!marked) return undefined;
  if (change.type === 'remove') return { make: [pairRuling(marked, false)] };
  const { from, to } = marked;
  if (change.type === 'reclassify') {
    const wanted: Wanted =
      change.kind === 'title'
        ? { kind: 'title', from, to }
        : { kind: 'name', nameKind: change.kind, from, to };
    if (wanted.kind === marked.kind && wanted.nameKind === marked.nameKind) return undefined;
    const pinned = pin(desk, wanted, marked);
    return pinned && { ...pinned, make: [pairRuling(marked, false), ...(pinned.make ?? [])] };
  }
  const span = resized(desk, place, change);
  return span?.text === change.text
    ? pin(desk, { ...marked, from: span.from, to: span.to }, marked)
    : undefined;
}

/** The change at each of these places to which it applies, as one step of undo. */
export function changeNames(
  desk: Desk,
  places: readonly Span[],
  change: NameChange,
): Transaction & { readonly places: number } {
  const changes = places.flatMap((place) => changedAt(desk, place, change) ?? []);
  const made = changes.flatMap(({ make = [] }) => make);
  // One place's new name may be what the next rules out as a rival, and the last ruling on a matter holds.
  const make = [
    ...made.filter((each) => 'present' in each && !each.present),
    ...made.filter((each) => !('present' in each) || each.present),
  ];
  return { drop: changes.flatMap(({ drop = [] }) => drop), make, places: changes.length };
}

const ONE_CHARACTER: readonly Resizing[] = [
  { start: 0, end: -1 },
  { start: 1, end: 0 },
  { start: -1, end: 0 },
  { start: 0, end: 1 },
];

/** The ways to make a name a character shorter or longer, each with the number of places that it fits. The commonest come first. */
export function resizingsOf(
  desk: Desk,
  places: readonly Span[],
): (NameChange & { type: 'resize'; count: number })[] {
  return ONE_CHARACTER.flatMap((resizing) => {
    const counts = new Map<string, number>();
    for (const place of places) {
      const text = resized(desk, place, resizing)?.text;
      if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    return Array.from(counts, ([text, count]) => ({
      type: 'resize' as const,
      ...resizing,
      text,
      count,
    })).sort((a, b) => b.count - a.count);
  });
}
