import { characterEnd } from '../../text/character.ts';
import type { GivenPair, References } from '../../text/references.ts';
import type { Language } from '../../text/language.ts';
import {
  readPassage,
  taggedTitles,
  type Passage,
  type PassageText,
  type Restraints,
  type Role,
} from '../../text/passage.ts';
import type { DocumentContext } from '../../text/segmentation.ts';
import { firstIndex, overlapping, type Span } from '../../text/span.ts';
import type { Part } from '../../text/survey.ts';
import { chooseCuts, LONGEST } from './cuts.ts';
import type { OffsetMap } from '../offsets.ts';

/** Context on each side of a cut. A quotation belongs to the stretch it opens in, so more is needed after. */
const MARGINS = { lzh: { before: 32, after: 160 }, ur: { before: 256, after: 256 } };

/** A short passage, or a part of a long one with context on both sides. `from` and `to` bound its core in the source. */
export interface Stretch extends PassageText, Restraints, Span {
  readonly role: Role;
  /** The part of `text` that this stretch answers for. The cores of a passage's stretches tile it. */
  readonly core: Span;
  readonly references?: References;
  /** Another edition's quotations that reach past it, at offsets into the source. */
  readonly runOn?: readonly GivenPair[];
  readonly context?: DocumentContext;
  /** The titles that the source tags, at offsets into the source. */
  readonly titles?: readonly Span[];
}

function characterStops(text: string): Uint32Array {
  const stops = new Uint32Array(text.length + 1);
  let count = 1;
  for (let offset = 0; offset < text.length;) stops[count++] = offset = characterEnd(text, offset);
  return stops.subarray(0, count);
}

/** The source's `spans` that reach these characters, as offsets among them. */
function spansWithin<Item extends Span>(
  spans: readonly Item[],
  starts: Uint32Array,
  ends: Uint32Array,
): Item[] {
  const inward = toText({ starts, ends });
  return overlapping(spans, { from: starts[0], to: ends[ends.length - 1] }).map((span) => ({
    ...span,
    from: inward.start(span.from),
    to: inward.end(span.to),
  }));
}

/** The cuts depend on the passage's text alone, so markup never changes a mark. */
export function stretchesOf(source: string, passage: Passage, language: Language): (Stretch & Part)[] {
  const { text, starts, ends } = readPassage(source, passage);
  const titles = taggedTitles(passage.pieces);
  const stretch = (first: number, from: number, to: number, last: number): Stretch & Part => ({
    passage,
    endsPassage: last === text.length,
    role: passage.role,
    isLeftAlone: passage.isLeftAlone,
    whole:
      passage.whole && spansWithin(passage.whole, starts.subarray(first, last), ends.subarray(first, last)),
    names:
      passage.names && spansWithin(passage.names, starts.subarray(first, last), ends.subarray(first, last)),
    hasBlanks: passage.hasBlanks,
    titles,
    text: text.slice(first, last),
    starts: starts.subarray(first, last),
    ends: ends.subarray(first, last),
    core: { from: from - first, to: to - first },
    from: starts[from],
    to: ends[to - 1],
  });
  if (text.length <= LONGEST) return text === '' ? [] : [stretch(0, 0, text.length, text.length)];

  const stops = characterStops(text);
  const stopFrom = (offset: number): number =>
    stops[firstIndex(stops.length - 1, (index) => stops[index] >= offset)];
  const { before, after } = MARGINS[language];
  const cuts = chooseCuts(text, stops);
  return cuts
    .slice(1)
    .map((to, index) => stretch(stopFrom(cuts[index] - before), cuts[index], to, stopFrom(to + after)));
}

/** From offsets of the stretch's text to offsets of the source. */
export function toSource({ starts, ends }: Pick<Stretch, 'starts' | 'ends'>): OffsetMap {
  return {
    start: (offset) => (offset < starts.length ? starts[offset] : ends[offset - 1]),
    end: (offset) => (offset > 0 ? ends[offset - 1] : starts[0]),
  };
}

/** From offsets of the source to the stretch's text. A span shrinks to the characters wholly inside it. */
export function toText({ starts, ends }: Pick<Stretch, 'starts' | 'ends'>): OffsetMap {
  return {
    start: (offset) => firstIndex(starts.length, (index) => starts[index] >= offset),
    end: (offset) => firstIndex(ends.length, (index) => ends[index] > offset),
  };
}
