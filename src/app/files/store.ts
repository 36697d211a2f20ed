import { create } from 'zustand';
import type { Choice } from './choices.ts';

/** The files that wait in the open dialog, which is shown while there are any. */
export const useChoices = create<readonly Choice[]>(() => []);

/** Opens each file as a new document, asking first where there is something to choose. */
export async function openFiles(files: readonly File[]): Promise<void> {
  // A script that fails to load is reported by `ConnectionNotice`.
  if (files.length > 0) await (await import('./choices.ts').catch(() => undefined))?.offer(files);
}
