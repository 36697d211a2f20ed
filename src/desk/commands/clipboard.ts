// Cutting and pasting. Decisions go with their words.
import { type Decision, endOf, isOfType, isOnGap, movedBy } from '../../text/decision.ts';
import { applyEdits } from '../../text/finding.ts';
import { wordsOf } from '../../text/following-edits.ts';
import { holds, overlapping, overlaps, pointAt, type Span } from '../../text/span.ts';
import type { Options } from '../content/content.ts';
import { decisionsOn, sortDecisions, without } from '../content/decisions.ts';
import { carry, type Revision } from '../content/revision.ts';
import { caretAt, type Cutting, type Desk, spanOf } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { withNotesMoved } from './notes-pasted.ts';
import { editing } from './text.ts';

/** How much of the text beside a cut must be the same for a paste to count as putting it back. */
const CONTEXT = 4;

/** The decisions that go with the text of `span`. A sentence's own takes in the line end before it, which may be left behind. */
function decisionsWithin({ content: { source, decisions }, decided }: Desk, span: Span): readonly Decision[] {
  const sentences = decided
    .confirmationsOver(span)
    .filter((sentence) => holds(span, wordsOf(source, sentence)))
    .map((sentence) => ({
      ...sentence,
      from: Math.max(sentence.from, span.from),
      to: Math.min(sentence.to, span.to),
    }));
  const others = decisionsOn(decisions, span).filter(
    (each) => each.type !== 'confirmation' && endOf(each) <= span.to,
  );
  return sortDecisions([...others, ...sentences]);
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
  const own = carry({ source, decisions: decisionsWithin(desk, span) }, rest);
  return {
    ...transaction,
    cutting: { source: applyEdits(source, rest), decisions: own, origin: { source, decisions, ...span } },
  };
}

/** Whether `text` is what was last cut. A clipboard may change line ends. */
export function isCutting({ cutting }: Desk, text: string): boolean {
  return cutting?.source.replace(/\r\n?/g, '\n') === text.replace(/\r\n?/g, '\n');
}

/**
 * A quotation or a sentence that the cut went through is whole again when the piece comes back to its place,
 * wherever that place has moved meanwhile. One that has since been ruled on or rewritten stays as it now is.
 */
function mended(
  { content }: Desk,
  { origin, source: piece }: Cutting,
  at: Span,
): Pick<Revision, 'drop' | 'make'> {
  const shift = at.from - origin.from;
  const reads = (from: number, to: number): boolean =>
    content.source.slice(Math.max(0, from + shift), at.from) +
      piece +
      content.source.slice(at.to, at.to + to - origin.to) ===
    origin.source.slice(Math.max(0, from), to);
  const cutOut = [{ from: origin.from, to: origin.to, replacement: '' }];
  const [drop, make]: Decision[][] = [[], []];
  for (const decision of origin.decisions) {
    if (isOnGap(decision) || !overlaps(decision, origin)) continue;
    if (!reads(Math.min(decision.from, origin.from - CONTEXT), Math.max(decision.to, origin.to + CONTEXT)))
      continue;
    const left = carry({ source: origin.source, decisions: [decision] }, cutOut).map((each) =>
      movedBy(each, shift),
    );
    if (without(left, content.decisions).length > 0) continue;
    drop.push(...carry({ source: content.source, decisions: left }, [{ ...at, replacement: piece }]));
    make.push(movedBy(decision, shift));
  }
  return { drop, make };
}

export function paste(desk: Desk, text: string, options?: Partial<Options>): Transaction {
  const span = spanOf(desk.selection);
  const cutting = isCutting(desk, text) ? desk.cutting : undefined;
  const source = cutting?.source ?? text;
  const transaction = editing(desk, [{ ...span, replacement: source }], caretAt(span.from + source.length));
  // In XML the text may have been escaped, and its decisions would then be out of place.
  if (!cutting || !transaction.edits.some(({ replacement }) => replacement === source))
    return { ...transaction, options };
  const start = (transaction.selection?.head ?? 0) - source.length;
  const { drop, make = [] } = mended(desk, cutting, span);
  const sentences = make.filter(isOfType('confirmation'));
  const own = cutting.decisions
    .map((each) => movedBy(each, start))
    .filter((each) => each.type !== 'confirmation' || overlapping(sentences, each).length === 0);
  return { ...transaction, options, ...withNotesMoved(desk, transaction.edits, own, { drop, make }) };
}

/** Whether a paste would leave nothing of the text that is there. */
export function replacesAll({ content: { source }, selection }: Desk): boolean {
  const { from, to } = spanOf(selection);
  return !/\S/.test(source.slice(0, from)) && !/\S/.test(source.slice(to));
}
