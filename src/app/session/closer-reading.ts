// When the page may fetch and run the large network, whose closer reading replaces the draft's marks.
import { create } from 'zustand';
import type { Analysis } from '../../engine/analysis.ts';
import { engine, useBackendChoice } from './engine.ts';

/** While any of these holds, new marks come from the draft alone. */
interface Hindrances {
  /** On a first visit, the first marks have the connection, and the device has yet to be timed. */
  readonly isTooSoon: boolean;
  /** The network could not be loaded, and is not asked for again until the next try. */
  readonly hasFailed: boolean;
  /** A person has chosen not to wait for it, and their download is being finished. */
  readonly isHurried: boolean;
}

export const useCloserReading = create<Hindrances>(() => ({
  isTooSoon: useBackendChoice.getState().isSlowDevice === undefined,
  hasFailed: false,
  isHurried: false,
}));

export const stagesAllowed = (hindrances = useCloserReading.getState()): 'first' | 'both' =>
  Object.values(hindrances).includes(true) ? 'first' : 'both';

/** Whether some of its text has had only the draft's reading, though the model has a better one. */
export const hasDraftMarks = (analysis?: Analysis): boolean => analysis !== undefined && analysis.refined < 1;

/** The wait before trying again. It doubles each time. */
let retryMs = 4000;
let retry: ReturnType<typeof setTimeout> | undefined;

export function retryCloserReading(): void {
  clearTimeout(retry);
  if (useCloserReading.getState().hasFailed) useCloserReading.setState({ hasFailed: false });
}

export function closerReadingFailed(): void {
  useCloserReading.setState({ hasFailed: true });
  clearTimeout(retry);
  retry = setTimeout(retryCloserReading, retryMs);
  retryMs *= 2;
  addEventListener('online', retryCloserReading, { once: true });
}

/** Times the device, and lets the closer reading begin. One that was slow is timed at each visit: it may have been busy. */
export async function checkDevice(): Promise<void> {
  if (useBackendChoice.getState().isSlowDevice !== false)
    useBackendChoice.setState({ isSlowDevice: await engine.isSlowDevice().catch(() => undefined) });
  useCloserReading.setState({ isTooSoon: false });
}
