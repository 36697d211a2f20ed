// The edition's skeleton, which depends on the layout alone: its text in reading order, and what each stretch is.
import { textOf, startsParagraph, VERSE_LINE_END, type Passage, type Piece } from '../../text/passage.ts';
import { hasDharani, isGloss } from '../../text/reading-aids.ts';
import { overlapping, type Span } from '../../text/span.ts';
import type { Layout } from '../layout.ts';
import { isCaption } from '../read/lines/notes.ts';
import type { BlockKind } from './edition.ts';
import { rankHeadings, type Rank } from './headings.ts';

export interface Run extends Piece {
  readonly block: BlockKind;
  readonly level?: number;
  readonly inNote?: boolean;
  /** A note that is read with the main text, so that the marks after it are the main text's. */
  readonly isGloss?: boolean;
  /** Its paragraph is short and nobody has ruled on it, so its marks may show it to be a poem. */
  readonly mayBeVerse?: boolean;
  /** What begins with it: a block, a line of verse, or a note that follows straight on another. */
  readonly opens?: 'block' | 'line' | 'note';
  /** If the block is one that the model proposes: the gap at which it ends the one before. */
  readonly proposedAt?: number;
}

/** A piece with its passage. */
interface Placed extends Piece {
  readonly passage: Passage;
  readonly inNote: boolean;
  readonly isGloss?: boolean;
}

const LONGEST_POEM = 1000;
const FOOTNOTE_NUMBER = /\[\^(\w{1,8})\](?:: )?/g;
const BRACKETED = /[(（]([^()（）]{1,24})[)）]/g;

/** A gloss such as (二合) is read with the main text, but it is set as the small type that it was. */
function partGlosses(source: string, piece: Placed, amidDharani: boolean): Placed[] {
  const parts: Placed[] = [];
  let { from } = piece;
  for (const { index, 0: whole, 1: inside } of source.slice(piece.from, piece.to).matchAll(BRACKETED)) {
    const start = piece.from + index;
    // （一）〔二〕 is an editor's correction.
    if (!isGloss(inside, amidDharani) || source[start + whole.length] === '〔') continue;
    const gloss = { from: start, to: start + whole.length, reads: inside.replace('/', ''), inNote: true };
    parts.push({ ...piece, from, to: start }, { ...piece, ...gloss, isGloss: true });
    from = gloss.to;
  }
  return from === piece.from ? [piece] : [...parts, { ...piece, from }].filter((part) => part.from < part.to);
}

function placedPieces(source: string, { passages, reading }: Layout): Placed[] {
  const amidDharani = hasDharani(source);
  const placed = passages.flatMap((passage): Placed[] => {
    const { role, pieces } = passage;
    const [{ from, to }] = pieces;
    if (
      role === 'note' &&
      pieces.length === 1 &&
      source[to] === '】' &&
      isCaption(source, pieces[0], textOf(source, pieces))
    )
      return [{ from: from - 1, to: to + 1, passage, inNote: true }];
    return pieces.flatMap((each) => {
      const piece = { ...each, passage, inNote: role === 'note' };
      if (reading.format === 'tagged')
        return { ...piece, reads: textOf(source, [each]).replace(/<\w+>/g, '') };
      const held = /^\((.+)\)$/.exec(piece.reads ?? '')?.[1];
      if (held && isGloss(held, true)) return { ...piece, reads: held, inNote: true, isGloss: !piece.inNote };
      return piece.inNote || piece.reads !== undefined ? piece : partGlosses(source, piece, amidDharani);
    });
  });
  return placed.sort((a, b) => a.from - b.from);
}

/** A footnote's number is markup to the model, but a reader needs it, both in the text and at the footnote. */
function withFootnoteNumbers(source: string, { reading }: Layout, runs: Run[]): Run[] {
  if (!['word', 'markdown', 'plain'].includes(reading.format) || !source.includes('[^')) return runs;
  return runs.flatMap((run, index) => {
    const numbersIn = (from: number, to: number): Run[] =>
      Array.from(
        source.slice(from, to).matchAll(FOOTNOTE_NUMBER),
        ({ index: at, 0: written, 1: number }) => ({
          ...run,
          opens: undefined,
          from: from + at,
          to: from + at + written.length,
          reads: `[${number}]`,
        }),
      );
    const isLabel = ({ to }: Run): boolean => source[to - 1] === ' ';
    const label = numbersIn(runs[index - 1]?.to ?? 0, run.from).findLast(isLabel);
    const references = numbersIn(run.to, runs[index + 1]?.from ?? source.length).filter(
      (each) => !isLabel(each),
    );
    return [
      ...(label
        ? [
            { ...label, opens: run.opens },
            { ...run, opens: undefined },
          ]
        : [run]),
      ...references,
    ];
  });
}

/** Every piece of every passage, once and in order. */
export function runsOf(source: string, layout: Layout): Run[] {
  const blocks: { main?: Passage; pieces: Placed[] }[] = [];
  let lastOpened: Passage | undefined;
  for (const piece of placedPieces(source, layout)) {
    const { passage } = piece;
    let block = blocks.at(-1);
    const isMain = passage.role !== 'note';
    const isFirst = passage !== lastOpened && piece.from <= passage.pieces[0].from;
    if (isFirst) lastOpened = passage;
    if (!block || (isFirst && startsParagraph(passage)) || (isMain && (block.main ?? passage) !== passage))
      blocks.push((block = { pieces: [] }));
    if (isMain) block.main = passage;
    block.pieces.push(piece);
  }

  const ranks = rankHeadings(source, layout.reading.format, blocks);
  const runs: Run[] = [];
  blocks.forEach(({ main, pieces }, index) => {
    const unranked: Rank = { block: !main ? 'commentary' : main.role === 'verse' ? 'verse' : 'paragraph' };
    const rank = ranks[index] ?? unranked;
    const mayBeVerse =
      main?.role === 'prose' && !main.ruledAs && textOf(source, main.pieces).length <= LONGEST_POEM;
    let opens: Run['opens'] = 'block';
    pieces.forEach(({ passage, inNote, ...piece }, at) => {
      if (passage.role === 'verse' && piece.reads === VERSE_LINE_END) return void (opens ??= 'line');
      if (inNote && pieces[at - 1]?.inNote && pieces[at - 1].passage !== passage) opens ??= 'note';
      runs.push({
        ...piece,
        ...rank,
        ...(inNote && { inNote }),
        ...(opens && { opens }),
        ...(opens === 'block' && mayBeVerse && { mayBeVerse }),
      });
      opens = undefined;
    });
  });
  return withFootnoteNumbers(source, layout, runs);
}

/** The part of a run that lies in `span`. One that stands for something is never cut. */
function clipRun(run: Run, { from, to }: Span): Run {
  if (run.reads !== undefined || (from <= run.from && run.to <= to)) return run;
  const clipped = { ...run, from: Math.max(from, run.from), to: Math.min(to, run.to) };
  return from > run.from ? { ...clipped, opens: undefined, proposedAt: undefined } : clipped;
}

/** The runs of a stretch of the source. */
export function runsIn(runs: readonly Run[], span: Span): Run[] {
  return overlapping(runs, span)
    .filter(({ from, reads }) => reads === undefined || from >= span.from)
    .map((run) => clipRun(run, span));
}

/** The runs with a paragraph begun after each of the gaps that the model proposes, and after any notes there. */
export function withProposals(
  runs: readonly Run[],
  ends: readonly { offset: number }[] = [],
): readonly Run[] {
  if (ends.length === 0) return runs;
  const parted: Run[] = [];
  let next = 0;
  let proposedAt: number | undefined;
  for (let run of runs) {
    for (; next < ends.length && ends[next].offset <= run.from; next++) proposedAt = ends[next].offset;
    if (run.opens === 'block' || run.block !== 'paragraph') proposedAt = undefined;
    if (proposedAt !== undefined && !run.inNote)
      [run, proposedAt] = [{ ...run, opens: 'block', proposedAt }, undefined];
    const canBeCut = run.block === 'paragraph' && !run.inNote && run.reads === undefined;
    for (; canBeCut && next < ends.length && ends[next].offset < run.to; next++) {
      const { offset } = ends[next];
      parted.push({ ...run, to: offset });
      run = { ...run, from: offset, opens: 'block', proposedAt: offset };
    }
    parted.push(run);
  }
  return parted;
}

/** What a stretch of the source reads, without its markup, or the notes that interrupt it. */
export function textIn(source: string, runs: readonly Run[], span: Span): string {
  const held = runsIn(runs, span);
  return textOf(
    source,
    held.filter(({ inNote }) => !inNote || held[0].inNote),
  );
}
