import type { Database, Snapshot } from './database.ts';
import { changedFields, differ, newId, type DocumentContent, type SavedDocument } from './document.ts';
import { FORMAT_VERSION } from './migrations.ts';

/** A document in this tab's memory. */
export interface Draft {
  saved: SavedDocument;
  /** What storage holds of it, if anything. */
  base?: Snapshot;
  /** The version last sent to storage, which may or may not have got there. */
  sent?: SavedDocument;
}

/** A blank page is not worth a place among the documents. */
export const isBlank = ({ saved, base }: Draft): boolean =>
  !base && saved.content.source === '' && saved.title === '';

export function needsWriting(draft: Draft): boolean {
  const { saved, base } = draft;
  if (!base) return !isBlank(draft);
  return saved.title !== base.saved.title || changedFields(base.saved.content, saved.content).length > 0;
}

/** Select all and paste is how many start on a new text, and undo does not outlast the tab. */
function sweepsAwayWork(before: DocumentContent, after: DocumentContent): boolean {
  const lost = before.decisions.length - after.decisions.length;
  return before.source !== after.source && lost >= 3 && lost > after.decisions.length;
}

/** The stored revision, if it says the same as `saved`: another tab has taken up this one's rescue note. */
async function revisionOfSame(database: Database, saved: SavedDocument): Promise<number | 'conflict'> {
  const found = await database.read(saved.id);
  if (found?.stored.version !== FORMAT_VERSION) return 'conflict';
  return differ(found.stored.content as DocumentContent, saved.content) ? 'conflict' : found.entry.revision;
}

/** Writes a draft. If another tab got there first, the draft becomes a document of its own, and this says `forked`. */
export async function writeDraft(database: Database, draft: Draft): Promise<'written' | 'forked'> {
  const { saved, base } = draft;
  if (base && sweepsAwayWork(base.saved.content, saved.content)) {
    // Named after the revision, so that a second try makes no second copy.
    await database.write({ ...base.saved, id: `${saved.id}-${base.revision}` }, undefined, Date.now());
  }
  draft.sent = saved;
  const written = await database.write(saved, base);
  const revision = written === 'conflict' ? await revisionOfSame(database, saved) : written;
  if (revision !== 'conflict') {
    draft.base = { saved, revision };
    return 'written';
  }
  draft.saved = { ...draft.saved, id: newId() };
  draft.base = undefined;
  await writeDraft(database, draft);
  return 'forked';
}
