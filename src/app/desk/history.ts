// Every change to the text or the decisions passes through here, so one history covers both.
import type { DocumentContent } from '../../documents/document.ts';
import { isTooLong } from '../../formats/refusal.ts';
import { editBetween, EditMap } from '../../text/change.ts';
import { translator } from '../i18n/messages.ts';
import { notify } from '../ui/toasts.tsx';
import english from './messages/en.ts';
import { revealSelection } from './page.ts';
import { revise, type Revision, sortDecisions } from './revision.ts';
import { blocksThroughEdits, blocksWithDecisions } from './shown-blocks.ts';
import { type Desk, EMPTY_DESK, languageOf, type Selection, useDesk } from './store.ts';

const MOST_STEPS = 2000;
/** Keystrokes closer together than this are undone as one. */
const TYPING_PAUSE_MS = 700;

let typed: { at: number; selection?: Selection } = { at: -Infinity };

/** Whether the caret is where typing left it. */
export const isTyping = (): boolean => typed.selection === useDesk.getState().selection;

function revised(desk: Desk, revision: Revision): { desk: Desk; inverse: Revision } {
  const { edits = [], make = [] } = revision;
  const { draft, inverse } = revise(desk.content, revision);
  const map = new EditMap(edits);
  const moved = blocksThroughEdits(desk.blocks, edits);
  return {
    inverse,
    desk: {
      ...desk,
      content: { ...desk.content, ...draft },
      blocks: blocksWithDecisions(moved, make, languageOf(desk) ?? 'lzh'),
      status: 'working',
      changed: EMPTY_DESK.changed,
      selection: { anchor: map.end(desk.selection.anchor), head: map.end(desk.selection.head) },
      matches: edits.length > 0 ? EMPTY_DESK.matches : desk.matches,
    },
  };
}

/** Changes the open document, as one step of undo. Returns false if the text would grow past the limit. */
export function commit(
  revision: Revision,
  options: { selection?: Selection; typing?: boolean } = {},
): boolean {
  const before = useDesk.getState();
  const { desk, inverse } = revised(before, revision);
  if (isTooLong(desk.content.source)) {
    notify({ tone: 'error', text: translator(english)('desk.tooLong') });
    return false;
  }
  const selection = options.selection ?? desk.selection;
  const last = before.undoable.at(-1);
  const joins = last && options.typing && isTyping() && performance.now() - typed.at < TYPING_PAUSE_MS;
  const undoable = joins
    ? before.undoable.with(-1, { ...last, revisions: [inverse, ...last.revisions] })
    : [...before.undoable.slice(-MOST_STEPS), { revisions: [inverse], selection: before.selection }];
  typed = { at: performance.now(), selection: options.typing ? selection : undefined };
  useDesk.setState({ ...desk, selection, undoable, redoable: [] });
  return true;
}

function travel(from: 'undoable' | 'redoable', to: 'undoable' | 'redoable'): void {
  const before = useDesk.getState();
  const step = before[from].at(-1);
  if (!step) return;
  let desk = before;
  const revisions: Revision[] = [];
  for (const revision of step.revisions) {
    const result = revised(desk, revision);
    desk = result.desk;
    revisions.unshift(result.inverse);
  }
  typed = { at: -Infinity };
  useDesk.setState({
    ...desk,
    selection: step.selection,
    [from]: before[from].slice(0, -1),
    [to]: [...before[to], { revisions, selection: before.selection }],
  });
  revealSelection();
}

export const undo = (): void => travel('undoable', 'redoable');
export const redo = (): void => travel('redoable', 'undoable');

/** Puts another document on the desk, with no history. */
export function openOnDesk(content: DocumentContent): void {
  const head = Math.min(content.position, content.source.length);
  useDesk.setState(({ opened }) => ({
    ...EMPTY_DESK,
    opened: opened + 1,
    content: { ...content, decisions: sortDecisions(content.decisions) },
    status: 'working',
    selection: { anchor: head, head },
  }));
}

/** Takes up what another tab has done to the open document, as one step of undo. */
export function takeUp(content: DocumentContent): void {
  const { source, decisions } = useDesk.getState().content;
  if (source !== content.source) commit({ edits: [editBetween(source, content.source)] });
  if (JSON.stringify(decisions) !== JSON.stringify(content.decisions))
    commit({ drop: useDesk.getState().content.decisions, make: content.decisions });
  useDesk.setState((desk) => ({ content: { ...content, decisions: desk.content.decisions } }));
}
