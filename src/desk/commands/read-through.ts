// Reading a text a sentence at a time, and confirming it.
import { blocksAt } from '../../engine/analysis.ts';
import type { Decision } from '../../text/decision.ts';
import { spanOfName } from '../../text/mark.ts';
import { pointAt, type Span } from '../../text/span.ts';
import { pairRuling } from '../content/decisions.ts';
import { type Doubt, doubtsIn, inReadingOrder } from '../shown/doubts.ts';
import { rulingAsShown } from './gap-rulings.ts';
import { isSamePlace } from '../shown/placement.ts';
import { doubtRuleOf, rulesOf } from '../rules/index.ts';
import { endOfTextBefore, isLastText, sentencesAt, sentencesFrom } from '../places/sentences.ts';
import { shownAround } from '../shown/shown.ts';
import { caretAt, type Desk, isReadingThrough, selecting, spanOf } from '../state.ts';
import { spanOfTarget, targetOf } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';

/** A book may be one paragraph, and one key must not confirm more than a screen of it. */
const LONGEST_PARAGRAPH = 600;
/** Within a sentence there is time for fainter doubts than the queue stops at. */
const FAINT_DOUBT = 0.85;

const hasGap = ({ from, to }: Span, offset: number): boolean => from < offset && offset <= to;

/** Where Tab stops in a sentence, in order: its breaks and its doubts. No gap is then more than a few steps away. */
function placesIn(desk: Desk, sentence: Span): Doubt[] {
  const rule = doubtRuleOf(desk);
  const doubts = doubtsIn(
    desk.blocks,
    { ...rule, below: Math.max(rule.below, FAINT_DOUBT) },
    sentence,
  ).filter(({ from, to, sureness }) => from === to || sureness < rule.below);
  const sure = shownAround(desk, sentence)
    .breaks.filter(
      ({ offset }) =>
        hasGap(sentence, offset) && !doubts.some((doubt) => isSamePlace(doubt, pointAt(offset))),
    )
    .map(({ offset, confidence }) => ({ ...pointAt(offset), sureness: confidence }));
  return [...doubts, ...sure].sort(inReadingOrder);
}

/** Lights a sentence, with the cursor on its least sure place. */
function light(desk: Desk, { from, to }: Span): Transaction {
  const [first = pointAt(to)] = placesIn(desk, { from, to }).toSorted((a, b) => a.sureness - b.sureness);
  return { lit: { from, to }, selection: selecting(first), reviewing: true, readsThrough: true };
}

/** Lights the sentence after `offset` or, until the model has got there, waits at its start. */
function lightFrom(desk: Desk, offset: number): Transaction {
  const { value: sentence } = sentencesFrom(desk, offset).next();
  if (sentence) return light(desk, sentence);
  return { lit: pointAt(offset), selection: caretAt(offset), reviewing: true, readsThrough: true };
}

/** The next unread sentence, going round at the end. */
function lightUnread(desk: Desk, after: number): Transaction | undefined {
  const { decided, content } = desk;
  const offset = decided.unreadFrom(content.source, after) ?? decided.unreadFrom(content.source, 0);
  return offset === undefined ? undefined : lightFrom(desk, offset);
}

/** Begins at the cursor if a person has put it in unread text, or else at the first unread sentence. */
export function readThrough(desk: Desk): Transaction | undefined {
  if (!rulesOf(desk).addsMarks) return undefined;
  const { head } = desk.selection;
  const isPlaced = head < desk.content.source.trimEnd().length && !desk.decided.isConfirmed(head);
  const here = isPlaced ? sentencesAt(desk, head).current : undefined;
  return here ? light(desk, here) : (lightUnread(desk, 0) ?? lightFrom(desk, 0));
}

/**
 * Keeps the light where the cursor is. It holds while the marks in it change, so that what is confirmed is what was
 * read, and grows if its last break is taken out.
 */
export function relight(desk: Desk): Partial<Pick<Desk, 'lit' | 'selection'>> {
  if (!isReadingThrough(desk)) return { lit: undefined };
  const { lit, selection } = desk;
  if (lit?.from === selection.head && lit.to === lit.from) return lightFrom(desk, lit.from);
  const holds = lit && (hasGap(lit, selection.head) || hasGap(lit, selection.anchor));
  if (holds && blocksAt(desk.blocks, lit).some(({ pending }) => pending)) return { lit };
  if (holds && shownAround(desk, lit).breaks.some(({ offset }) => offset === lit.to)) return { lit };
  const { previous, current = previous } = sentencesAt(desk, holds ? lit.to : selection.head);
  const now = current && { from: holds ? lit.from : current.from, to: current.to };
  return { lit: now && lit && isSamePlace(now, lit) ? lit : now };
}

/** Goes to the next place of the lit sentence, or the one before, and round. */
export function goWithin(desk: Desk, direction: 1 | -1): Transaction | undefined {
  const places = desk.lit ? placesIn(desk, desk.lit) : [];
  const target = targetOf(desk);
  const here = target ? spanOfTarget(target) : spanOf(desk.selection);
  const place =
    direction > 0
      ? (places.find((each) => inReadingOrder(each, here) > 0) ?? places.at(0))
      : (places.findLast((each) => inReadingOrder(each, here) < 0) ?? places.at(-1));
  return place && { selection: selecting(place) };
}

/** Goes to the next sentence or the one before, and confirms nothing. */
export function goToSentence(desk: Desk, direction: 1 | -1): Transaction | undefined {
  const { lit } = desk;
  if (!lit) return undefined;
  const sentence =
    direction > 0 ? sentencesFrom(desk, lit.to).next().value : sentencesAt(desk, lit.from + 1).previous;
  return sentence && light(desk, sentence);
}

/** After a confirmation, the next unread sentence; after any other decision, the next place in this one. */
export function readOn(desk: Desk, made: Transaction): Transaction | undefined {
  const last = made.make?.findLast((decision) => decision.type === 'confirmation');
  return last ? lightUnread(desk, last.to) : goWithin(desk, 1);
}

/** Rulings that keep all that is shown in `span` as it is. A quotation is pinned when either of its ends is read. */
function pinsIn(desk: Desk, span: Span): Decision[] {
  const { breaks, pairs, names = [], paragraphEnds = [] } = shownAround(desk, span);
  const isLoose = ({ origin }: { origin: string }): boolean => origin !== 'person' && origin !== 'source';
  const closings = new Set(pairs.map(({ to }) => to));
  return [
    ...pairs
      .filter((pair) => isLoose(pair) && (hasGap(span, pair.from + 1) || hasGap(span, pair.to)))
      .map((pair) => pairRuling(pair, true)),
    ...names
      .map(spanOfName)
      .filter((name) => isLoose(name) && hasGap(span, name.to))
      .map((name) => pairRuling(name, true)),
    ...paragraphEnds
      .filter(({ offset }) => hasGap(span, offset))
      .map(({ offset }): Decision => ({ type: 'paragraph', offset, present: true })),
    ...breaks
      .filter(
        (gap) =>
          hasGap(span, gap.offset) && (isLoose(gap) || (gap.origin === 'person' && closings.has(gap.offset))),
      )
      .map(({ offset, mark }) => rulingAsShown(desk, offset, mark)),
  ];
}

/** Each confirmation takes in the markup and white space before its sentence, so that no unread scrap is left. */
function confirmAll(desk: Desk, sentences: readonly Span[]): Transaction {
  const { source } = desk.content;
  const ends = sentences.map(({ to }) => to);
  const last = ends.length - 1;
  if (isLastText(desk, ends[last])) ends[last] = source.length;
  const span = { from: endOfTextBefore(desk, sentences[0].from), to: ends[last] };
  const drop = desk.decided.confirmationsOver(span);
  const edges = [
    Math.min(span.from, drop.at(0)?.from ?? Infinity),
    ...ends.slice(0, -1),
    Math.max(span.to, drop.at(-1)?.to ?? 0),
  ];
  const confirmations = ends.map((_, index): Decision => ({
    type: 'confirmation',
    from: edges[index],
    to: edges[index + 1],
  }));
  return { drop, make: [...pinsIn(desk, span), ...confirmations], goesOn: true };
}

/** Confirms the lit sentence, or that and the rest of its paragraph, and goes on. An offer under the cursor comes first. */
export function confirm(desk: Desk, extent: 'sentence' | 'paragraph'): Transaction | undefined {
  const { lit } = desk;
  const target = targetOf(desk);
  if (
    !lit ||
    lit.from === lit.to ||
    target?.type === 'finding' ||
    (target?.type === 'pair' && target.isOffered)
  )
    return undefined;
  const sentences: Span[] = [lit];
  if (extent === 'paragraph' && !sentencesAt(desk, lit.to).current?.endsParagraph) {
    for (const sentence of sentencesFrom(desk, lit.to)) {
      if (sentence.to - lit.from > LONGEST_PARAGRAPH) break;
      sentences.push(sentence);
      if (sentence.endsParagraph) break;
    }
  }
  return confirmAll(desk, sentences);
}
