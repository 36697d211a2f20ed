// What moved text takes along: its runs' formatting, its links and fields, and what stands unseen among it.
import { firstIndex, type Span } from '../../text/span.ts';
import { localName } from '../xml/tokens.ts';
import type { Addition } from './changes.ts';
import { isEdge, type Unshown, type WordParagraph, type WordRun } from './items.ts';
import { withoutFormerLook } from './markup.ts';
import type { Trace } from './trace.ts';
import { itemAt, paragraphAt, type ShownParagraph } from './view.ts';

/** What to write for a span of the edited text. With no `element` it is the text itself, unless it `isSilent`. */
export interface Piece extends Span, Pick<Addition, 'look' | 'element' | 'wrappers' | 'anchor'> {
  readonly isSilent?: boolean;
}

export class Carrier {
  /** What is unshown and has been moved, so that it must go from where it was. */
  readonly taken = new Map<WordParagraph, Set<Unshown>>();
  /** One cannot reject a tracked field whose instruction is an attribute, and a tracked move is the Editor's. */
  private readonly wrappers: readonly string[];

  constructor(
    private readonly trace: Trace,
    private readonly stories: readonly { readonly xml: string }[],
    private readonly isTracking: boolean,
  ) {
    this.wrappers = isTracking ? ['hyperlink'] : ['hyperlink', 'fldSimple', 'ins'];
  }

  /** The pieces of a span that is written anew in `story`, in order. A span with no look was typed. */
  piecesOf({ from, to }: Span, story: number): Piece[] {
    const { view, origins } = this.trace;
    const pieces: Piece[] = [];
    for (let start = from, end = from + 1; start < to; start = end++) {
      const origin = origins[start];
      const shown = origin < 0 ? undefined : paragraphAt(view, origin);
      const goesOn = (): boolean =>
        shown ? origins[end] === origin + end - start && origins[end] <= shown.to : origins[end] < 0;
      while (end < to && goesOn()) end++;
      if (!shown) pieces.push({ from: start, to: end });
      else for (const piece of this.moved(shown, { from: start, to: end }, story)) pieces.push(piece);
    }
    return pieces;
  }

  private moved(shown: ShownParagraph, span: Span, story: number): Piece[] {
    const { paragraph, starts } = shown;
    const { items, unshown = [] } = paragraph;
    const { xml } = this.stories[shown.story];
    const shift = span.from - this.trace.origins[span.from];
    const [from, to] = [span.from - shift, Math.min(shown.to, span.to - shift)];
    // A picture or a link refers to its target by an id that holds only within its own part.
    const isPortable = (markup: string): boolean => story === shown.story || !/\s(?:r|o):\w+=/.test(markup);
    const slice = (each: Span): string => xml.slice(each.from, each.to);
    const dressed = (run: WordRun): Pick<Piece, 'look' | 'wrappers'> => ({
      look: withoutFormerLook(run.properties),
      wrappers: run.wrappers
        .filter((tag) => this.wrappers.includes(localName(tag.name)))
        .map(slice)
        .filter(isPortable),
    });
    const placed: { readonly at: number; readonly piece: Piece }[] = [];
    const offsetOf = (each: Span): number =>
      starts.at(firstIndex(items.length, (index) => items[index].from >= each.to)) ?? shown.to;
    const addUnseen = (each: Unshown, offset: number): void => {
      const markup = slice(each);
      const written = each.run ? { ...dressed(each.run), element: markup } : { anchor: () => markup };
      placed.push({ at: each.from, piece: { from: offset + shift, to: offset + shift, ...written } });
    };

    const openings: number[] = [];
    const frames = new Set<Unshown>();
    const first = firstIndex(items.length, (index) => starts[index] + items[index].text.length >= from);
    let ruby = Infinity;
    for (let index = first; index < items.length && starts[index] <= to; index++) {
      const item = items[index];
      if (item.kind === 'opening' && starts[index] >= from) {
        openings.push(index);
        if (item.unit.isRuby) ruby = placed.length;
      } else if (item.kind === 'closing' && openings.pop() !== undefined) {
        for (const each of item.unit.frame) frames.add(each);
        // A ruby's frame is the whole element, its text included.
        if (item.unit.isRuby && item.unit.frame.length > 0)
          for (const { at, piece } of placed.splice(ruby))
            placed.push({ at, piece: { ...piece, isSilent: true } });
      }
      const [start, end] = [Math.max(from, starts[index]), Math.min(to, starts[index] + item.text.length)];
      if (isEdge(item) || start >= end) continue;
      const isFormula = item.kind === 'reference' && !item.text.startsWith('[');
      const element = item.kind === 'character' && isPortable(slice(item)) ? slice(item) : undefined;
      const piece = { from: start + shift, to: end + shift, ...dressed(item.run), element };
      const isWhole = end - start === item.text.length;
      placed.push({ at: item.from, piece: { ...piece, isSilent: isFormula && isWhole } });
    }
    for (const each of frames) addUnseen(each, Math.min(to, offsetOf(each)));

    const textFrom = shown.from + shown.prefix.length;
    const isWhole = from <= textFrom && to === shown.to;
    const taken = this.taken.get(paragraph) ?? new Set();
    for (const each of this.trace.isKept[span.from] ? [] : unshown) {
      const offset = offsetOf(each);
      // A bookmark or a comment has one id, so it cannot be both struck out and inserted.
      const isMarker = !each.run || slice(each).includes('commentReference');
      const canGo = isMarker ? !this.isTracking && story === shown.story : isPortable(slice(each));
      if (!canGo || taken.has(each) || !(isWhole || (!isMarker && offset > from && offset < to))) continue;
      this.taken.set(paragraph, taken.add(each));
      addUnseen(each, Math.max(from, offset));
    }

    // What lies between the items is notation, or the paragraph's end.
    const pieces: Piece[] = [];
    let reached = span.from;
    const fill = (offset: number): void => {
      if (offset > reached) pieces.push({ from: reached, to: offset, isSilent: true });
      reached = Math.max(reached, offset);
    };
    for (const { piece } of placed.sort((a, b) => a.at - b.at)) {
      fill(piece.from);
      pieces.push(piece.from === piece.to ? { ...piece, from: reached, to: reached } : piece);
      reached = Math.max(reached, piece.to);
    }
    fill(to + shift);
    if (reached < span.to) pieces.push({ from: reached, to: span.to });
    return pieces;
  }
}

/** The properties of the text nearest to an offset of a paragraph, among the items that `suit`. */
export function lookNear(
  shown: ShownParagraph,
  offset: number,
  suits: (start: number) => boolean,
): string | undefined {
  const { paragraph, starts } = shown;
  const isFit = (index: number): boolean => paragraph.items[index].kind === 'text' && suits(starts[index]);
  const before = itemAt(shown, offset - 1);
  const next = before >= 0 ? before + 1 : firstIndex(starts.length, (index) => starts[index] >= offset);
  for (let index = next - 1; index >= 0; index--)
    if (isFit(index)) return paragraph.items[index].run.properties;
  for (let index = next; index < starts.length; index++)
    if (isFit(index)) return paragraph.items[index].run.properties;
  return undefined;
}
