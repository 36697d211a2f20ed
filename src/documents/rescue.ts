// A closing page is not given the time to write to IndexedDB. What it has yet to write is put into a note that is
// small enough for synchronous storage, and the next page takes the note up.
import type { Database } from './database.ts';
import { differ, type DocumentContent } from './document.ts';
import { writeDraft, type Draft } from './drafts.ts';
import { FORMAT_VERSION, migrate } from './migrations.ts';

/** A text up to this long is noted whole, so that it can be saved as a copy if another tab has changed it. */
const LONGEST_WHOLE = 100_000;

export interface Rescue {
  /** Of the stored format. Notes of version 1 have none. */
  readonly version?: number;
  readonly id: string;
  readonly title: string;
  readonly modified: number;
  /** The `modified` of each version that storage may hold. The note fits any of them. */
  readonly over: readonly number[];
  /** How much of the stored text stays before and after `content.source`. */
  readonly head: number;
  readonly tail: number;
  /** Whether storage has `content.received`, which is then left out. */
  readonly hasReceived?: boolean;
  /** Whether `content.received` is left out because it is the text that storage has, not yet edited. */
  readonly isFirstEdit?: boolean;
  /** The long texts that storage has already, which are left out too. */
  readonly hasSupplied?: readonly ('like' | 'lesson')[];
  /** Without `file` if storage has it already. */
  readonly content: DocumentContent;
}

function sharedEnds(text: string, others: readonly string[]): { head: number; tail: number } {
  let [head, tail] = [0, 0];
  if (others.length === 0 || text.length <= LONGEST_WHOLE) return { head, tail };
  const shortest = Math.min(text.length, ...others.map(({ length }) => length));
  while (head < shortest && others.every((other) => other[head] === text[head])) head++;
  while (head + tail < shortest && others.every((other) => other.at(-1 - tail) === text.at(-1 - tail)))
    tail++;
  return { head, tail };
}

/** Gives nothing for a Word file that is not yet stored, whose bytes a note cannot hold. */
export function rescueOf({ saved, base, sent }: Draft): Rescue | undefined {
  const { source, file, received } = saved.content;
  const fileIsStored = file === base?.saved.content.file;
  if (file?.original && !fileIsStored) return undefined;
  const versions = [base?.saved ?? [], sent ?? []].flat();
  const { head, tail } = sharedEnds(source, base ? versions.map(({ content }) => content.source) : []);
  const hasReceived =
    base !== undefined &&
    source.length > LONGEST_WHOLE &&
    versions.every(({ content }) => content.received === received);
  const isFirstEdit =
    head + tail > 0 && versions.every(({ content }) => (content.received ?? content.source) === received);
  const hasSupplied = (['like', 'lesson'] as const).filter((field) => {
    const { text = '' } = saved.content[field] ?? {};
    return (
      base &&
      text.length > LONGEST_WHOLE &&
      versions.every(({ content }) => content[field] === saved.content[field])
    );
  });
  return {
    ...saved,
    version: FORMAT_VERSION,
    over: versions.map(({ modified }) => modified),
    head,
    tail,
    hasReceived,
    isFirstEdit,
    hasSupplied,
    content: {
      ...saved.content,
      ...Object.fromEntries(hasSupplied.map((field) => [field, undefined])),
      source: source.slice(head, source.length - tail),
      file: fileIsStored ? undefined : file,
      received: hasReceived || isFirstEdit ? undefined : received,
    },
  };
}

/** Writes what a note holds. Doing so twice, or after the page's own write got through, changes nothing. */
export async function takeUp(
  database: Database,
  { over, head, tail, hasReceived, isFirstEdit, hasSupplied = [], ...note }: Rescue,
): Promise<void> {
  const noted = migrate({ ...note, version: note.version ?? 1 });
  const found = await database.read(noted.id);
  const base = found && { saved: migrate(found.stored), revision: found.entry.revision };
  const fits = base && [...over, noted.modified].includes(base.saved.modified);
  if (!fits && head + tail > 0) return;
  const { source: old = '', file } = base?.saved.content ?? {};
  const source = old.slice(0, head) + noted.content.source + old.slice(old.length - tail);
  const stored = base?.saved.content.received ?? (isFirstEdit ? old : undefined);
  const received = hasReceived || isFirstEdit ? stored : noted.content.received;
  const supplied = Object.fromEntries(hasSupplied.map((field) => [field, base?.saved.content[field]]));
  const saved = {
    ...noted,
    content: { ...noted.content, ...supplied, source, received, file: noted.content.file ?? file },
  };
  if (fits || !base) await writeDraft(database, { saved, base });
  else if (!over.includes(noted.modified) && differ(base.saved.content, saved.content))
    await database.write({ ...saved, id: `${saved.id}-${saved.modified}` });
}
