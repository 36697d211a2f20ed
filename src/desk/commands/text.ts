// Changes to the text itself: typing, and another tab's work.
import { keepingMarkup } from '../../formats/editing/keep-markup.ts';
import { isTooLong, MAX_CHARACTERS } from '../../formats/refusal.ts';
import { editBetween, EditMap } from '../../text/change.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';
import type { Content } from '../content/content.ts';
import { sortDecisions } from '../content/decisions.ts';
import { rewordsEmendation } from '../places/emended.ts';
import { addedMarks } from '../shown/marked-text.ts';
import { ruleOnGap } from './gap-rulings.ts';
import { rulesOf } from '../rules/index.ts';
import { carry } from '../content/revision.ts';
import { caretAt, type Desk, isTyping, type Retyping, type Selection } from '../state.ts';
import { targetOf } from '../places/target.ts';
import type { Objection, Transaction } from '../transaction.ts';

/** No script needs this many signs on one letter, and a browser's time to lay them out grows far faster than they do. */
export const MOST_SIGNS = 100;
const TOO_MANY_SIGNS = new RegExp(String.raw`(?:^|\P{M})\p{M}{${MOST_SIGNS + 1}}`, 'u');

/** After more than this is deleted, what is typed is new text. */
const LONGEST_RETYPING = 8;

/** Why edits would make a text that cannot be worked on, if they would. */
export function objectionToText(source: string, edits: readonly Edit[]): Objection | undefined {
  if (edits.some(({ replacement }) => TOO_MANY_SIGNS.test(replacement))) return 'too-many-signs';
  const most = edits.reduce((length, { replacement }) => length + replacement.length, source.length);
  return most > MAX_CHARACTERS && isTooLong(applyEdits(source, edits)) ? 'too-long' : undefined;
}

/** The edits that a person's come to, since in XML the markup is kept, and the caret after them. */
export function editing(
  desk: Desk,
  meant: readonly Edit[],
  selection: Selection,
): Transaction & { edits: readonly Edit[] } {
  const { source, reading } = desk.content;
  const edits = keepingMarkup(source, reading.format ?? desk.analysis?.reading.format, meant);
  const objection = desk.reviewing
    ? 'reviewing'
    : edits.length === 0
      ? 'markup'
      : edits.some((edit) => rewordsEmendation(desk, edit))
        ? 'emended'
        : objectionToText(source, edits);
  if (objection || edits === meant) return { edits, selection, objection };
  const last = Math.max(
    0,
    edits.findLastIndex(({ replacement }) => replacement !== ''),
  );
  const start = new EditMap(edits.slice(0, last)).end(edits[last].from);
  return { edits, selection: caretAt(start + edits[last].replacement.length) };
}

/** What is typed or deleted with the caret before a gap's marks leaves them after it. */
function beforeMarks<Typed extends ReturnType<typeof editing>>({ selection }: Desk, typed: Typed): Typed {
  const [edit, ...others] = typed.edits;
  const isAtCaret =
    edit?.to === selection.head && others.length === 0 && !/[\p{P}\s]$/u.test(edit.replacement);
  if (!selection.isBeforeMarks || !isAtCaret) return typed;
  return {
    ...typed,
    edits: [{ ...edit, keepsMarks: true }],
    selection: { ...typed.selection, isBeforeMarks: true },
  };
}

/** Whether added marks close the gap at `offset`, so that the caret has a place on each side of them. */
export const hasClosingMarks = (desk: Desk, offset: number): boolean =>
  addedMarks(desk, { from: offset - 1, to: offset }).some((added) => added.offset === offset);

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
  const plain = {
    ...beforeMarks(desk, editing(desk, meant, selection)),
    gesture: { kind: 'typing', time },
  } as const;
  if (plain.objection || plain.edits.length > 1) return plain;
  const retyping = retypingWith(desk, plain.edits[0]);
  const { before, from, to, typed } = retyping;
  if (from === to || to - from > LONGEST_RETYPING) return plain;
  const isOver = [...typed].length >= [...before.source.slice(from, to)].length;
  return {
    ...plain,
    decisions: carry(before, [{ from, to, replacement: typed, keepsMarks: plain.edits[0].keepsMarks }]),
    gesture: { ...plain.gesture, retyping: isOver ? undefined : retyping },
  };
}

/** Backspace after an added mark removes the mark, unless it is correcting what was just typed. */
export function eraseMark(desk: Desk): Transaction | undefined {
  const target = targetOf(desk);
  if (isTyping(desk) || desk.selection.isBeforeMarks || !rulesOf(desk).addsMarks || target?.type !== 'gap')
    return undefined;
  const { isBreak, gap, offset } = target;
  if (!isBreak || gap?.origin === 'source' || offset !== desk.selection.head) return undefined;
  // If it was only in the way of retyping the character before it, it comes back.
  const gesture = { kind: 'erasing', retyping: retypingAt(desk.content, offset) } as const;
  return { ...ruleOnGap(desk, target, null), recurs: false, gesture };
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
