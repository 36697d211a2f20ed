// Keeps the model learning from the open document, in the pauses of the work.
import { create } from 'zustand';
import { FEWEST_CHARACTERS } from '../../chinese/learning/limits.ts';
import { confirmedSpans } from '../../desk/content/confirmed.ts';
import { type Content, languageOf } from '../../desk/state.ts';
import { holding, released } from '../../desk/transaction.ts';
import type { Learnt } from '../../engine/references/learnt.ts';
import { stagesAllowed } from '../session/closer-reading.ts';
import { engine, fitter, useEngineStatus } from '../session/engine.ts';
import { awaitReferences, useReferences } from '../session/references.ts';
import { useDocuments } from '../session/documents.ts';
import { storage } from '../session/storage.ts';
import { type Session, useDesk } from '../session/store.ts';

/** `progress` is the share done of a fitting under way. */
export const useLearning = create<{ progress?: number; hasFailed?: boolean }>(() => ({}));

/** What the last fitting was made from. */
interface Basis {
  readonly supplied?: string;
  /** The length of the confirmed text. */
  readonly read: number;
}

interface Kept {
  /** Names the model that it was learnt for. */
  readonly revision: string;
  readonly learnt: Learnt;
  readonly basis?: Basis;
}

/** Studying waits for a pause of this long, or of some times what it last took, so that it never crowds out a key. */
const PAUSE = { ms: 400, timesLast: 4 };
/** The model is fitted again when the confirmed text has changed by this share, or by this much. */
const REFIT = { share: 0.3, length: 10_000 };

let basis: Basis | undefined;
let waiting: ReturnType<typeof setTimeout> | undefined;
let pauseMs = PAUSE.ms;
/** Aborted when what is being learnt no longer belongs to the document. */
let current = new AbortController();
let loaded: Promise<unknown> = Promise.resolve();

const modelRevision = (): string => MODEL_REVISIONS.lzh + (useEngineStatus.getState().quick ? ' quick' : '');

async function readKept(id: string): Promise<Kept | undefined> {
  const kept = await storage.use((database) => database.readLearnt<Kept>(id)).catch(() => undefined);
  return kept?.revision === modelRevision() ? kept : undefined;
}

/** What has been learnt for a document that need not be open. */
export const learntFor = async (id: string): Promise<Learnt | undefined> => (await readKept(id))?.learnt;

/** Puts what is newly learnt to use, everywhere but in the sentence that a person is working on. */
function adopt(learnt: Learnt | undefined, isAskedFor = false): void {
  const desk = useDesk.getState();
  const isWorking = !isAskedFor || desk.reviewing;
  if (learnt !== useReferences.getState().learnt) {
    useDesk.setState(learnt && isWorking ? holding : released);
    useReferences.setState({ learnt });
  }
  const kept = learnt && { revision: modelRevision(), learnt, basis };
  const { id } = useDocuments.getState();
  storage.use((database) => database.writeLearnt(id, kept)).catch(() => undefined);
}

function basisOf({ decisions, lesson }: Content): Basis {
  const read = confirmedSpans(decisions).reduce((sum, { from, to }) => sum + to - from, 0);
  return { supplied: lesson?.text, read };
}

function isFittingDue(now: Basis): boolean {
  const { supplied, read = 0 } = basis ?? {};
  const enough = Math.max(
    FEWEST_CHARACTERS,
    Math.min(REFIT.length, REFIT.share * (read + (supplied?.length ?? 0))),
  );
  return now.supplied !== supplied || Math.abs(now.read - read) >= enough || (now.read === 0 && read > 0);
}

async function fit(texts: readonly string[], now: Basis, signal: AbortSignal): Promise<void> {
  useLearning.setState({ progress: 0 });
  try {
    const fitted = await fitter.fit(
      texts,
      (progress) => signal.aborted || useLearning.setState({ progress }),
      signal,
    );
    const isAskedFor = now.supplied !== basis?.supplied;
    basis = now;
    adopt({ phrases: [], terms: '', ...useReferences.getState().learnt, fitted }, isAskedFor);
    // More may have been confirmed meanwhile.
    studySoon();
  } finally {
    if (!signal.aborted) endFitting();
  }
}

function endFitting(): void {
  fitter.restart();
  useLearning.setState({ progress: undefined });
}

async function study(signal: AbortSignal): Promise<void> {
  await loaded;
  const desk = useDesk.getState();
  const { content } = desk;
  if (signal.aborted || languageOf(desk) !== 'lzh' || content.withoutLearning) return;
  // The text's own marks come first, and a model that is still arriving cannot be learnt with.
  const isArriving = desk.analysis?.lastStage && (desk.analysis.refined === 0 || stagesAllowed() === 'first');
  if (desk.status === 'working' || isArriving) return studySoon();
  if (content.decisions.length < 2 && !content.lesson) {
    if (useReferences.getState().learnt) forget();
    return;
  }
  const now = basisOf(content);
  const started = performance.now();
  const { habits, texts } = await engine.study(content, {
    supplied: now.supplied,
    position: desk.selection.head,
    isJudou: content.style.marks === 'judou',
  });
  pauseMs = Math.max(PAUSE.ms, PAUSE.timesLast * Math.min(performance.now() - started, 1000));
  signal.throwIfAborted();
  const { phrases = [], terms = '', fitted } = useReferences.getState().learnt ?? {};
  if (JSON.stringify([phrases, terms]) !== JSON.stringify([habits.phrases, habits.terms]))
    adopt({ ...habits, fitted }, now.supplied !== basis?.supplied);
  if (useLearning.getState().progress === undefined && isFittingDue(now)) await fit(texts, now, signal);
}

function studySoon(): void {
  clearTimeout(waiting);
  const { signal } = current;
  waiting = setTimeout(() => {
    study(signal).then(
      () => useLearning.setState({ hasFailed: false }),
      () => signal.aborted || useLearning.setState({ hasFailed: true }),
    );
  }, pauseMs);
}

function stop(): void {
  current.abort();
  current = new AbortController();
  endFitting();
}

function forget(): void {
  stop();
  basis = undefined;
  adopt(undefined);
}

function open(id: string): void {
  stop();
  const { signal } = current;
  basis = undefined;
  pauseMs = PAUSE.ms;
  useLearning.setState({ hasFailed: false });
  if (useReferences.getState().learnt) useReferences.setState({ learnt: undefined });
  loaded = readKept(id).then((kept) => {
    if (signal.aborted || !kept) return;
    basis = kept.basis;
    useReferences.setState({ learnt: kept.learnt });
  });
  awaitReferences(loaded);
  studySoon();
}

function onDeskChange(desk: Session, before: Session): void {
  if (desk.opened !== before.opened) return;
  const changed = (...fields: (keyof Content)[]): boolean =>
    fields.some((field) => desk.content[field] !== before.content[field]);
  // What was learnt from a text goes with it.
  if (changed('withoutLearning') || (changed('lesson') && before.content.lesson)) forget();
  else if (changed('lesson')) stop();
  if (changed('decisions', 'lesson', 'withoutLearning') || languageOf(desk) !== languageOf(before))
    studySoon();
}

export function startLearning(): void {
  useDesk.subscribe(onDeskChange);
  useDocuments.subscribe(({ id }, before) => id !== before.id && open(id));
  useEngineStatus.subscribe(
    ({ quick }, before) => quick !== before.quick && open(useDocuments.getState().id),
  );
}
