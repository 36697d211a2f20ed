// Keeps the engine working on the open document. There is no Run button.
import { type Analysis, type Block, blocksAt, outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { EngineError } from '../../engine/error.ts';
import type { Span } from '../../text/span.ts';
import { engine, useEngineStatus } from '../recovery/engine.ts';
import { isTyping } from './history.ts';
import { goTo, visibleSpan } from './page.ts';
import { blocksUpdated } from './shown-blocks.ts';
import { type Desk, EMPTY_DESK, useDesk } from './store.ts';

/** Marks wait for a pause in typing, so that they do not dance around a half-written word. */
const TYPING_PAUSE_MS = 200;
const HIGHLIGHT_MS = 2000;
/** How far on each side of a decision its effects are highlighted. */
const NEIGHBOURHOOD = 400;
const LONG_HEADER = 400;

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
  if (start > LONG_HEADER && start < source.trimEnd().length) goTo({ from: start, to: start });
}

function show(analysis: Analysis, watched?: Span): void {
  const desk = useDesk.getState();
  const blocks = blocksUpdated(
    desk.analysis?.language === analysis.language ? desk.blocks : [],
    analysis.blocks,
  );
  const status = analysis.progress === 1 ? 'done' : 'working';
  const changed = watched && changedGaps(desk.blocks, blocks, watched);
  useDesk.setState({
    analysis,
    blocks,
    status,
    error: undefined,
    changed: changed?.size ? changed : desk.changed,
  });
  if (!desk.analysis && desk.selection.head === 0) passHeader(analysis);
  if (!changed?.size) return;
  setTimeout(() => {
    if (useDesk.getState().changed === changed) useDesk.setState({ changed: EMPTY_DESK.changed });
  }, HIGHLIGHT_MS);
}

async function run(watched?: Span): Promise<void> {
  const { content, analysis: previous } = useDesk.getState();
  const { signal } = (running = new AbortController());
  const onUpdate = (analysis: Analysis): void => {
    if (!signal.aborted) show(analysis, watched);
  };
  try {
    onUpdate(await engine.analyse(content, { signal, previous, focus: visibleSpan, onUpdate }));
  } catch (thrown) {
    if (signal.aborted) return;
    const error = EngineError.from(thrown, 'inference-failed');
    const forgotten = error.code === 'unknown-script' ? { analysis: undefined, blocks: [] } : {};
    useDesk.setState({ status: 'failed', error, ...forgotten });
  }
}

function stop(): void {
  running?.abort();
  clearTimeout(waiting);
}

/** Starts again on whatever is not done. Changes in marks within `watched` are highlighted. */
export function analyse(watched?: Span): void {
  stop();
  if (!/\S/.test(useDesk.getState().content.source)) {
    useDesk.setState({
      status: 'empty',
      analysis: undefined,
      blocks: [],
      error: undefined,
      reviewing: false,
      view: 'text',
    });
    return;
  }
  useDesk.setState({ status: 'working' });
  // Even with no delay, the page first draws the change, so that the engine is told what is then on screen.
  waiting = setTimeout(() => void run(watched), isTyping() ? TYPING_PAUSE_MS : 0);
}

export function cancelAnalysis(): void {
  stop();
  useDesk.setState({ status: 'cancelled' });
}

function onDeskChange({ content, opened, selection: { head } }: Desk, before: Desk): void {
  const inputs = ['source', 'language', 'reading', 'settings'] as const;
  if (opened !== before.opened || inputs.some((input) => content[input] !== before.content[input])) analyse();
  else if (content.decisions !== before.content.decisions)
    analyse({ from: head - NEIGHBOURHOOD, to: head + NEIGHBOURHOOD });
}

export function startAnalysing(): void {
  useDesk.subscribe(onDeskChange);
  useEngineStatus.subscribe((status, before) => {
    if (status.modelRevision !== before.modelRevision) analyse();
  });
}
