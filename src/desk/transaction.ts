// Every change to the desk passes through here, so one history covers the text, the decisions and the settings.
import type { Analysis } from '../engine/analysis.ts';
import { EditMap } from '../text/change.ts';
import { pointAt } from '../text/span.ts';
import { goToDoubt } from './commands/navigation.ts';
import { readOn, relight } from './commands/read-through.ts';
import type { Content } from './content/content.ts';
import { DecisionIndex } from './content/decision-index.ts';
import { decisionsOn, sortDecisions } from './content/decisions.ts';
import { Memo } from './memo.ts';
import { hasLeftHeld, heldAtCursor, isOvertaken } from './shown/held.ts';
import { layDecisions } from './shown/overlay.ts';
import { blocksThroughEdits, blocksUpdated } from './shown/predictions.ts';
import { keepingReceived } from './content/received.ts';
import { revise, type Revision } from './content/revision.ts';
import { rulesOf } from './rules/index.ts';
import { withProposal } from './shown/proposals.ts';
import {
  caretAt,
  type Desk,
  EMPTY_DESK,
  isBlank,
  isReadingThrough,
  type Page,
  showsEdition,
  type Surroundings,
  type Step,
} from './state.ts';

/** Why something that a person tried was not done. */
export type Objection = 'too-long' | 'too-many-signs' | 'markup' | 'reviewing' | 'pinned' | 'emended';

export type Panel =
  'find' | 'replace' | 'go-to' | 'correct' | 'names' | 'outline' | 'variants' | 'book' | 'shortcuts';

type Settable =
  'selection' | 'reviewing' | 'readsThrough' | 'lit' | 'view' | 'gesture' | 'walked' | 'cutting';

/** One change to the desk. Its revision, if it has one, is a step of undo. The selection is into the edited text. */
export interface Transaction extends Revision, Partial<Pick<Desk, Settable>> {
  /** Goes on afterwards, to the next doubt or sentence. */
  readonly goesOn?: boolean;
  readonly travel?: Travel;
  /** As for a step. With it there is a step even if nothing changes in this juan. */
  readonly joint?: symbol;
  /** As for a step. */
  readonly isWholesale?: boolean;

  // `apply` leaves these to whoever shows the desk.
  /** Whether what it decides is worth offering wherever its phrase recurs. */
  readonly recurs?: boolean;
  readonly objection?: Objection;
  readonly opens?: Panel;
}

const MOST_STEPS = 2000;
/** Keystrokes closer together than this are undone as one. */
const PAUSE_MS = 700;

/** Lays the decisions afresh, keeping what still holds of the page `before`, and leaves any view or mode that no longer applies. */
function withResults(desk: Desk, before: Page = desk): Desk {
  if (isBlank(desk))
    return {
      ...desk,
      analysis: undefined,
      predictions: [],
      blocks: [],
      held: undefined,
      reviewing: false,
      view: 'text',
    };
  const { language, views, addsMarks } = rulesOf(desk);
  const blocks = layDecisions({ ...desk, language: desk.analysis?.language ?? language }, before);
  const view = views.includes(desk.view) ? desk.view : 'text';
  return { ...desk, blocks, view, readsThrough: desk.readsThrough && addsMarks };
}

function relit(desk: Desk): Desk {
  const { lit, selection = desk.selection } = relight(desk);
  return lit === desk.lit ? desk : { ...desk, lit, selection };
}

function revised(desk: Desk, revision: Revision): { desk: Desk; inverse: Revision } {
  const { edits = [] } = revision;
  const { content, inverse } = revise(desk.content, revision, desk.decided);
  const decided =
    content.decisions === desk.decided.list ? desk.decided : new DecisionIndex(content.decisions);
  const map = new EditMap(edits);
  const changed = sortDecisions([...(inverse.drop ?? []), ...(inverse.make ?? [])]);
  const predictions = blocksThroughEdits(
    desk.predictions.map((block) =>
      block.pending || decisionsOn(changed, block).length === 0 ? block : { ...block, pending: true },
    ),
    edits,
  );
  const selection = { anchor: map.end(desk.selection.anchor), head: map.end(desk.selection.head) };
  const lit = desk.lit && map.span(desk.lit);
  return { inverse, desk: { ...desk, content, decided, predictions, selection, lit, offer: undefined } };
}

const STACKS = {
  undo: { from: 'undoable', to: 'redoable' },
  redo: { from: 'redoable', to: 'undoable' },
} as const;

export type Travel = keyof typeof STACKS;

/** The step that an Undo or a Redo would take. */
export const nextStep = (desk: Desk, travel: Travel): Step | undefined => desk[STACKS[travel].from].at(-1);

function travelled(before: Desk, travel: Travel): Desk {
  const { from, to } = STACKS[travel];
  const step = nextStep(before, travel);
  if (!step) return before;
  let desk = before;
  const revisions: Revision[] = [];
  for (const revision of step.revisions) {
    const result = revised(desk, revision);
    desk = result.desk;
    revisions.unshift(result.inverse);
  }
  return withResults(
    {
      ...desk,
      selection: step.selection,
      lit: step.lit,
      gesture: undefined,
      [from]: before[from].slice(0, -1),
      [to]: [...before[to], { ...step, revisions, selection: before.selection, lit: before.lit }],
    },
    before,
  );
}

function changesNothing({ content }: Desk, { edits = [], drop, make, options = {} }: Revision): boolean {
  return (
    edits.every(({ from, to, replacement }) => content.source.slice(from, to) === replacement) &&
    !drop?.length &&
    !make?.length &&
    Object.keys(options).length === 0
  );
}

function recorded(before: Desk, transaction: Transaction): Desk {
  // With edits, a decision is on text that was not shown, so whoever makes it says what was proposed.
  const make = transaction.edits
    ? transaction.make
    : transaction.make?.map((each) => withProposal(before, each));
  const { desk, inverse } = revised(
    before,
    keepingReceived(before, { ...transaction, make }, transaction.gesture?.kind === 'typing'),
  );
  if (changesNothing(desk, inverse) && !transaction.joint) return before;
  const [last, previous, next] = [before.undoable.at(-1), before.gesture, transaction.gesture];
  const { joint, isWholesale } = transaction;
  const joins =
    last && previous?.kind === next?.kind && (next?.time ?? Infinity) - (previous?.time ?? 0) < PAUSE_MS;
  const undoable = joins
    ? before.undoable.with(-1, { ...last, revisions: [inverse, ...last.revisions] })
    : [
        ...before.undoable.slice(-MOST_STEPS),
        { revisions: [inverse], selection: before.selection, lit: before.lit, joint, isWholesale },
      ];
  return withResults({ ...desk, undoable, redoable: [] }, before);
}

function transacted(before: Desk, transaction: Transaction): Desk {
  if (transaction.travel) return relit(travelled(before, transaction.travel));
  const { edits, decisions, drop, make, options, joint } = transaction;
  const desk =
    edits || decisions || drop || make || options || joint ? recorded(before, transaction) : before;
  const { selection = desk.selection, walked = desk.walked, cutting = desk.cutting } = transaction;
  const { readsThrough = desk.readsThrough, lit = desk.lit } = transaction;
  const reviewing = (transaction.reviewing ?? desk.reviewing) && !isBlank(desk);
  // Only the text view can be typed in, and the list of sentences cannot be reviewed in.
  const keepsView = transaction.reviewing === undefined || (reviewing && showsEdition(desk.view));
  const view = transaction.view ?? (keepsView ? desk.view : 'text');
  const left = transaction.view
    ? undefined
    : view !== desk.view && showsEdition(desk.view)
      ? desk.view
      : desk.left;
  const gesture =
    transaction.gesture ?? (desk === before && !transaction.selection ? desk.gesture : undefined);
  return relit({
    ...desk,
    selection,
    reviewing,
    readsThrough,
    lit,
    view,
    left,
    gesture,
    walked,
    cutting,
  });
}

/** Keeps the marks of the sentence at the cursor until it is left, whatever the model comes to say. */
export const holding = (desk: Desk): Desk => (desk.held ? desk : { ...desk, held: heldAtCursor(desk) });

export const released = (desk: Desk): Desk =>
  desk.held ? relit(withResults({ ...desk, held: undefined })) : desk;

export function apply(before: Desk, transaction: Transaction): Desk {
  let desk = transacted(before, transaction);
  const hasMoved = desk.selection.head !== before.selection.head || (desk.reviewing && !before.reviewing);
  const isPlaced = desk.content.source === before.content.source ? desk.isPlaced || hasMoved : desk.reviewing;
  if (Boolean(isPlaced) !== Boolean(desk.isPlaced)) desk = { ...desk, isPlaced };
  if (hasLeftHeld(desk, before)) desk = released(desk);
  if (!transaction.goesOn) return desk;
  return apply(desk, (isReadingThrough(desk) ? readOn(desk, transaction) : goToDoubt(desk, 1)) ?? {});
}

/** Takes in what the engine has found in the desk's present content, or with nothing, forgets what it had. */
export function receive(desk: Desk, analysis: Analysis | undefined): Desk {
  const known = desk.analysis?.language === analysis?.language ? desk.predictions : [];
  const predictions = blocksUpdated(known, analysis?.blocks ?? []);
  const shown = !desk.held && desk.isPlaced && analysis?.lastStage ? heldAtCursor(desk) : undefined;
  const held = shown && isOvertaken(shown, predictions) ? shown : desk.held;
  return relit(withResults({ ...desk, analysis, predictions, held }));
}

/** A desk with this document on it, and no history. One that is partly read opens at its first unread sentence. */
export function openDesk(
  content: Content,
  position = 0,
  { queue, defaults, cutting }: Surroundings = EMPTY_DESK,
): Desk {
  const sorted = { ...content, decisions: sortDecisions(content.decisions) };
  const decided = new DecisionIndex(sorted.decisions);
  const unread = decided.confirmed > 0 ? decided.unreadFrom(content.source, 0) : undefined;
  return {
    ...EMPTY_DESK,
    queue,
    defaults,
    cutting,
    content: sorted,
    decided,
    memo: new Memo(),
    selection: caretAt(unread ?? Math.min(position, content.source.length)),
    ...(unread !== undefined && {
      reviewing: true,
      readsThrough: true,
      lit: pointAt(unread),
      isPlaced: true,
    }),
  };
}
