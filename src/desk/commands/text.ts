// Changes to the text itself: typing, the clipboard, and another tab's work.
import { keepingMarkup } from '../../formats/editing/keep-markup.ts';
import { isTooLong, MAX_CHARACTERS } from '../../formats/refusal.ts';
import { editBetween, EditMap } from '../../text/change.ts';
import { endOf, movedBy } from '../../text/decision.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';
import type { Content, Options } from '../content/content.ts';
import { decisionsOn, sortDecisions } from '../content/decisions.ts';
import { ruleOnGap } from './gap-rulings.ts';
import { pointAt } from '../shown/placement.ts';
import { rulesOf } from '../rules/index.ts';
import { carry } from '../content/revision.ts';
import { caretAt, type Desk, isTyping, type Retyping, type Selection, spanOf } from '../state.ts';
import { targetOf } from '../places/target.ts';
import type { Objection, Transaction } from '../transaction.ts';

/** No script needs this many signs on one letter, and a browser's time to lay them out grows far faster than they do. */
export const MOST_SIGNS = 100;
const TOO_MANY_SIGNS = new RegExp(String.raw`(?:^|\P{M})\p{M}{${MOST_SIGNS + 1}}`, 'u');

/** After more than this is deleted, what is typed is new text. */
const LONGEST_RETYPING = 8;

function objectionTo(
  { content: { source }, reviewing }: Desk,
  edits: readonly Edit[],
): Objection | undefined {
  if (reviewing) return 'reviewing';
  if (edits.length === 0) return 'markup';
  if (edits.some(({ replacement }) => TOO_MANY_SIGNS.test(replacement))) return 'too-many-signs';
  const most = edits.reduce((length, { replacement }) => length + replacement.length, source.length);
  return most > MAX_CHARACTERS && isTooLong(applyEdits(source, edits)) ? 'too-long' : undefined;
}

/** The edits that a person's come to, since in XML the markup is kept, and the caret after them. */
function editing(
  desk: Desk,
  meant: readonly Edit[],
  selection: Selection,
): Transaction & { edits: readonly Edit[] } {
  const { source, reading } = desk.content;
  const edits = keepingMarkup(source, reading.format ?? desk.analysis?.reading.format, meant);
  const objection = objectionTo(desk, edits);
  if (objection || edits === meant) return { edits, selection, objection };
  const last = Math.max(
    0,
    edits.findLastIndex(({ replacement }) => replacement !== ''),
  );
  const start = new EditMap(edits.slice(0, last)).end(edits[last].from);
  return { edits, selection: caretAt(start + edits[last].replacement.length) };
}

const retypingAt = (before: Content, offset: number): Retyping => ({
  before,
  from: offset,
  to: offset,
  typed: '',
});

/** The retyping that is under way, or else a new one, with one more edit in it. */
function retypingWith({ gesture, content }: Desk, edit: Edit): Retyping {
  const last = gesture?.retyping;
  const goesOn = last && edit.from <= last.from + last.typed.length && edit.to >= last.from;
  const { before, from, to, typed } = goesOn ? last : retypingAt(content, edit.from);
  return {
    before,
    from: Math.min(from, edit.from),
    to: to + Math.max(0, edit.to - from - typed.length),
    typed: typed.slice(0, Math.max(0, edit.from - from)) + edit.replacement + typed.slice(edit.to - from),
  };
}

/** To delete a character and type another corrects it, just as typing over it does, so its decisions stay. */
export function type(desk: Desk, meant: readonly Edit[], selection: Selection, time: number): Transaction {
  const plain = { ...editing(desk, meant, selection), gesture: { kind: 'typing', time } } as const;
  if (plain.objection || plain.edits.length > 1) return plain;
  const retyping = retypingWith(desk, plain.edits[0]);
  const { before, from, to, typed } = retyping;
  if (from === to || to - from > LONGEST_RETYPING) return plain;
  const isOver = [...typed].length >= [...before.source.slice(from, to)].length;
  return {
    ...plain,
    decisions: carry(before, [{ from, to, replacement: typed }]),
    gesture: { ...plain.gesture, retyping: isOver ? undefined : retyping },
  };
}

/** Backspace after an added mark removes the mark, unless it is correcting what was just typed. */
export function eraseMark(desk: Desk): Transaction | undefined {
  const target = targetOf(desk);
  if (isTyping(desk) || !rulesOf(desk).addsMarks || target?.type !== 'gap') return undefined;
  const { isBreak, gap, offset } = target;
  if (!isBreak || gap?.origin === 'source' || offset !== desk.selection.head) return undefined;
  // If it was only in the way of retyping the character before it, it comes back.
  const gesture = { kind: 'erasing', retyping: retypingAt(desk.content, offset) } as const;
  return { ...ruleOnGap(desk, target, null), recurs: false, gesture };
}

/** Takes out the selection, and keeps what went, with its decisions, for a paste. */
export function cut(desk: Desk): Transaction | undefined {
  const span = spanOf(desk.selection);
  if (span.from === span.to || desk.reviewing) return undefined;
  const transaction = editing(desk, [{ ...span, replacement: '' }], caretAt(span.from));
  const { source, decisions } = desk.content;
  const { edits } = transaction;
  const rest = [...edits, pointAt(source.length)].map(({ from }, index) => ({
    from: edits[index - 1]?.to ?? 0,
    to: from,
    replacement: '',
  }));
  const own = decisionsOn(decisions, span).filter((each) => endOf(each) <= span.to);
  return {
    ...transaction,
    cutting: { source: applyEdits(source, rest), decisions: carry({ source, decisions: own }, rest) },
  };
}

/** Whether `text` is what was last cut. A clipboard may change line ends. */
export function isCutting({ cutting }: Desk, text: string): boolean {
  return cutting?.source.replace(/\r\n?/g, '\n') === text.replace(/\r\n?/g, '\n');
}

export function paste(desk: Desk, text: string, options?: Partial<Options>): Transaction {
  const span = spanOf(desk.selection);
  const { source, decisions } = (isCutting(desk, text) && desk.cutting) || { source: text, decisions: [] };
  const transaction = editing(desk, [{ ...span, replacement: source }], caretAt(span.from + source.length));
  // In XML the text may have been escaped, and its decisions would then be out of place.
  const start =
    transaction.edits.some(({ replacement }) => replacement === source) &&
    (transaction.selection?.head ?? 0) - source.length;
  return {
    ...transaction,
    options,
    make: start === false ? [] : decisions.map((each) => movedBy(each, start)),
  };
}

/** Whether a paste would leave nothing of the text that is there. */
export function replacesAll({ content: { source }, selection }: Desk): boolean {
  const { from, to } = spanOf(selection);
  return !/\S/.test(source.slice(0, from)) && !/\S/.test(source.slice(to));
}

const NOT_OPTIONS: readonly (keyof Content)[] = ['source', 'decisions', 'file', 'received'];

/** Makes the document as another tab has saved it. That is one more step of undo, so the earlier ones still hold. */
export function follow({ content }: Desk, saved: Content): Transaction {
  const changed = (Object.keys({ ...content, ...saved }) as (keyof Content)[]).filter(
    (name) => !NOT_OPTIONS.includes(name) && JSON.stringify(content[name]) !== JSON.stringify(saved[name]),
  );
  const isEdited = content.source !== saved.source;
  // The other tab has said what was received, so this edit must not pass for the first.
  const kept = (isEdited || content.received !== saved.received) && { received: saved.received };
  return {
    edits: isEdited ? [editBetween(content.source, saved.source)] : [],
    decisions: sortDecisions(saved.decisions),
    options: { ...Object.fromEntries(changed.map((name) => [name, saved[name]])), ...kept },
  };
}
