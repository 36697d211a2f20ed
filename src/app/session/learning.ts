// Keeps the model learning from the open document, in the pauses of the work.
import { FEWEST_CHARACTERS } from '../../chinese/learning/limits.ts';
import { type Content, jobOf } from '../../desk/content/content.ts';
import { languageOf } from '../../desk/state.ts';
import { holding, released } from '../../desk/transaction.ts';
import type { Habits, Learnt } from '../../engine/references/learnt.ts';
import type { KeptLearning, SessionParts } from './parts.ts';
import type { Session } from './session.ts';
import { type SessionState, stagesAllowed } from './state.ts';

type Basis = NonNullable<KeptLearning['basis']>;

/** Studying waits for a pause of this long, or of some times what it last took, so that it never crowds out a key. */
const PAUSE = { ms: 400, timesLast: 4 };
/** The model is fitted again when the confirmed text has changed by this share, or by this much. */
const REFIT = { share: 0.3, length: 10_000 };

function isFittingDue(now: Basis, { supplied, read }: Basis = { read: 0 }): boolean {
  const enough = Math.max(
    FEWEST_CHARACTERS,
    Math.min(REFIT.length, REFIT.share * (read + (supplied?.length ?? 0))),
  );
  return now.supplied !== supplied || Math.abs(now.read - read) >= enough || (now.read === 0 && read > 0);
}

const together = (all: readonly Habits[]): Habits => ({
  phrases: all.flatMap(({ phrases }) => phrases),
  terms: all.map(({ terms }) => terms).join(''),
});

export class Learning {
  private basis?: Basis;
  private byJuan: NonNullable<KeptLearning['byJuan']> = {};
  private pauseMs = PAUSE.ms;
  private stopWaiting?: () => void;
  /** Aborted when what is being learnt no longer belongs to the document. */
  private current = new AbortController();
  private loaded: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly parts: SessionParts,
  ) {}

  /** Takes up what was learnt for the document that is now open. */
  open(): void {
    this.stop();
    const { signal } = this.current;
    [this.basis, this.byJuan, this.pauseMs] = [undefined, {}, PAUSE.ms];
    this.loaded = this.parts.store.readLearning().then((kept) => {
      if (signal.aborted || !kept) return;
      [this.basis, this.byJuan] = [kept.basis, kept.byJuan ?? {}];
      if (!this.session.state.shared.learnt) this.session.share({ learnt: kept.learnt });
    });
    this.session.waitFor(this.loaded);
    this.studySoon();
  }

  notice(before: SessionState, after: SessionState): void {
    const changed = (...fields: (keyof Content)[]): boolean =>
      fields.some((field) => after.content[field] !== before.content[field]);
    // What was learnt from a text goes with it.
    if (changed('withoutLearning') || (changed('lesson') && before.content.lesson)) this.forget();
    else if (changed('lesson')) this.stop();
    if (changed('decisions', 'lesson', 'withoutLearning') || languageOf(after) !== languageOf(before))
      this.studySoon();
  }

  private report(patch: SessionState['learning']): void {
    const { learning } = this.session.state;
    if (Object.entries(patch).some(([name, value]) => Reflect.get(learning, name) !== value))
      this.session.update({ learning: { ...learning, ...patch } });
  }

  /** Puts what is newly learnt to use, everywhere but in the sentence that a person is working on. */
  private adopt(learnt: Learnt | undefined, isAskedFor = false): void {
    const { state } = this.session;
    const desk = learnt && (!isAskedFor || state.reviewing) ? holding(state) : released(state);
    if (learnt !== state.shared.learnt) this.session.update({ ...desk, shared: { ...state.shared, learnt } });
    this.parts.store.writeLearning(learnt && { learnt, basis: this.basis, byJuan: this.byJuan });
  }

  private async fit(texts: readonly string[], now: Basis, signal: AbortSignal): Promise<void> {
    const onProgress = (progress?: number): void => void (signal.aborted || this.report({ progress }));
    onProgress(0);
    const { engine, store } = this.parts;
    // The last text is what has been confirmed here, and counts for the most.
    const fitted = await store
      .textsElsewhere()
      .then((others) => engine.fit(texts.toSpliced(-1, 0, ...others), onProgress, signal))
      .finally(onProgress);
    signal.throwIfAborted();
    const isAskedFor = now.supplied !== this.basis?.supplied;
    this.basis = now;
    this.adopt({ phrases: [], terms: '', ...this.session.state.shared.learnt, fitted }, isAskedFor);
    // More may have been confirmed meanwhile.
    this.studySoon();
  }

  private async study(signal: AbortSignal): Promise<void> {
    await this.loaded;
    const { engine, clock, store } = this.parts;
    const { state } = this.session;
    const { content, analysis } = state;
    if (signal.aborted || languageOf(state) !== 'lzh' || content.withoutLearning) return;
    // The text's own marks come first, and a model that is still arriving cannot be learnt with.
    const isArriving = analysis?.lastStage && (analysis.refined === 0 || stagesAllowed(state) === 'first');
    if (state.status === 'working' || isArriving) return this.studySoon();
    if (content.decisions.length < 2 && !content.lesson && !state.shared.book)
      return state.shared.learnt && this.forget();
    const now = {
      supplied: content.lesson?.text,
      read: state.decided.confirmed + (await store.readElsewhere()),
    };
    const started = clock.now();
    const { habits: own, texts } = await engine.study(jobOf(content, state.shared), {
      supplied: now.supplied,
      position: state.selection.head,
      isJudou: content.style.marks === 'judou',
    });
    this.pauseMs = Math.max(PAUSE.ms, PAUSE.timesLast * Math.min(clock.now() - started, 1000));
    signal.throwIfAborted();
    this.byJuan = { ...(state.shared.book && this.byJuan), [store.openId()]: own };
    const habits = together(Object.values(this.byJuan));
    const { phrases = [], terms = '', fitted } = this.session.state.shared.learnt ?? {};
    if (JSON.stringify([phrases, terms]) !== JSON.stringify([habits.phrases, habits.terms]))
      this.adopt({ ...habits, fitted }, now.supplied !== this.basis?.supplied);
    if (this.session.state.learning.progress === undefined && isFittingDue(now, this.basis))
      await this.fit(texts, now, signal);
  }

  private studySoon(): void {
    this.stopWaiting?.();
    const { signal } = this.current;
    this.stopWaiting = this.parts.clock.after(this.pauseMs, () => {
      this.study(signal).then(
        () => this.report({ hasFailed: undefined }),
        () => signal.aborted || this.report({ hasFailed: true }),
      );
    });
  }

  private stop(): void {
    this.current.abort();
    this.current = new AbortController();
    this.report({ progress: undefined, hasFailed: undefined });
  }

  private forget(): void {
    this.stop();
    [this.basis, this.byJuan] = [undefined, {}];
    this.adopt(undefined);
  }
}
