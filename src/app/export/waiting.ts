// A download, a copy or a printing waits for the closer reading, unless a person would rather not.
import { create } from 'zustand';
import { jobOf } from '../../desk/content/content.ts';
import type { Desk } from '../../desk/state.ts';
import { receive } from '../../desk/transaction.ts';
import type { AnalyseOptions } from '../../engine/analyse.ts';
import type { Analysis } from '../../engine/analysis.ts';
import type { Job } from '../../engine/job.ts';
import { engine } from '../session/engine.ts';
import { hasDraftMarks, type SessionState } from '../session/state.ts';
import { session, useDesk } from '../session/store.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';

export const isCancellation = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError';

/** What ends a wait early. */
export interface Wait {
  /** Takes the draft's marks wherever the closer reading has not been. */
  readonly hurry: AbortController;
  readonly cancel: AbortController;
}

/** The share of an analysis that has its final marks. */
export const shareFinished = ({ progress, refined }: Analysis): number => Math.min(progress, refined);

/** The analysis, if it holds all the marks that the model's best stage gives. */
export const finishedAnalysis = ({ status, analysis }: SessionState): Analysis | undefined =>
  status === 'done' && !hasDraftMarks(analysis) ? analysis : undefined;

/** The waits under way. `progress` is there once a wait's document has left the desk. */
export const useWaits = create<ReadonlyMap<Wait, { readonly progress?: number }>>(() => new Map());

export const reportWait = (wait: Wait, progress?: number): void =>
  useWaits.setState((waits) => new Map(waits).set(wait, { progress }), true);

/** Shows a notice for as long as `work` takes, from which it can be hurried or cancelled. */
export async function waiting<Value>(work: (wait: Wait) => Promise<Value>): Promise<Value> {
  const wait = { hurry: new AbortController(), cancel: new AbortController() };
  reportWait(wait);
  try {
    return await work(wait);
  } finally {
    useWaits.setState((waits) => new Map([...waits].filter(([other]) => other !== wait)), true);
    if (wait.hurry.signal.aborted) session.hinder({ isHurried: false });
  }
}

const isAtWork = ({ status, analysis }: SessionState, hurry: AbortSignal): boolean =>
  status === 'working' || (status === 'done' && hasDraftMarks(analysis) && !hurry.aborted);

/** The desk once the engine has stopped, or as it last was if another document takes its place. */
export async function settledDesk({ hurry, cancel }: Wait): Promise<SessionState> {
  session.hinder({ hasFailed: false });
  if (useDesk.getState().status === 'cancelled') session.resume();
  const { opened } = useDesk.getState();
  const isOpen = (): boolean => useDesk.getState().opened === opened;
  let last = session.state;
  await new Promise<void>((resolve) => {
    function check(): void {
      if (isOpen()) last = session.state;
      if (isOpen() && !cancel.signal.aborted && isAtWork(last, hurry.signal)) return;
      unsubscribe();
      resolve();
    }
    const unsubscribe = useDesk.subscribe(check);
    hurry.signal.addEventListener('abort', () => {
      session.hinder({ isHurried: true });
      check();
    });
    cancel.signal.addEventListener('abort', check);
    check();
  });
  // Pressing Cancel beside the progress bar stops the marks, and so whatever waits for them.
  if (last.status === 'cancelled') cancel.abort();
  cancel.signal.throwIfAborted();
  if (!isOpen()) return last;
  // The page is to show what the file holds.
  session.releaseHeld();
  return session.state;
}

/** A settled desk with all its marks. One that was left unfinished is finished now. */
export async function finishedDesk(
  desk: SessionState,
  wait: Wait,
): Promise<Desk & { readonly analysis: Analysis }> {
  const { hurry, cancel } = wait;
  let { analysis } = desk;
  if (!analysis || desk.status !== 'done' || isAtWork(desk, hurry.signal)) {
    const onUpdate = ({ progress }: Analysis): void => reportWait(wait, progress);
    const options = { previous: analysis, signal: cancel.signal, onUpdate };
    analysis = await analyseToEnd(jobOf(desk.content, desk.shared), options, hurry.signal);
  }
  return { ...receive({ ...desk, held: undefined, isPlaced: false }, analysis), analysis };
}

/** Analyses a job that is not on the desk. It has draft marks if it was hurried, or if the large network cannot be had. */
export async function analyseToEnd(job: Job, options: AnalyseOptions, hurry: AbortSignal): Promise<Analysis> {
  let { previous } = options;
  const onUpdate = (analysis: Analysis): void =>
    options.onUpdate?.({ ...(previous = analysis), progress: shareFinished(analysis) });
  try {
    const signal = AbortSignal.any([hurry, ...(options.signal ? [options.signal] : [])]);
    const analysis = await engine.analyse(job, { ...options, onUpdate, signal, stages: 'both' });
    if (hasDraftMarks(analysis)) notify({ text: translate('export.onlyDraft'), lasting: true });
    return analysis;
  } catch (error) {
    if (!hurry.aborted) throw error;
    return engine.analyse(job, { ...options, previous, stages: 'first' });
  }
}
