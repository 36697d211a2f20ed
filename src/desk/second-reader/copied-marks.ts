// A Chinese copy's marks, as rulings on our text. Where our source has marks of its own, they are edits to those.
import { EditMap } from '../../text/change.ts';
import type { Decision } from '../../text/decision.ts';
import type { Edit } from '../../text/finding.ts';
import { isOpening, pairMarks } from '../../text/insertion.ts';
import { type PairKind, PAUSE_MARKS } from '../../text/mark.ts';
import { holds, type Span } from '../../text/span.ts';
import { shownAround } from '../shown/shown.ts';
import type { Desk } from '../state.ts';
import { type Alignment, alignmentOf, type Letter, replacing, type Token } from './copy-alignment.ts';

/** One of the copy's letters, with ours if we have it too. */
interface Slot {
  readonly theirs: Letter;
  readonly ours?: Letter;
}

interface CopiedPair {
  readonly kind: PairKind;
  readonly first: Slot;
  readonly last: Slot;
  readonly marks: readonly Token[];
}

/** A run of slots, and our letters that stand in their place and go. */
interface Stretch {
  readonly slots: readonly Slot[];
  readonly gone: readonly Letter[];
}

/** How an edition says that text is lost. */
const LOST_TEXT = /^闕.{0,5}[頁行字]$/;

const isPause = ({ text }: Token): boolean => PAUSE_MARKS.some((mark) => mark === text);
const kindOfMark = ({ text }: Token): PairKind => (/[《》]/.test(text) ? 'title' : 'quote');
const spelt = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join('');

function stretchesOf(
  ours: readonly Letter[],
  theirs: readonly Letter[],
  { was, now, hunks }: Alignment,
): Stretch[] {
  const stretches: Stretch[] = [];
  let [own, other] = [was.from, now.from];
  for (const hunk of [...hunks, { was: { from: was.to, to: was.to }, now: { from: now.to, to: now.to } }]) {
    const isLabel =
      LOST_TEXT.test(spelt(theirs.slice(hunk.now.from, hunk.now.to))) && ours[hunk.was.from]?.text === '□';
    // Letters that are replaced one for one keep their places, and the marks between them.
    const isEven = !isLabel && hunk.was.to - hunk.was.from === hunk.now.to - hunk.now.from;
    const paired = theirs.slice(other, isEven ? hunk.now.to : hunk.now.from);
    stretches.push({
      slots: paired.map((letter, index) => ({ theirs: letter, ours: ours[own + index] })),
      gone: [],
    });
    const slots = theirs.slice(hunk.now.from, hunk.now.to).map((letter) => ({ theirs: letter }));
    if (!isEven && !isLabel) stretches.push({ slots, gone: ours.slice(hunk.was.from, hunk.was.to) });
    [own, other] = [hunk.was.to, hunk.now.to];
  }
  return stretches;
}

/** The copy's quotations and titles, but for those that our source itself opens or closes. */
function pairsOf(slots: readonly Slot[]): CopiedPair[] {
  const [pairs, open] = [[] as CopiedPair[], [] as { mark: Token; slot: Slot }[]];
  for (const slot of slots) {
    for (const mark of slot.theirs.before) open.push({ mark, slot });
    for (const mark of slot.theirs.after.filter((each) => !isPause(each))) {
      const kind = kindOfMark(mark);
      const index = open.findLastIndex((each) => kindOfMark(each.mark) === kind);
      if (index < 0) continue;
      const [opening] = open.splice(index, 1);
      const written = [...(opening.slot.ours?.before ?? []), ...(slot.ours?.after ?? [])];
      if (!written.some((each) => !isPause(each) && kindOfMark(each) === kind))
        pairs.push({ kind, first: opening.slot, last: slot, marks: [opening.mark, mark] });
    }
  }
  return pairs;
}

/** The edits that give our source the copy's letters and its written marks, and where each slot then stands. */
function rewritten(desk: Desk, stretches: readonly Stretch[], ruled: ReadonlySet<Token>, start: number) {
  const [edits, places] = [[] as Edit[], new Map<Slot, Span>()];
  let [shift, reached] = [0, start];
  function put(old: readonly Span[], text: string, at: number): void {
    for (const edit of replacing(old, text, at)) {
      // A code that reads as several letters is one span.
      if (edit.from < (edits.at(-1)?.to ?? 0)) continue;
      edits.push(edit);
      shift += edit.replacement.length - (edit.to - edit.from);
    }
  }
  const { style } = desk.content;
  const styled = (text: string): string =>
    text.replace(
      /[「」『』]/g,
      (mark) =>
        pairMarks({ kind: 'quote', depth: Number(/[『』]/.test(mark)) }, style)[Number(!isOpening(mark))],
    );
  function putMarks(written: readonly Token[], copied: readonly Token[], at: number): void {
    const wanted = spelt(copied.filter((mark) => (isPause(mark) ? written.some(isPause) : !ruled.has(mark))));
    if (wanted !== spelt(written)) put(written, styled(wanted), at);
  }
  for (const { slots, gone } of stretches) {
    const added = slots.filter(({ ours }) => !ours);
    let offset = (gone.at(0)?.before.at(0)?.from ?? gone.at(0)?.from ?? reached) + shift;
    for (const slot of added) places.set(slot, { from: offset, to: (offset += slot.theirs.text.length) });
    const old = gone.flatMap((letter) => [...letter.before, letter, ...letter.after]);
    put(old, spelt(added.map(({ theirs }) => theirs)), reached);
    reached = old.at(-1)?.to ?? reached;
    for (const slot of slots) {
      const { ours, theirs } = slot;
      if (!ours) continue;
      putMarks(ours.before, theirs.before, ours.from);
      const from = ours.from + shift;
      if (ours.text !== theirs.text) put([ours], theirs.text, ours.from);
      places.set(slot, { from, to: ours.to + shift });
      putMarks(ours.after, theirs.after, ours.to);
      reached = ours.after.at(-1)?.to ?? ours.to;
    }
  }
  return { edits, places };
}

/** Each ruling says what is shown now as what was `proposed`, so that those which agree with it are no changes. */
export function copiedMarks(
  desk: Desk,
  ours: readonly Letter[],
  theirs: readonly Letter[],
): { edits: Edit[]; rulings: Decision[] } | undefined {
  const alignment = alignmentOf(ours, theirs);
  if (!alignment) return undefined;
  const stretches = stretchesOf(ours, theirs, alignment);
  const slots = stretches.flatMap((stretch) => stretch.slots);
  const pairs = pairsOf(slots);
  const ruled = new Set(pairs.flatMap(({ marks }) => marks));
  const covered = { from: ours[alignment.was.from].from, to: ours[alignment.was.to - 1].to };
  const { edits, places } = rewritten(desk, stretches, ruled, covered.from);
  const map = new EditMap(edits);
  const shown = shownAround(desk, covered);
  const placeOf = (slot: Slot): Span => places.get(slot) ?? covered;

  const keyOf = ({ kind, from, to }: Span & { kind: PairKind }): string => `${kind} ${from} ${to}`;
  const shownPairs = map.spans(shown.pairs.filter((pair) => holds(covered, pair)));
  const shownKeys = new Set(shownPairs.map(keyOf));
  // A copy that has only circles says nothing about quotations and titles.
  const denied = theirs.some(({ before, after }) => before.length > 0 || /[^。、]/.test(spelt(after)))
    ? shownPairs
    : [];
  const rulings: Decision[] = denied.map(({ kind, from, to }) => ({
    type: 'pair',
    kind,
    from,
    to,
    present: false,
    proposed: true,
  }));
  for (const { kind, first, last } of pairs) {
    const pair = { kind, from: placeOf(first).from, to: placeOf(last).to };
    rulings.push({ type: 'pair', ...pair, present: true, proposed: shownKeys.has(keyOf(pair)) });
  }

  const breaks = new Map(
    map
      .points(shown.breaks)
      .flatMap(({ offset, mark, origin }) => (origin === 'source' ? [] : [[offset, mark]])),
  );
  const doubted = new Set(map.points(shown.declined).map(({ offset }) => offset));
  const holding = new Map<number, number>();
  for (const { kind, to, holdsMark } of shownPairs)
    if (kind === 'quote') holding.set(to, (holding.get(to) ?? 0) + Number(holdsMark));
  const own = new Map(map.points(desk.decided.ofType('gap')).map((ruling) => [ruling.offset, ruling]));
  for (const slot of slots) {
    if (slot.ours?.after.some(isPause)) continue;
    const { after } = slot.theirs;
    const pause = after.findIndex(isPause);
    const mark = pause < 0 ? null : after[pause].text;
    const { to: end } = placeOf(slot);
    const gapEnd = end + (slot.ours?.after.length ?? 0);
    const offset = breaks.has(end) || (!breaks.has(gapEnd) && pause === 0) ? end : gapEnd;
    const proposed = breaks.get(offset) ?? null;
    if (mark === null && proposed === null && !doubted.has(offset)) continue;
    const isQuote = (each: Token): boolean => ruled.has(each) && kindOfMark(each) === 'quote';
    const inside =
      mark !== null && after.some(isQuote) ? after.slice(pause).filter(isQuote).length : undefined;
    const shownInside = holding.get(offset) ?? after.filter(isQuote).length;
    const isAsShown = mark === proposed && (inside ?? shownInside) === shownInside;
    if (isAsShown && own.has(offset)) continue;
    rulings.push({
      type: 'gap',
      offset,
      mark,
      inside,
      ...((isAsShown || mark !== proposed) && { proposed }),
    });
  }
  return { edits, rulings };
}
