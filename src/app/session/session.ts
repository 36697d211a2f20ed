// Keeps the engine, the store and learning in step with the open document. There is no Run button and no Save button.
import { createStore } from 'zustand';
import { follow } from '../../desk/commands/text.ts';
import { type Content, jobChanges, jobOf, type Shared } from '../../desk/content/content.ts';
import { type Desk, isBlank, isTyping } from '../../desk/state.ts';
import { apply, openDesk, receive, released, type Transaction } from '../../desk/transaction.ts';
import type { Analysis } from '../../engine/analysis.ts';
import { EngineError } from '../../engine/error.ts';
import type { Job } from '../../engine/job.ts';
import { pointAt, type Span } from '../../text/span.ts';
import { changedGaps, firstSight, resumed } from './arrival.ts';
import type { SessionParts } from './parts.ts';
import type { Stance } from './stance.ts';
import { Learning } from './learning.ts';
import {
  FIRST_STATE,
  hasDraftMarks,
  type Hindrances,
  NOTHING_LIT,
  type SessionState,
  stagesAllowed,
} from './state.ts';

/** Marks wait for a pause in typing, so that they do not dance around a half-written word. */
const TYPING_PAUSE_MS = 200;
/** After a change, the closer reading of a book's far parts waits this long, since the next key is likely to come soon. */
const REST_MS = 4000;
const HIGHLIGHT_MS = 2000;
/** How far on each side of a decision its effects are highlighted. */
const NEIGHBOURHOOD = 400;
/** Storage that does not answer must not keep the marks from coming. */
const MOST_WAIT_MS = 1500;
/** The wait before the large network is asked for again. It doubles each time. */
const FIRST_RETRY_MS = 4000;

const STANCE = ['view', 'reviewing', 'readsThrough'] as const;

interface Arrival {
  readonly book?: Shared['book'];
  /** What is known already of a document with this very content. */
  readonly earlier?: Desk;
}

const doNothing = (): void => undefined;

/** Every change passes through `update`, which draws all its consequences. Those who subscribe only draw. */
export class Session {
  readonly states = createStore<SessionState>(() => FIRST_STATE);
  private readonly learning: Learning;
  private stopAnalysis = doNothing;
  private stopRetry = doNothing;
  private retryMs = FIRST_RETRY_MS;
  private lastChange = -Infinity;
  private loading: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: SessionParts) {
    this.learning = new Learning(this, parts);
  }

  get state(): SessionState {
    return this.states.getState();
  }

  /** Puts another document on the desk. It has no history, unless it is a juan that was on the desk before. */
  open(content: Content, position: number, stance?: Stance, { book, earlier }: Arrival = {}): void {
    const before = this.state;
    const fresh = resumed(openDesk(earlier?.content ?? content, position, before), position, stance);
    const known = earlier && { ...fresh, undoable: earlier.undoable, redoable: earlier.redoable };
    // Its results may be for the text as it was before a change to the whole book.
    const desk =
      known && earlier.analysis?.source === content.source
        ? receive(known, earlier.analysis)
        : (known ?? fresh);
    // What has been learnt from a book serves all its juan.
    const learnt = book && book.id === before.shared.book?.id ? before.shared.learnt : undefined;
    const state = {
      ...FIRST_STATE,
      ...desk,
      hindrances: before.hindrances,
      shared: { ...before.shared, book, learnt },
    };
    this.analyse({ ...state, opened: before.opened + 1, isResumed: stance !== undefined });
    this.learning.open();
  }

  carryOut(transaction: Transaction): void {
    const before = this.state;
    const after = this.applied(transaction);
    if (after.content !== before.content || after.selection !== before.selection)
      this.parts.store.save(after.content, after.selection.head);
    if (STANCE.some((field) => after[field] !== before[field])) this.parts.store.keepStance(after);
    this.update(after);
  }

  /** Takes up what another tab has saved. To save that again would have two tabs write over each other without end. */
  follow(saved: Content): void {
    this.update(this.applied(follow(this.state, saved)));
  }

  /** The engine runs again if, and only if, this changes its job. */
  update(patch: Partial<SessionState>): void {
    const before = this.state;
    const after = { ...before, ...patch };
    const changes = jobChanges(jobOf(after.content, after.shared), jobOf(before.content, before.shared));
    if (after.analysis && (changes.includes('source') || changes.includes('decisions')))
      this.lastChange = this.parts.clock.now();
    // What is learnt in the background does not undo a person's Cancel.
    const isWanted = after.status !== 'cancelled' || after.content !== before.content;
    const mayReadOn =
      stagesAllowed(after) !== stagesAllowed(before) &&
      !after.hindrances.hasFailed &&
      (after.status === 'working' || (after.status === 'done' && hasDraftMarks(after.analysis)));
    if (changes.length > 0 && isWanted) this.analyse(after, this.watchedFor(changes, after));
    else if (mayReadOn) this.analyse(after);
    else this.states.setState(after, true);
    this.learning.notice(before, after);
  }

  share(patch: Shared): void {
    const { state } = this;
    const isNews = 'glossary' in patch && patch.glossary !== state.shared.glossary;
    this.update({ ...(isNews && released(state)), shared: { ...state.shared, ...patch } });
  }

  hinder(patch: Hindrances): void {
    if (patch.hasFailed === false) this.stopRetry();
    this.update({ hindrances: { ...this.state.hindrances, ...patch } });
  }

  /** For when the same job may get another result. What was learnt for other weights is of no use. */
  changeModel(hasOtherWeights: boolean): void {
    const state = { ...this.state, ...released(this.state) };
    this.analyse(hasOtherWeights ? { ...state, shared: { ...state.shared, learnt: undefined } } : state);
    if (hasOtherWeights) this.learning.open();
  }

  releaseHeld(): void {
    this.update(released(this.state));
  }

  /** Starts again on whatever is not done. */
  resume(): void {
    this.analyse(this.state);
  }

  cancel(): void {
    this.stopAnalysis();
    this.update({ status: 'cancelled' });
  }

  /** Holds back the engine until something has been read from storage, so that marks are not drawn twice. */
  waitFor(reading: Promise<unknown>): void {
    const limit = new Promise<void>((resolve) => this.parts.clock.after(MOST_WAIT_MS, resolve));
    this.loading = Promise.race([Promise.allSettled([this.loading, reading]), limit]);
  }

  private applied(transaction: Transaction): SessionState {
    const before = this.state;
    const desk = apply(before, transaction);
    return {
      ...before,
      ...desk,
      changed: desk.content === before.content ? before.changed : NOTHING_LIT.changed,
      matches: desk.content.source === before.content.source ? before.matches : NOTHING_LIT.matches,
    };
  }

  /** Where a change's effects are to be highlighted: near a decision, or all over the screen for what is newly known. */
  private watchedFor(
    changes: readonly (keyof Job)[],
    { selection: { head } }: SessionState,
  ): Span | undefined {
    if (changes.every((field) => field === 'glossary' || field === 'learnt')) return this.parts.visible();
    const isDecision = changes.every((field) => field === 'decisions');
    return isDecision ? { from: head - NEIGHBOURHOOD, to: head + NEIGHBOURHOOD } : undefined;
  }

  private analyse(state: SessionState, watched?: Span): void {
    this.stopAnalysis();
    if (isBlank(state)) return this.states.setState({ ...state, status: 'empty', error: undefined }, true);
    const running = new AbortController();
    // Even with no delay, the page first draws the change, so that the engine is told what is then on screen.
    const delay = isTyping(state) ? TYPING_PAUSE_MS : 0;
    const stopWaiting = this.parts.clock.after(delay, () => void this.run(running.signal, watched));
    this.stopAnalysis = () => {
      running.abort();
      stopWaiting();
    };
    this.states.setState({ ...state, status: 'working' }, true);
  }

  private async run(signal: AbortSignal, watched?: Span): Promise<void> {
    const { engine, clock, visible } = this.parts;
    await this.loading;
    if (signal.aborted) return;
    const { state } = this;
    const stages = stagesAllowed(state);
    try {
      const analysis = await engine.analyse(jobOf(state.content, state.shared), {
        signal,
        stages,
        previous: state.analysis,
        focus: () => visible() ?? pointAt(state.selection.head),
        onUpdate: (update) => signal.aborted || this.takeIn(update, watched),
        restMs: Math.max(0, this.lastChange + REST_MS - clock.now()),
      });
      if (signal.aborted || stages === 'first' || !hasDraftMarks(analysis)) return;
      this.hinder({ hasFailed: true });
      this.stopRetry = clock.after(this.retryMs, () => this.hinder({ hasFailed: false }));
      this.retryMs *= 2;
    } catch (thrown) {
      if (signal.aborted) return;
      const error = EngineError.from(thrown, 'inference-failed');
      this.update({
        ...(error.code === 'unknown-script' && receive(this.state, undefined)),
        status: 'failed',
        error,
      });
    }
  }

  private takeIn(analysis: Analysis, watched?: Span): void {
    const { store, clock, editionView, reveal } = this.parts;
    const before = this.state;
    const received = receive(before, analysis);
    const changed = watched && changedGaps(before.blocks, received.blocks, watched);
    const desk = before.analysis
      ? received
      : firstSight(received, analysis, before.isResumed ? undefined : editionView());
    this.update({
      ...desk,
      status: analysis.progress === 1 ? 'done' : 'working',
      error: undefined,
      changed: changed?.size ? changed : before.changed,
    });
    // The sentence at which a document opens is known only once it has been marked.
    if (desk.selection !== before.selection) reveal();
    store.cache(analysis);
    if (changed?.size)
      clock.after(
        HIGHLIGHT_MS,
        () => this.state.changed === changed && this.update({ changed: NOTHING_LIT.changed }),
      );
  }
}
