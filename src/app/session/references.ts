// What the engine is told besides the document. `../references/` keeps it up to date.
import { create } from 'zustand';
import type { Job } from '../../engine/job.ts';
import type { ReferenceOptions } from '../../text/references.ts';
import { useDesk } from './store.ts';

/** `learnt` is the open document's. */
export const useReferences = create<Pick<Job, 'learnt'> & { readonly glossary: string }>(() => ({
  glossary: '',
}));

/** Storage that does not answer must not keep the marks from coming. */
const MOST_WAIT_MS = 1500;

let loading: Promise<unknown> = Promise.resolve();

/** Holds back the engine until something has been read from storage, so that marks are not drawn twice. */
export function awaitReferences(reading: Promise<unknown>): void {
  loading = Promise.race([
    Promise.allSettled([loading, reading]),
    new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS)),
  ]);
}

/** A job that is not the open document brings its own `learnt`, if it has any. */
export async function withReferences(job: Job & Omit<ReferenceOptions, 'like'>): Promise<Job> {
  await loading;
  const { glossary, ...own } = useReferences.getState();
  const isOpen = !('learnt' in job) && job.source === useDesk.getState().content.source;
  const { learnt } = isOpen ? own : job;
  return {
    ...job,
    glossary: job.withoutGlossary ? undefined : glossary,
    learnt: job.withoutLearning ? undefined : learnt,
  };
}
