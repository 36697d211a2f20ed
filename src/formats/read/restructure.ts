// A person's rulings on structure and paragraphs, laid over what a format guessed. The source stays as it is.
import { characterEnd } from '../../text/character.ts';
import type { Decision, ParagraphDecision, StructureDecision } from '../../text/decision.ts';
import {
  type Passage,
  type Piece,
  startsParagraph,
  type Structure,
  taggedTitles,
  VERSE_LINE_END,
} from '../../text/passage.ts';
import { firstIndex, overlapping, type Span } from '../../text/span.ts';
import type { Layout } from '../layout.ts';
import { united } from '../span-lists.ts';

/** It may be one that the source tags, and so a part of the layout. */
const rejectsTitle = (decision: Decision): boolean =>
  decision.type === 'pair' && decision.kind === 'title' && !decision.present;

export const shapesLayout = (decision: Decision): boolean =>
  decision.type === 'structure' || decision.type === 'paragraph' || rejectsTitle(decision);

/** The layout without the tagged titles that a person has taken away. Their tags stay in the source. */
function withoutRejectedTitles(layout: Layout, decisions: readonly Decision[]): Layout {
  const ends = new Map(
    decisions.flatMap((each) => (each.type === 'pair' && rejectsTitle(each) ? [[each.from, each.to]] : [])),
  );
  if (ends.size === 0) return layout;
  const passages = layout.passages.map((passage) => {
    const rejected = taggedTitles(passage.pieces).filter(({ from, to }) => ends.get(from) === to);
    if (rejected.length === 0) return passage;
    const isKept = (span: Span): boolean => overlapping(rejected, span).length === 0;
    const pieces = passage.pieces.map((piece) =>
      isKept(piece) ? piece : { ...piece, opensTitle: undefined, closesTitle: undefined },
    );
    return { ...passage, pieces, whole: passage.whole?.filter(isKept) };
  });
  return { ...layout, passages };
}

/** A piece that no ruling cuts through. */
interface Part {
  readonly piece: Piece;
  readonly origin: Passage;
  ruling?: StructureDecision;
}

/** A passage that is being put together. */
interface Gathered {
  readonly kind: Structure;
  readonly startsParagraph: boolean;
  readonly parts: Part[];
}

const isSourceNote = ({ origin }: Part): boolean => origin.role === 'note';
const isLineEnd = ({ origin, piece }: Part): boolean =>
  origin.role === 'verse' && piece.reads === VERSE_LINE_END;

/** Every passage's pieces in order of position, cut at each of `offsets` or at the end of the character that holds it. */
function partsOf(source: string, passages: readonly Passage[], offsets: readonly number[]): Part[] {
  const parts: Part[] = [];
  for (const origin of passages) {
    for (const piece of origin.pieces) {
      let { from } = piece;
      let index = firstIndex(offsets.length, (each) => offsets[each] > from);
      for (; piece.reads === undefined && offsets[index] < piece.to; index++) {
        let to = from;
        while (to < offsets[index]) to = characterEnd(source, to);
        if (to === from || to >= piece.to) continue;
        parts.push({ origin, piece: { from, to } });
        from = to;
      }
      parts.push({ origin, piece: from === piece.from ? piece : { from, to: piece.to } });
    }
  }
  return parts.sort((a, b) => a.piece.from - b.piece.from);
}

/** A ruling on main text leaves the notes in it as notes. Of two that a paste has made overlap, the later holds. */
function assignRulings(parts: readonly Part[], rulings: readonly StructureDecision[]): void {
  const indexAt = (offset: number): number =>
    firstIndex(parts.length, (index) => parts[index].piece.from >= offset);
  for (const ruling of rulings) {
    const held = parts.slice(indexAt(ruling.from), indexAt(ruling.to));
    const main = held.filter((part) => !isSourceNote(part));
    for (const part of main.length > 0 ? main : held) part.ruling = ruling;
  }
}

/** The line end between two lines that are made one stanza. */
function lineEndBefore(source: string, part: Part, after: number): Part[] {
  const between = source.slice(after, part.piece.from);
  if (between === '') return [];
  const from = after + Math.max(0, between.search(/[\r\n]/));
  return [{ ...part, piece: { from, to: from + 1, reads: VERSE_LINE_END } }];
}

function gather(source: string, parts: readonly Part[], ends: readonly ParagraphDecision[]): Gathered[] {
  const gathered: Gathered[] = [];
  let main: Gathered | undefined;
  let note: Gathered | undefined;
  let previous: Part | undefined;
  let nextEnd = 0;
  let lineEnded = false;
  for (const part of parts) {
    const { piece, origin, ruling } = part;
    if (isLineEnd(part)) {
      lineEnded = true;
      continue;
    }
    const isAtStart = piece.from === origin.pieces[0].from && startsParagraph(origin);
    // A note that is ruled to be no note joins the text around it, whatever that is.
    const isTakenIn = isSourceNote(part) && ruling?.kind === 'prose' && !isAtStart;
    const kind: Structure = (isTakenIn ? main?.kind : undefined) ?? ruling?.kind ?? origin.role;
    if (isTakenIn && kind !== 'prose') part.ruling = main?.parts.at(-1)?.ruling;
    const last = main?.parts.at(-1);
    const isHeading = kind === 'heading' || kind === 'byline';
    const isNextLine =
      kind === 'verse' && main?.kind === 'verse' && (ruling ?? last?.ruling) !== undefined && isAtStart;
    // A blank line parts stanzas.
    const joinsStanza = isNextLine && !/\n\s*\n/.test(source.slice(previous?.piece.to, piece.from));
    let opens = isAtStart
      ? !joinsStanza
      : isHeading && main !== undefined && (lineEnded || part.ruling !== last?.ruling);
    for (; nextEnd < ends.length && ends[nextEnd].offset <= piece.from; nextEnd++)
      opens = ends[nextEnd].present;
    if (opens) main = note = undefined;

    if (kind === 'note') {
      const first = note?.parts[0];
      const goesOn = first?.origin === origin && first.ruling === ruling;
      if (!note || !goesOn) gathered.push((note = { kind, startsParagraph: opens, parts: [] }));
      note.parts.push(part);
    } else {
      if (main?.kind !== kind)
        gathered.push((main = { kind, startsParagraph: opens || main !== undefined, parts: [] }));
      else if (kind === 'verse' && (lineEnded || isAtStart))
        main.parts.push(...lineEndBefore(source, part, previous?.piece.to ?? piece.from));
      main.parts.push(part);
      [note, lineEnded] = [undefined, false];
    }
    previous = part;
  }
  return gathered;
}

function passageOf({ kind, startsParagraph, parts }: Gathered): Passage {
  const [{ origin, ruling }] = parts;
  const pieces: Piece[] = [];
  for (const { piece } of parts) {
    const last = pieces.at(-1);
    if (last?.to === piece.from && last.reads === undefined && piece.reads === undefined)
      pieces[pieces.length - 1] = { from: last.from, to: piece.to };
    else pieces.push(piece);
  }
  const reach = { from: pieces[0].from, to: pieces[pieces.length - 1].to };
  const origins = [...new Set(parts.map((part) => part.origin))];
  function inherited<Item extends Span>(
    pick: (passage: Passage) => readonly Item[] | undefined,
  ): Item[] | undefined {
    const spans = origins.flatMap((each) => overlapping(pick(each) ?? [], reach));
    return spans.length > 0 ? spans.sort((a, b) => a.from - b.from) : undefined;
  }
  return {
    ...origin,
    role: kind === 'byline' ? 'heading' : kind,
    pieces,
    startsParagraph,
    ruledAs: ruling && kind,
    ruledLevel: ruling?.level,
    isEntry: ruling ? undefined : origin.isEntry,
    whole: inherited(({ whole }) => whole),
    names: inherited(({ names }) => names),
    isLeftAlone: ruling ? undefined : origin.isLeftAlone,
  };
}

/** The layout as a person has ruled it. It reads the same characters, each once and in the same order. */
export function restructure(source: string, read: Layout, decisions: readonly Decision[] = []): Layout {
  const layout = withoutRejectedTitles(read, decisions);
  const rulings = decisions.filter((each) => each.type === 'structure').sort((a, b) => a.from - b.from);
  const ends = decisions.filter((each) => each.type === 'paragraph').sort((a, b) => a.offset - b.offset);
  if (rulings.length + ends.length === 0) return layout;
  const cuts = [...rulings.flatMap(({ from, to }) => [from, to]), ...ends.map(({ offset }) => offset)];
  const parts = partsOf(
    source,
    layout.passages,
    cuts.sort((a, b) => a - b),
  );
  assignRulings(parts, rulings);
  const passages = gather(source, parts, ends).map(passageOf);
  const notes = united(
    passages.flatMap(({ role, pieces }): readonly Span[] => (role === 'note' ? pieces : [])),
  );
  return { ...layout, passages, notes };
}
