// CodeMirror knows one kind of line end, and slows down on very long lines. So it is given a projection of the
// source, in which every line end is \n and long lines are folded. The source itself never passes through it.
import { characterEnd } from '../../text/character.ts';
import { firstIndex, type Span } from '../../text/span.ts';

/** A longer line is folded. A keystroke lays out its whole line again, at about 5 ms a thousand characters. */
export const LONGEST_LINE = 3000;

/** A fold goes after a space or a full stop if one is near, and never inside a character. */
function foldAfter(line: string, offset: number): number {
  const pause = /[\s。][」』”’]*/.exec(line.slice(offset, offset + 200));
  return pause ? offset + pause.index + pause[0].length : characterEnd(line, characterEnd(line, offset));
}

/** Converts between positions in the editor and offsets into the source. Immutable. */
export class Projection {
  static readonly EMPTY = new Projection([], []);

  /** For each of the editor's line breaks that is not one code unit of the source: its position and source end. */
  private constructor(
    private readonly positions: readonly number[],
    private readonly ends: readonly number[],
  ) {}

  private static of(source: string, longest: number): { text: string; projection: Projection } {
    const [lines, positions, ends]: [string[], number[], number[]] = [[], [], []];
    let [position, offset] = [0, 0];
    const add = (line: string, lineEnd?: string): void => {
      lines.push(line);
      position += line.length + 1;
      offset += line.length + (lineEnd?.length ?? 0);
      if (lineEnd === undefined || lineEnd.length === 1) return;
      positions.push(position - 1);
      ends.push(offset);
    };
    const parts = source.split(/(\r\n?|\n)/);
    for (let index = 0; index < parts.length; index += 2) {
      const line = parts[index];
      let start = 0;
      while (line.length - start > longest) {
        const end = foldAfter(line, start + Math.ceil(longest / 4));
        add(line.slice(start, end), '');
        start = end;
      }
      add(line.slice(start), parts.at(index + 1));
    }
    return { text: lines.join('\n'), projection: new Projection(positions, ends) };
  }

  private countBefore(position: number): number {
    return firstIndex(this.positions.length, (index) => this.positions[index] >= position);
  }

  toSource(position: number): number {
    const index = this.countBefore(position) - 1;
    return index < 0 ? position : this.ends[index] + position - this.positions[index] - 1;
  }

  /** An offset at a fold goes before the fold, or with `side` 1 after it. */
  toEditor(offset: number, side: -1 | 1 = -1): number {
    const index = firstIndex(this.ends.length, (each) => this.ends[each] > offset) - 1;
    const exact = index < 0 ? offset : this.positions[index] + 1 + offset - this.ends[index];
    let position = Math.min(exact, this.positions.at(index + 1) ?? Infinity);
    while (side < 0 && position > 0 && this.isFold(position - 1)) position--;
    return position;
  }

  /** Whether the editor's character at `position` is a line break that the source does not have. */
  isFold(position: number): boolean {
    return this.toSource(position) === this.toSource(position + 1);
  }

  /** Puts a piece of source in place of a range of the editor. Returns the editor's text for that piece. */
  replace(
    { from, to }: Span,
    source: string,
    longest = LONGEST_LINE,
  ): { text: string; projection: Projection } {
    const { text, projection: piece } = Projection.of(source, longest);
    const [first, last] = [this.countBefore(from), this.countBefore(to)];
    const start = this.toSource(from);
    const splice = (
      old: readonly number[],
      added: readonly number[],
      base: number,
      shift: number,
    ): number[] =>
      old.slice(0, first).concat(
        added.map((each) => each + base),
        old.slice(last).map((each) => each + shift),
      );
    return {
      text,
      projection: new Projection(
        splice(this.positions, piece.positions, from, text.length - (to - from)),
        splice(this.ends, piece.ends, start, source.length - (this.toSource(to) - start)),
      ),
    };
  }
}
