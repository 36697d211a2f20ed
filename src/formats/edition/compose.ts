// The one place where the edition is built: marks, spans and pages are set into the runs of text.
import { isOpening } from '../../text/insertion.ts';
import type { Language } from '../../text/language.ts';
import type { MarkedSpan } from '../../text/mark.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import { UNKNOWN_CHARACTER } from '../read/layout-builder.ts';
import { lacunaText } from '../lacunae.ts';
import type { Landmark } from '../layout.ts';
import { SCRIPTS } from '../script.ts';
import type { EditionBlock, Inline, PlacedMark, Text } from './edition.ts';
import { coupletStarts } from './metre.ts';
import type { Run } from './runs.ts';

/** Each list is in order of position. */
export interface Copy<Mark> {
  readonly source: string;
  readonly language: Language;
  readonly runs: readonly Run[];
  readonly marks: readonly Mark[];
  /** Titles and names. */
  readonly spans?: readonly MarkedSpan[];
  readonly landmarks?: readonly Landmark[];
}

/** An inline with all that lies around it, from the outside in. */
interface Leaf<Mark> {
  readonly inline: Inline<Mark>;
  readonly around: readonly [
    note: number | undefined,
    title: MarkedSpan | undefined,
    name: MarkedSpan | undefined,
  ];
}

/** Text is cut at these: white space, invisible joiners, title marks, and the end of a sentence with its closers. */
const CUTS = /[\s\u200B\u2060]+|[《》〈〉]|[。？！；][」』”’）]*/g;
const INVISIBLE = /^[\u200B\u2060\uFEFF]+$/;
const ENDS_SENTENCE = /[。？！；][」』”’）]*$/;
const CLOSER = /^[」』”’）》]/;
/** A full-width mark has room of its own beside it. */
const WIDE_MARK = /(?=\p{P})[\u2014-\uFF65]/u;
/** Verse is broken after each sentence that is at least a couplet of four-character lines. */
const SHORTEST_COUPLET = 8;

function nest<Mark>(leaves: readonly Leaf<Mark>[], depth = 0): Inline<Mark>[] {
  if (depth === 3) return leaves.map(({ inline }) => inline);
  const inlines: Inline<Mark>[] = [];
  for (let from = 0, to = 1; from < leaves.length; from = to++) {
    const holder = leaves[from].around[depth];
    while (to < leaves.length && leaves[to].around[depth] === holder) to++;
    const content = nest(leaves.slice(from, to), depth + 1);
    if (holder === undefined) for (const inline of content) inlines.push(inline);
    else if (typeof holder === 'number') inlines.push({ type: 'note', content });
    else inlines.push({ type: depth === 1 ? 'title' : 'name', span: holder, content });
  }
  return inlines;
}

/** Goes through the spans of one kind in the main text, or in the notes. Of two that overlap, the first holds. */
class SpanCursor {
  private readonly spans: MarkedSpan[] = [];
  private index = 0;

  add(span: MarkedSpan): void {
    if (span.from >= (this.spans.at(-1)?.to ?? 0)) this.spans.push(span);
  }

  /** The first span that ends after `offset`. Offsets must not go back. */
  private next(offset: number): MarkedSpan | undefined {
    while (this.spans[this.index]?.to <= offset) this.index++;
    return this.spans.at(this.index);
  }

  /** The span that holds some of a stretch of text or, if that is empty, the text on both sides of it. */
  holding({ from, to }: Span): MarkedSpan | undefined {
    const span = this.next(from);
    return span && span.from < to ? span : undefined;
  }

  edgeAfter(offset: number): number {
    const span = this.next(offset);
    return !span ? Infinity : span.from > offset ? span.from : span.to;
  }
}

function textOfAtom(source: string, { from, to, reads = '', lacuna }: Run): Text {
  if (lacuna) return { type: 'text', from, to, text: lacunaText(lacuna), lacuna };
  const written = reads === UNKNOWN_CHARACTER ? source.slice(from, to) : '';
  // A description from its parts is the nearest thing to the character. A mere number is not.
  const isDescribed = /^\[[^>]*\]$/.test(written);
  const glyph = /^&([A-Za-z][\w-]*);$|<(?:\w+:)?g\s[^<>]*?\b(?:ref="#?|n=")([\w-]+)"/.exec(written);
  const text = isDescribed ? written : reads.replace(/\s*[\r\n]\s*/g, ' ');
  return { type: 'text', from, to, text, ...(glyph && { glyph: glyph[1] ?? glyph[2] }) };
}

type OpenBlock<Mark> = Omit<EditionBlock, 'lines'> & Pick<Run, 'mayBeVerse'> & { lines: Leaf<Mark>[][] };

function mainText({ inline, around: [note] }: Leaf<PlacedMark>): string {
  if (note !== undefined) return '';
  return inline.type === 'text' ? inline.text : inline.type === 'mark' ? inline.added.mark : '';
}

function finished<Mark extends PlacedMark>({
  mayBeVerse,
  lines,
  ...block
}: OpenBlock<Mark>): EditionBlock<Mark> {
  const starts = mayBeVerse && coupletStarts(lines[0].map(mainText));
  if (!starts) return { ...block, lines: lines.map((line) => nest(line)) };
  const couplets = [0, ...starts].map((from, index) => nest(lines[0].slice(from, starts.at(index))));
  return { ...block, kind: 'verse', lines: couplets };
}

class Compositor<Mark extends PlacedMark> {
  private readonly blocks: OpenBlock<Mark>[] = [];
  private line: Leaf<Mark>[] = [];
  /** Titles and names, in the main text and in notes. */
  private readonly cursors = [0, 1].map(() => [new SpanCursor(), new SpanCursor()]);
  private readonly titleMarks = new Set<number>();
  private readonly pages: Landmark[];
  private nextMark = 0;
  private nextPage = 0;
  private notes = 0;
  private note?: number;
  /** The line's last few characters, and how many of the main text it has. */
  private tail = '';
  private length = 0;
  private endsSentence = false;
  /** White space that is set only if it parts two words. */
  private space?: Text;

  constructor(private readonly copy: Copy<Mark>) {
    const { runs, spans = [], landmarks = [] } = copy;
    this.pages = landmarks.filter(({ kind }) => kind === 'page');
    for (const span of spans) {
      const inNote = runs.at(firstIndex(runs.length, (index) => runs[index].to > span.from))?.inNote;
      this.cursors[Number(!!inNote)][Number(span.kind === 'name')].add(span);
      if (span.kind === 'title' && span.origin === 'source') this.titleMarks.add(span.from - 1).add(span.to);
    }
  }

  compose(): EditionBlock<Mark>[] {
    for (const run of this.copy.runs) this.setRun(run);
    if (this.blocks.length > 0) this.setMarks(Infinity);
    return this.blocks.map(finished);
  }

  private setRun(run: Run): void {
    const { marks } = this.copy;
    const { block: kind, level, opens, inNote, mayBeVerse } = run;
    if (this.blocks.length > 0) this.setMarks(run.from, true);
    if (opens === 'block' || this.blocks.length === 0)
      this.blocks.push({
        kind,
        ...(level && { level }),
        isContinued: opens !== 'block',
        mayBeVerse,
        lines: [],
      });
    if (opens === 'line' || this.blocks[this.blocks.length - 1].lines.length === 0) this.startLine();
    if (!inNote) this.note = undefined;
    else if (opens || this.note === undefined) this.note = ++this.notes;

    if (run.reads !== undefined) return this.setAtom(run);
    const cursors = this.cursors[Number(!!inNote)];
    for (let { from } = run, ahead = this.nextMark; from < run.to;) {
      while (marks[ahead]?.offset <= from) ahead++;
      const to = Math.min(
        run.to,
        marks[ahead]?.offset ?? Infinity,
        ...cursors.map((each) => each.edgeAfter(from)),
      );
      this.setSource(from, to);
      from = to;
    }
  }

  private setAtom(run: Run): void {
    if (run.opensTitle) this.setTitleMark('《', run.from);
    this.setText(textOfAtom(this.copy.source, run));
    if (run.isGloss) this.note = undefined;
    if (run.closesTitle) this.setTitleMark('》', run.to);
  }

  /** The bracket of a title that the source tags, unless it is among the added marks. */
  private setTitleMark(text: string, at: number): void {
    const { marks } = this.copy;
    for (let index = this.nextMark; marks[index]?.offset <= at; index++)
      if (marks[index].offset === at && marks[index].mark === text) return;
    const bracket = { type: 'text', from: at, to: at, text, isTitleMark: true } as const;
    if (isOpening(text)) this.setText(bracket);
    else this.add(bracket, bracket, text);
  }

  private setSource(start: number, end: number): void {
    const { source, language } = this.copy;
    let from = start;
    const setUpTo = (to: number): void => {
      const title = this.titleMarks.has(from) &&
        to === from + 1 &&
        /[《》〈〉]/.test(source[from]) && { isTitleMark: true };
      if (from < to) this.setText({ type: 'text', from, to, text: source.slice(from, to), ...title });
      from = to;
    };
    const cuts = SCRIPTS[language].spacesWords ? [] : source.slice(start, end).matchAll(CUTS);
    for (const { index, 0: cut } of cuts) {
      if (!ENDS_SENTENCE.test(cut)) setUpTo(start + index);
      setUpTo(start + index + cut.length);
    }
    setUpTo(end);
  }

  private setText(text: Text): void {
    this.setMarks(text.from, true);
    if (INVISIBLE.test(text.text)) return;
    if (!SCRIPTS[this.copy.language].spacesWords && !/[^\s\u200B\u2060]/.test(text.text))
      return void (this.space ??= text);
    const isVerse = this.blocks[this.blocks.length - 1].kind === 'verse' && this.note === undefined;
    if (isVerse && this.endsSentence && this.length >= SHORTEST_COUPLET && !CLOSER.test(text.text))
      this.startLine();
    this.setSpace(text);
    for (; this.pages[this.nextPage]?.offset < text.to; this.nextPage++)
      this.add({ type: 'page', label: this.pages[this.nextPage].label }, { from: text.from, to: text.from });
    this.setMarks(text.from);
    this.add(text, text, text.text);
  }

  private setSpace(before: Text): void {
    const { space, tail } = this;
    this.space = undefined;
    const next = this.copy.marks[this.nextMark]?.offset <= before.from ? '「' : before.text[0];
    if (!space || tail === '' || WIDE_MARK.test(tail.slice(-1) + next)) return;
    const isLatin = /[!-~]/.test(tail.slice(-1) + next);
    this.add({ ...space, text: isLatin ? ' ' : '\u3000' }, { from: before.from, to: before.from });
  }

  /** Sets the marks up to an offset. With `closing`, only those that go with the text before it. */
  private setMarks(offset: number, closing = false): void {
    const { marks } = this.copy;
    for (; marks[this.nextMark]?.offset <= offset; this.nextMark++) {
      const added = marks[this.nextMark];
      if (closing && isOpening(added.mark)) return;
      this.add({ type: 'mark', added }, { from: added.offset, to: added.offset }, added.mark);
    }
  }

  private add(inline: Inline<Mark>, place: Span, reads = ''): void {
    const { note } = this;
    const [titles, names] = this.cursors[Number(note !== undefined)];
    this.line.push({ inline, around: [note, titles.holding(place), names.holding(place)] });
    if (reads === '') return;
    this.tail = (this.tail + reads).slice(-4);
    if (note !== undefined) return;
    this.length += reads.length;
    this.endsSentence = ENDS_SENTENCE.test(this.tail);
  }

  private startLine(): void {
    this.blocks[this.blocks.length - 1].lines.push((this.line = []));
    [this.tail, this.length, this.endsSentence, this.space] = ['', 0, false, undefined];
  }
}

/** The blocks of a whole text, or of any stretch of it. Marks come back as they were given, each in its place. */
export function compose<Mark extends PlacedMark>(copy: Copy<Mark>): EditionBlock<Mark>[] {
  return new Compositor(copy).compose();
}
