// The units of reading through: sentences as they are now shown.
import { blocksAt, outlineOf } from '../../engine/analysis.ts';
import { SENTENCE_MARKS } from '../../text/mark.ts';
import type { Span } from '../../text/span.ts';
import { OVERHANG, shownAround } from '../shown/shown.ts';
import type { Page } from '../state.ts';
import { type Stop, stopsIn } from './stops.ts';

export interface Sentence extends Span {
  readonly endsParagraph: boolean;
}

/** How much of the source is looked at in one go. */
const STRIDE = 400;
/** A list or a genealogy can run on for pages, so after this many characters any break ends the sentence. */
const LONGEST = 60;
/** A sentence shorter than this, such as 曰：「然。」, is read with the next. */
const SHORTEST = 10;
/** A short note is read with the sentence that it interrupts. */
const LONGEST_WITH_NOTE = 30;

const stopsOf = ({ content, blocks }: Page, span: Span): Stop[] =>
  stopsIn(content.source, outlineOf(blocksAt(blocks, { ...span, from: span.from - OVERHANG })), span);

function isMarked(desk: Page, span: Span): boolean {
  const blocks = blocksAt(desk.blocks, span);
  return blocks.length > 0 && blocks.every((block) => block.segmentation);
}

/** The stops after `offset`, each with the mark shown at its end, as far as the model has got. */
function* stopsOnward(desk: Page, offset: number): Generator<[Stop, string?]> {
  for (let from = offset; from < desk.content.source.length;) {
    const span = { from, to: from + STRIDE };
    if (!isMarked(desk, span)) return;
    // The last stop's closing marks, and its paragraph's end, may lie past the stride.
    const wider = { from, to: span.to + STRIDE };
    const stops = stopsOf(desk, wider).filter((stop) => stop.from < span.to);
    const { breaks } = shownAround(desk, wider);
    let next = 0;
    for (const stop of stops) {
      while (next < breaks.length && breaks[next].offset <= stop.from) next++;
      yield [stop, breaks[next]?.offset <= stop.to ? breaks[next].mark : undefined];
    }
    from = Math.max(span.to, stops.at(-1)?.to ?? 0);
  }
}

/** The sentences that follow `offset`. */
export function* sentencesFrom(desk: Page, offset: number): Generator<Sentence, undefined> {
  let [first, last]: (Stop | undefined)[] = [];
  let [count, lastEnd] = [0, 0];
  for (const [stop, mark] of stopsOnward(desk, offset)) {
    first ??= stop;
    last = stop;
    const isAside = ++count < LONGEST_WITH_NOTE && stop.inNote && !first.inNote;
    const isEnd = mark !== undefined && SENTENCE_MARKS.includes(mark);
    const hasStop = (isEnd && count - lastEnd >= SHORTEST) || (mark !== undefined && count > LONGEST);
    if (isEnd) lastEnd = count;
    const wasConfirmed = desk.decided.confirmationsOver(stop).some(({ to }) => to <= stop.to);
    if (!wasConfirmed && (isAside || !(hasStop || stop.endsPassage))) continue;
    yield { from: first.from, to: stop.to, endsParagraph: stop.endsPassage === true && !stop.inNote };
    [first, count, lastEnd] = [undefined, 0, 0];
  }
  if (first && last && isLastText(desk, last.to))
    yield { from: first.from, to: last.to, endsParagraph: true };
}

/** Whether only markup and white space follow `offset`. */
export function isLastText(desk: Page, offset: number): boolean {
  const rest = { from: offset, to: desk.content.source.length };
  return stopsOnward(desk, offset).next().done === true && isMarked(desk, rest);
}

/** Where the last character before `offset` ends, past any markup and white space. */
export function endOfTextBefore(desk: Page, offset: number): number {
  for (let reach = STRIDE; ; reach *= 4) {
    const last = stopsOf(desk, { from: offset - reach, to: offset }).at(-1);
    if (last || reach >= offset) return last?.to ?? 0;
  }
}

/** The sentence that holds the gap at `offset`, or else the next; and the one before it. */
export function sentencesAt(desk: Page, offset: number): { previous?: Sentence; current?: Sentence } {
  for (let reach = STRIDE; ; reach *= 4) {
    const start = Math.max(0, offset - reach);
    const before: Sentence[] = [];
    let current: Sentence | undefined;
    for (const sentence of sentencesFrom(desk, start)) {
      if (sentence.to >= offset) {
        current = sentence;
        break;
      }
      before.push(sentence);
    }
    // The first that was met may have begun before the start.
    if (before.length > 1 || start === 0 || !isMarked(desk, { from: start, to: offset }))
      return { previous: before.at(-1), current };
  }
}
