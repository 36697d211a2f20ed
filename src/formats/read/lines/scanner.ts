import { characterEnd, composedEnd, isCommonIdeograph } from '../../../text/character.ts';
import type { Lacuna, Role } from '../../../text/passage.ts';
import type { Span } from '../../../text/span.ts';
import type { LayoutBuilder } from '../layout-builder.ts';
import { isBlank, type Line, type LinePiece } from './line.ts';

export const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const UNCOMMON = /[^\u3400-\u9FFF]/;
/** Marks, and the order marks of kanbun. */
const ROOMLESS = /[\p{P}\u3190-\u319F]/u;

/** How a line-based format writes its markup. */
export interface Dialect {
  /** Finds each piece of markup, and each bracket that may open or close a note. `^` matches at every line. */
  readonly tokens: RegExp;
  /** Tells the scanner what a token is. One that it does not take is read as text. */
  take(token: string, from: number, scanner: LineScanner): void;
  /** Each note with its brackets. */
  readonly notes: readonly Span[];
  /** Notes are printed two columns to a line, and one that closes and at once reopens is the same note. */
  readonly splitNotes?: boolean;
}

function indentWidth(space: string): number {
  let width = 0;
  for (const character of space) {
    if (character === '\t') width += 2;
    else if (character === '\u3000' || character === '\u2003') width += 1;
    else if (character !== '\uFEFF') width += 0.5;
  }
  return width;
}

/** Cuts a source into lines of runs, as its dialect directs. */
export class LineScanner {
  /** What the markup has said about the line being read. */
  role?: Role;
  continues?: boolean;
  isEntry?: boolean;
  /** A line of markup alone is passed over, unless it stands for an empty line of the page. */
  isPrinted = false;

  private readonly lines: Line[] = [];
  private readonly noteEnds: Map<number, number>;
  private runs: LinePiece[] = [];
  private lineFrom = 0;
  private hasMarkup = false;
  private withinNote = false;
  private indent = 0;
  /** Everything before this has been taken. */
  private cursor = 0;
  /** Whether white space here is padding: at the start of a line, a note or a note's column, or after a note. */
  private atEdge = true;
  private note = 0;
  private noteEnd = 0;
  private noteCount = 0;
  private textSinceNote = true;
  private atPageBreak = false;

  constructor(
    readonly layout: LayoutBuilder,
    private readonly dialect: Dialect,
  ) {
    this.noteEnds = new Map(dialect.notes.map(({ from, to }) => [from, to]));
  }

  get inNote(): boolean {
    return this.note !== 0;
  }

  scan(): Line[] {
    const { source } = this.layout;
    const pattern = new RegExp(`(${LINE_END.source})|${this.dialect.tokens.source}`, 'gm');
    for (let match = pattern.exec(source); match !== null; match = pattern.exec(source)) {
      const { index, 0: token, 1: lineEnd } = match;
      // A note's closing bracket may have been swallowed by other markup.
      if (this.inNote && this.cursor >= this.noteEnd) this.note = 0;
      if (lineEnd !== undefined) {
        this.endLine(index, index + token.length);
        if (lineEnd === '\f') this.pageBreak();
      } else if (this.inNote ? index + 1 === this.noteEnd : this.noteEnds.has(index)) {
        this.toggleNote(index);
      } else {
        this.dialect.take(token, index, this);
        // A dialect may take more than the token.
        pattern.lastIndex = Math.max(pattern.lastIndex, this.cursor);
      }
    }
    this.endLine(source.length, source.length);
    return this.lines;
  }

  markup(from: number, to: number): void {
    this.readUpTo(from);
    this.layout.markup(from, to);
    this.hasMarkup = true;
    this.cursor = to;
  }

  /** Markup beside which white space is padding. */
  edge(from: number, to: number): void {
    this.markup(from, to);
    this.trimEnd();
    this.atEdge = true;
  }

  /** A stretch that is read as something other than itself. */
  standIn(from: number, to: number, reads: string, lacuna?: Lacuna): void {
    this.readUpTo(from);
    this.push({ from, to, reads, note: this.note, ...(lacuna && { lacuna }) });
    this.cursor = to;
  }

  /** Markup that begins a paragraph in mid-line. */
  splitLine(from: number, to: number): void {
    this.readUpTo(from);
    if (this.runs.length > 0) this.endLine(from, from);
    this.markup(from, to);
    this.continues = false;
  }

  /** The blank lines on both sides of a page break are its margins, and part no paragraphs. */
  pageBreak(): void {
    while (this.lines.length > 0 && isBlank(this.lines[this.lines.length - 1])) this.lines.pop();
    this.atPageBreak = true;
  }

  private toggleNote(offset: number): void {
    this.edge(offset, offset + 1);
    if (this.inNote) {
      this.note = 0;
      this.textSinceNote = false;
    } else {
      if (this.textSinceNote || !this.dialect.splitNotes) this.noteCount++;
      this.note = this.noteCount;
      this.noteEnd = this.noteEnds.get(offset) ?? offset;
    }
  }

  private readUpTo(to: number): void {
    let from = this.cursor;
    if (from >= to) return;
    this.cursor = to;
    if (this.atEdge && !isCommonIdeograph(this.layout.source.charCodeAt(from))) {
      const text = this.layout.source.slice(from, to);
      const padding = text.length - text.trimStart().length;
      if (this.runs.length === 0) this.indent += indentWidth(text.slice(0, padding));
      from += padding;
    }
    if (from < to) this.push({ from, to, note: this.note });
  }

  private push(run: LinePiece): void {
    this.runs.push(run);
    this.atEdge = false;
    if (!this.inNote) this.textSinceNote = true;
  }

  private trimEnd(): void {
    const { source } = this.layout;
    for (let run = this.runs.at(-1); run !== undefined && run.reads === undefined; run = this.runs.at(-1)) {
      if (isCommonIdeograph(source.charCodeAt(run.to - 1))) return;
      const { length } = source.slice(run.from, run.to).trimEnd();
      this.runs.pop();
      if (length > 0) return void this.runs.push({ from: run.from, to: run.from + length, note: run.note });
    }
  }

  private endLine(to: number, nextFrom: number): void {
    this.readUpTo(to);
    this.trimEnd();
    this.atPageBreak &&= this.runs.length === 0;
    const isMereMarkup = this.hasMarkup && !this.isPrinted && this.continues !== false;
    const passedOver = this.runs.length === 0 && (isMereMarkup || this.atPageBreak);
    if (!passedOver) this.lines.push(this.measure(to));
    this.runs = [];
    this.role = this.continues = this.isEntry = undefined;
    this.hasMarkup = this.isPrinted = false;
    this.withinNote = this.inNote;
    this.indent = 0;
    this.atEdge = true;
    this.cursor = this.lineFrom = nextFrom;
  }

  private measure(to: number): Line {
    const { source, script } = this.layout;
    const { runs, indent, role, continues, isEntry, withinNote, lineFrom: from } = this;
    let text = '';
    let columnWidth = indent;
    for (const run of runs) {
      const read = run.reads ?? source.slice(run.from, run.to);
      if (run.note === 0) text += read;
      const letters = script.isSetInSquares ? countLetters(read) : read.length;
      columnWidth += run.note !== 0 && this.dialect.splitNotes ? letters / 2 : letters;
    }
    return {
      from,
      to,
      runs,
      text,
      indent,
      columnWidth: Math.ceil(columnWidth),
      typedWidth: Math.ceil(indent + (runs.length > 0 ? source.slice(from, to).trim().length : 0)),
      withinNote,
      role,
      continues,
      isEntry,
      isDeclared: role !== undefined,
    };
  }
}

/** How many characters of a text are not punctuation. */
export function countLetters(text: string): number {
  if (!UNCOMMON.test(text)) return text.length;
  let count = 0;
  for (let offset = 0; offset < text.length; offset = characterEnd(text, offset)) {
    if (
      isCommonIdeograph(text.charCodeAt(offset)) ||
      !ROOMLESS.test(text[offset]) ||
      composedEnd(text, offset)
    )
      count++;
  }
  return count;
}
