// A person's own notes. One with nothing in it is never part of the document, so none has to be cleared away.
import type { Note } from '../../text/decision.ts';
import type { Span } from '../../text/span.ts';
import { stopsNear } from '../places/stops.ts';
import { rulesOf } from '../rules/index.ts';
import { type Desk, type Page, selecting, spanOf } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { wordsToCorrect } from './respell.ts';

/** Enough of a note's words to know it by. */
const LONGEST_LEMMA = 60;

export const noteWithId = ({ decided }: Page, id: string): Note | undefined =>
  decided.ofType('note').find((note) => note.id === id);

/** What a new note would be on: the selection, or else the character before the cursor or the word at it. */
export function placeForNote(desk: Desk): Span {
  const selected = spanOf(desk.selection);
  if (selected.from < selected.to) return selected;
  const stops = stopsNear(desk, selected.to);
  const reach = selected.to + Number(rulesOf(desk).unit === 'word');
  const stop = stops.findLast(({ from }) => from < reach) ?? stops.at(0);
  return stop ? { from: stop.from, to: stop.lettersTo } : selected;
}

/** The notes that the cursor touches, and those on the words that a new one would be on. */
export function notesAtCursor(desk: Desk): Note[] {
  const notes = desk.decided.ofType('note');
  if (notes.length === 0) return [];
  const [selected, place] = [spanOf(desk.selection), placeForNote(desk)];
  const [start, end] = [Math.min(selected.from, place.from), Math.max(selected.to, place.to)];
  return notes.filter(({ from, to }) =>
    from === to ? from >= start && to <= end : from < end && to > start,
  );
}

/** A note with nothing in it yet. It joins the document when something is written. */
export const blankNote = (desk: Desk, id: string): Note => ({
  type: 'note',
  ...placeForNote(desk),
  id,
  text: '',
});

export function deleteNote(desk: Desk, id: string): Transaction | undefined {
  const note = noteWithId(desk, id);
  return note && { drop: [note] };
}

/** Makes a note say `text`, which adds it if it is new and drops it if that is blank. A run of typing is undone as one. */
export function writeNote(desk: Desk, note: Note, text: string, time: number): Transaction {
  const standing = noteWithId(desk, note.id);
  const gesture = { kind: 'noting', time } as const;
  if (!/\S/.test(text)) return { ...deleteNote(desk, note.id), gesture };
  // Another tab may have shortened the text while the note was blank.
  const { length } = desk.content.source;
  const { from, to } = standing ?? note;
  return { make: [{ ...note, from: Math.min(from, length), to: Math.min(to, length), text }], gesture };
}

/** The words that a note is on, without their markup. A note on a point has none. */
export function lemmaOf(desk: Desk, { from, to }: Span): string {
  if (from === to) return '';
  const end = Math.min(to, from + LONGEST_LEMMA);
  const words = wordsToCorrect({ ...desk, selection: selecting({ from, to: end }) })?.text ?? '';
  return words.replace(/\p{Cs}$/u, '') + (end < to ? '…' : '');
}
