import type { Edit } from './finding.ts';
import type { Point } from './lists.ts';
import { firstIndex, type Span } from './span.ts';

/** Replacing this many code units or fewer corrects a character, so the gap after it is still the same gap. */
const CORRECTION = 4;

/** Where things in a text stand after edits, which must be in order and must not overlap. */
export class EditMap {
  /** How far the text just before each edit has moved, and last, the text after them all. */
  private readonly shifts = [0];

  constructor(private readonly edits: readonly Edit[]) {
    for (const [index, { from, to, replacement }] of edits.entries())
      this.shifts.push(this.shifts[index] + replacement.length - (to - from));
  }

  /** The first edit that reaches `offset`, and the shift before it. */
  reaching(offset: number): [Edit | undefined, number] {
    const index = firstIndex(this.edits.length, (each) => this.edits[each].to >= offset);
    return [this.edits.at(index), this.shifts[index]];
  }

  /** Keeps `offset` with the text before it. */
  end(offset: number): number {
    const [edit, shift] = this.reaching(offset);
    if (edit?.keepsMarks && edit.to === offset) return edit.from + shift + edit.replacement.length;
    if (!edit || edit.from >= offset) return offset + shift;
    return edit.from + shift + (corrected(edit, offset) ?? 0);
  }

  /** Keeps `offset` with the text after it. */
  start(offset: number): number {
    const [edit, shift] = this.reaching(offset + 1);
    if (!edit || edit.from > offset) return offset + shift;
    const stays = edit.from === offset && corrected(edit, edit.to) !== undefined;
    return edit.from + shift + (stays ? 0 : (corrected(edit, offset) ?? edit.replacement.length));
  }

  /** A gap belongs to the character before it, and goes when that is deleted. */
  gap(offset: number): number | undefined {
    const [edit] = this.reaching(offset);
    const lasts =
      !edit ||
      edit.from >= offset ||
      (edit.keepsMarks && edit.to === offset) ||
      corrected(edit, offset) !== undefined;
    return lasts ? this.end(offset) : undefined;
  }

  /** What is left of a span. Text added at its edges stays outside it. An empty span is a gap. */
  span({ from, to }: Span): Span | undefined {
    const end = from === to ? this.gap(to) : this.end(to);
    if (end === undefined) return undefined;
    if (from === to) return { from: end, to: end };
    const start = this.start(from);
    return start < end ? { from: start, to: end } : undefined;
  }

  /** Whether an edit lies in the span or at its edge. */
  touches({ from, to }: Span): boolean {
    return (this.reaching(from)[0]?.from ?? Infinity) <= to;
  }

  /** The first edit that takes out some of the text between two offsets. */
  replacing(from: number, to: number): Edit | undefined {
    const [edit] = this.reaching(from + 1);
    return edit && edit.from < Math.min(to, edit.to) ? edit : undefined;
  }

  /** The edits that change a span's text. What is added at its edges does not. */
  within({ from, to }: Span): readonly Edit[] {
    const { edits } = this;
    return edits.slice(
      firstIndex(edits.length, (index) => edits[index].to > from),
      firstIndex(edits.length, (index) => edits[index].from >= to),
    );
  }

  points<Item extends Point>(items: readonly Item[]): Item[] {
    return items.flatMap((item) => {
      const offset = this.gap(item.offset);
      return offset === undefined ? [] : offset === item.offset ? item : { ...item, offset };
    });
  }

  spans<Item extends Span>(items: readonly Item[]): Item[] {
    return items.flatMap((item) => {
      const span = this.span(item);
      return !span ? [] : span.from === item.from && span.to === item.to ? item : { ...item, ...span };
    });
  }
}

/** Where in an edit's replacement a gap in what it replaces stands, if the edit only corrects a few characters. */
function corrected({ from, to, replacement }: Edit, offset: number): number | undefined {
  if (to - from > CORRECTION || replacement === '' || offset === from) return undefined;
  if (offset === to) return replacement.length;
  const isOneForOne = replacement.length === to - from && [...replacement].length === replacement.length;
  return isOneForOne ? offset - from : undefined;
}

/** The edits that turn the edited text back into `source`. */
export function invertEdits(source: string, edits: readonly Edit[]): Edit[] {
  let shift = 0;
  return edits.map(({ from, to, replacement }) => {
    const start = from + shift;
    shift += replacement.length - (to - from);
    return { from: start, to: start + replacement.length, replacement: source.slice(from, to) };
  });
}

/** The one smallest edit that turns `before` into `after`. */
export function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before.charCodeAt(from) === after.charCodeAt(from)) from++;
  let kept = 0;
  while (
    kept < shorter - from &&
    before.charCodeAt(before.length - kept - 1) === after.charCodeAt(after.length - kept - 1)
  )
    kept++;
  return { from, to: before.length - kept, replacement: after.slice(from, after.length - kept) };
}

/** The edits that turn `before` into `after`, with one for each line that differs from the line in its place. */
export function editsByLine(before: string, after: string): Edit[] {
  const whole = editBetween(before, after);
  const [old, fresh] = [before.slice(whole.from, whole.to), whole.replacement].map((text) =>
    text.split('\n'),
  );
  const last = Math.min(old.length, fresh.length) - 1;
  const edits: Edit[] = [];
  for (let line = 0, start = whole.from; line <= last; start += old[line++].length + 1) {
    const [was, is] = [old, fresh].map((lines) => (line < last ? lines[line] : lines.slice(last).join('\n')));
    const { from, to, replacement } = editBetween(was, is);
    if (was !== is) edits.push({ from: start + from, to: start + to, replacement });
  }
  return edits;
}
