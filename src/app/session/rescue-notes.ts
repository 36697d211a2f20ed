import { newId } from '../../documents/document.ts';
import type { Draft } from '../../documents/drafts.ts';
import { rescueOf, takeUp, type Rescue } from '../../documents/rescue.ts';
import { storage } from './storage.ts';

const PREFIX = 'caesura.rescue.';
const OWN_KEY = PREFIX + newId();

/** Notes what is unwritten, at once, and tells whether all of it fitted. */
export function leaveNotes(drafts: readonly Draft[]): boolean {
  if (drafts.length === 0) return true;
  const notes = drafts.flatMap((draft) => rescueOf(draft) ?? []);
  try {
    localStorage.setItem(OWN_KEY, JSON.stringify(notes));
    return notes.length === drafts.length;
  } catch {
    return false;
  }
}

/** For a page that has lived on, and written everything itself. */
export function withdrawNotes(): void {
  try {
    localStorage.removeItem(OWN_KEY);
  } catch {
    // Where storage is barred, nothing was noted.
  }
}

export const isNoteKey = (key: string | null): boolean => key !== OWN_KEY && !!key?.startsWith(PREFIX);

/** Saves what other pages have noted. A note that cannot be saved now is left for the next time. */
export async function takeUpNotes(): Promise<void> {
  for (const key of Object.keys(localStorage).filter(isNoteKey)) {
    const notes: Rescue[] = JSON.parse(localStorage.getItem(key) ?? '[]');
    for (const note of notes) await storage.use((database) => takeUp(database, note));
    localStorage.removeItem(key);
  }
}
