// Keeps the engine working on the open document. There is no Run button.
import { show } from '../../desk/commands/navigation.ts';
import { pointAt } from '../../desk/shown/placement.ts';
import { RULES } from '../../desk/rules/index.ts';
import { isBlank, isTyping, languageOf } from '../../desk/state.ts';
import { receive, released } from '../../desk/transaction.ts';
import { type Analysis, type Block, blocksAt, outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { EngineError } from '../../engine/error.ts';
import type { Span } from '../../text/span.ts';
import { closerReadingFailed, hasDraftMarks, stagesAllowed, useCloserReading } from './closer-reading.ts';
import { engine, followStageChoice, useEngineStatus } from './engine.ts';
import { useReferences } from './references.ts';
import { visibleSpan } from './page.ts';
import { editionView, type Preferences, usePreferences } from './preferences.ts';
import { act, NOTHING_LIT, type Session, useDesk } from './store.ts';

/** Marks wait for a pause in typing, so that they do not dance around a half-written word. */
const TYPING_PAUSE_MS = 200;
/** After a change, the closer reading of a book's far parts waits this long, since the next key is likely to come soon. */
const REST_MS = 4000;
const HIGHLIGHT_MS = 2000;
/** How far on each side of a decision its effects are highlighted. */
const NEIGHBOURHOOD = 400;
const LONG_HEADER = 400;

let lastChange = -Infinity;
let running: AbortController | undefined;
let waiting: ReturnType<typeof setTimeout> | undefined;

function changedGaps(before: readonly Block[], after: readonly Block[], span: Span): Set<number> {
  const marksOf = (blocks: readonly Block[]): Map<number, string> =>
    new Map(segmentationOf(blocksAt(blocks, span)).breaks.map(({ offset, mark }) => [offset, mark]));
  const [old, fresh] = [marksOf(before), marksOf(after)];
  const offsets = [...old.keys(), ...fresh.keys()].filter(
    (offset) => offset >= span.from && offset <= span.to,
  );
  return new Set(offsets.filter((offset) => old.get(offset) !== fresh.get(offset)));
}

/** A file that opens on a long header, as TEI does, is shown from where its text begins. */
function passHeader({ source, blocks }: Analysis): void {
  let start = 0;
  for (const block of blocks) {
    for (const { from, to } of outlineOf([block]).markup)
      if (!/\S/.test(source.slice(start, from))) start = to;
    if (/\S/.test(source.slice(start, block.to))) break;
  }
  if (start > LONG_HEADER && start < source.trimEnd().length) act((desk) => show(desk, pointAt(start)));
}

/** A file whose source is hard to read opens as the edition. */
function openEdition({ language, reading: { format } }: Analysis): void {
  const { content, undoable, view } = useDesk.getState();
  const hasMarkup = format !== 'plain' && format !== 'word' && RULES[language].views.includes('reading');
  if (hasMarkup && content.file && undoable.length === 0 && view === 'text')
    act(() => ({ view: editionView(), reviewing: true }));
}

function takeIn(analysis: Analysis, watched?: Span): void {
  const desk = useDesk.getState();
  const received = receive(desk, analysis);
  const status = analysis.progress === 1 ? 'done' : 'working';
  const changed = watched && changedGaps(desk.blocks, received.blocks, watched);
  useDesk.setState({
    ...received,
    status,
    error: undefined,
    changed: changed?.size ? changed : desk.changed,
  });
  if (!desk.analysis && desk.selection.head === 0) passHeader(analysis);
  if (!desk.analysis) openEdition(analysis);
  // Neither of those is a person's doing.
  if (!desk.analysis) useDesk.setState({ isPlaced: desk.isPlaced });
  if (!changed?.size) return;
  setTimeout(() => {
    if (useDesk.getState().changed === changed) useDesk.setState({ changed: NOTHING_LIT.changed });
  }, HIGHLIGHT_MS);
}

async function run(watched?: Span): Promise<void> {
  const desk = useDesk.getState();
  const { signal } = (running = new AbortController());
  const onUpdate = (analysis: Analysis): void => {
    if (!signal.aborted) takeIn(analysis, watched);
  };
  const focus = (): Span => visibleSpan() ?? pointAt(desk.selection.head);
  const stages = stagesAllowed();
  try {
    const analysis = await engine.analyse(desk.content, {
      signal,
      previous: desk.analysis,
      focus,
      onUpdate,
      stages,
      restMs: Math.max(0, lastChange + REST_MS - performance.now()),
    });
    if (!signal.aborted && stages === 'both' && hasDraftMarks(analysis)) closerReadingFailed();
  } catch (thrown) {
    if (signal.aborted) return;
    const error = EngineError.from(thrown, 'inference-failed');
    useDesk.setState((now) => ({
      ...(error.code === 'unknown-script' && receive(now, undefined)),
      status: 'failed',
      error,
    }));
  }
}

function stop(): void {
  running?.abort();
  clearTimeout(waiting);
}

/** Starts again on whatever is not done. Changes in marks within `watched` are highlighted. */
export function analyse(watched?: Span): void {
  stop();
  if (isBlank(useDesk.getState())) return useDesk.setState({ status: 'empty', error: undefined });
  useDesk.setState({ status: 'working' });
  // Even with no delay, the page first draws the change, so that the engine is told what is then on screen.
  waiting = setTimeout(() => void run(watched), isTyping(useDesk.getState()) ? TYPING_PAUSE_MS : 0);
}

export function cancelAnalysis(): void {
  stop();
  useDesk.setState({ status: 'cancelled' });
}

export function releaseHeld(): void {
  if (useDesk.getState().held) useDesk.setState(released);
}

function onDeskChange(desk: Session, before: Session): void {
  const { content, opened, selection } = desk;
  if (
    desk.analysis &&
    (content.decisions !== before.content.decisions || content.source !== before.content.source)
  )
    lastChange = performance.now();
  const inputs = ['source', 'language', 'reading', 'settings', 'like', 'withoutGlossary'] as const;
  if (opened !== before.opened || inputs.some((input) => content[input] !== before.content[input])) analyse();
  else if (content.decisions !== before.content.decisions)
    analyse({ from: selection.head - NEIGHBOURHOOD, to: selection.head + NEIGHBOURHOOD });
}

const takeQueue = ({ order, doubtBelow, counts }: Preferences): void =>
  useDesk.setState({ queue: { order, doubtBelow, counts } });

export function startAnalysing(): void {
  useDesk.subscribe(onDeskChange);
  followStageChoice();
  takeQueue(usePreferences.getState());
  usePreferences.subscribe(takeQueue);
  usePreferences.subscribe(({ houseStyle }, before) => {
    if (houseStyle !== before.houseStyle) analyse();
  });
  useReferences.subscribe(({ glossary }, before) => {
    if (glossary !== before.glossary) releaseHeld();
    const desk = useDesk.getState();
    if (languageOf(desk) !== 'ur' && desk.status !== 'cancelled') analyse(visibleSpan());
  });
  useEngineStatus.subscribe(({ defaults, modelRevision }, before) => {
    if (defaults !== before.defaults) useDesk.setState({ defaults });
    if (modelRevision === before.modelRevision) return;
    releaseHeld();
    analyse();
  });
  useCloserReading.subscribe((now, before) => {
    const { status, analysis } = useDesk.getState();
    // After a failure the engine has already finished with the draft.
    const isNews = stagesAllowed(now) !== stagesAllowed(before) && !now.hasFailed;
    if (isNews && (status === 'working' || (status === 'done' && hasDraftMarks(analysis)))) analyse();
  });
}
