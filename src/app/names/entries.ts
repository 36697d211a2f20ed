// The names of a book: those of each juan, taken together.
import { resizingsOf } from '../../desk/commands/names.ts';
import { type Entry, listNamesAndTitles } from '../../desk/shown/name-list.ts';
import type { Juan } from '../session/shelf.ts';

const MOST_RESIZINGS = 8;

export interface BookEntry extends Pick<Entry, 'text' | 'kind'> {
  readonly count: number;
  /** The juan that have it, in order. */
  readonly parts: readonly { readonly juan: Juan; readonly entry: Entry }[];
}

export const keyOfEntry = ({ text, kind }: Pick<Entry, 'text' | 'kind'>): string =>
  `${kind === 'title'} ${text}`;

/** The commonest first. A name has the kind that it has in the juan which use it most. */
export function entriesIn(scope: readonly Juan[]): BookEntry[] {
  const byKey = new Map<string, BookEntry['parts'][number][]>();
  for (const juan of scope) {
    const { desk } = juan;
    for (const entry of desk.memo.keep(entriesIn, [desk.blocks], () => listNamesAndTitles(desk)))
      if (!byKey.get(keyOfEntry(entry))?.push({ juan, entry }))
        byKey.set(keyOfEntry(entry), [{ juan, entry }]);
  }
  return Array.from(byKey.values(), (parts) => {
    const votes = new Map<Entry['kind'], number>();
    for (const { entry } of parts) votes.set(entry.kind, (votes.get(entry.kind) ?? 0) + entry.places.length);
    const [[kind]] = [...votes].sort((a, b) => b[1] - a[1]);
    return {
      text: parts[0].entry.text,
      kind,
      parts,
      count: [...votes.values()].reduce((sum, count) => sum + count),
    };
  }).sort((a, b) => b.count - a.count);
}

export function resizingsIn({ parts }: BookEntry): ReturnType<typeof resizingsOf> {
  const all = new Map<string, ReturnType<typeof resizingsOf>[number]>();
  for (const { juan, entry } of parts) {
    for (const change of resizingsOf(juan.desk, entry.places)) {
      const key = `${change.start} ${change.text}`;
      all.set(key, { ...change, count: change.count + (all.get(key)?.count ?? 0) });
    }
  }
  return [...all.values()].sort((a, b) => b.count - a.count).slice(0, MOST_RESIZINGS);
}
