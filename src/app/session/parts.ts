// All that a `Session` is given. The page has the real things, and the tests have fakes.
import type { Content } from '../../desk/content/content.ts';
import type { View } from '../../desk/state.ts';
import type { AnalyseOptions } from '../../engine/analyse.ts';
import type { Analysis } from '../../engine/analysis.ts';
import type { Studied } from '../../engine/hosting/service.ts';
import type { Job } from '../../engine/job.ts';
import type { Fitted, Habits, Learnt, Study } from '../../engine/references/learnt.ts';
import type { Span } from '../../text/span.ts';
import type { Stance } from './stance.ts';

export interface SessionEngine {
  analyse(job: Job, options: AnalyseOptions): Promise<Analysis>;
  study(job: Job, study: Study): Promise<Studied>;
  /** It stops when `signal` aborts. */
  fit(
    texts: readonly string[],
    onProgress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<Fitted | undefined>;
}

/** What was learnt from a document, and what the last fitting was made from. */
export interface KeptLearning {
  readonly learnt: Learnt;
  /** The habits found in each juan of a book, which together are those of `learnt`. */
  readonly byJuan?: Readonly<Record<string, Habits>>;
  readonly basis?: {
    readonly supplied?: string;
    /** The length of the confirmed text. */
    readonly read: number;
  };
}

/** Storage, as far as it concerns the open document. Only `save` must not lose anything. */
export interface SessionStore {
  openId(): string;
  save(content: Content, position: number): void;
  keepStance(stance: Stance): void;
  cache(analysis: Analysis): void;
  readLearning(): Promise<KeptLearning | undefined>;
  writeLearning(lesson: KeptLearning | undefined): void;
  /** How much has been confirmed in the other juan of its book, and the nearest of that text, punctuated. */
  readElsewhere(): Promise<number>;
  textsElsewhere(): Promise<string[]>;
}

export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Gives the way to call it off. */
  after(ms: number, run: () => void): () => void;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

export interface SessionParts {
  readonly engine: SessionEngine;
  readonly store: SessionStore;
  readonly clock: Clock;
  /** The part of the source on screen, which is punctuated first. */
  visible(): Span | undefined;
  /** Scrolls the selection into sight. */
  reveal(): void;
  /** The view in which a file with markup opens. */
  editionView(): View;
}
