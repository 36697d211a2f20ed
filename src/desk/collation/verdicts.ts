// What a scholar can do about a variant, and emending with no witness. `id` is for the note that is drafted.
import { runsIn } from '../../formats/edition/runs.ts';
import { isLoss } from '../../formats/lacunae.ts';
import { isSimplified } from '../../formats/script.ts';
import { type Decision, type Note, ownWordsOf, type VariantDecision } from '../../text/decision.ts';
import { holds, pointAt, type Span } from '../../text/span.ts';
import { emend, type Emending } from '../commands/emend.ts';
import { lettersOf, narrowed } from '../commands/respell.ts';
import { emendationsOver } from '../places/emended.ts';
import { runsNear } from '../shown/edition.ts';
import { isSamePlace } from '../shown/placement.ts';
import type { Desk } from '../state.ts';
import { apply, type Transaction } from '../transaction.ts';
import { type Cited, draftNote, type Lemma } from './draft.ts';
import { type VariantPlace, type WitnessReading, witnessesOf } from './places.ts';

/** Enough to see past a page mark. */
const REACH = 120;

function lemmaOf(desk: Desk, { from }: Span, base: string, words: Span): Lemma {
  const before = lettersOf(desk, { from: Math.max(0, from - REACH), to: from });
  const { source, style } = desk.content;
  const near = words.from < words.to ? words : { from: words.from - 1, to: words.to };
  const runs = runsIn(runsNear(desk, near), near);
  return {
    base,
    after: [...before].at(-1) ?? '',
    // A note that only says that the text is lost is no commentary.
    isInNote: runs.length > 0 && runs.every(({ inNote }) => inNote) && !isLoss(base),
    quotes: style.quotes,
    isSimplified: isSimplified(source),
  };
}

const cited = (place: VariantPlace, reading: WitnessReading): Cited => ({
  ...reading,
  isMoved: place.movedTo !== undefined,
  isTransposed: reading.moved,
});

function verdictsOn(
  { from, to }: Span,
  readings: readonly WitnessReading[],
  verdict: VariantDecision['verdict'],
  note?: string,
): VariantDecision[] {
  return readings.flatMap(({ reads, sigla }) =>
    sigla.map((siglum) => ({ type: 'variant', from, to, siglum, reads, verdict, ...(note && { note }) })),
  );
}

/** The notes that earlier verdicts on a span drafted, which a new one replaces. */
function draftsOn({ decided }: Desk, span: Span): Note[] {
  const ids = [...decided.ofType('variant'), ...decided.ofType('emendation')]
    .filter((each) => isSamePlace(each, span))
    .map(({ note }) => note);
  return decided.ofType('note').filter(({ id }) => ids.includes(id));
}

/** A drafted note. It keeps whatever a person has written in those that it replaces. */
function drafted({ from, to }: Span, id: string, draft: string, replaced: readonly Note[] = []): Note {
  return { type: 'note', from, to, id, text: draft + replaced.map(ownWordsOf).join(''), draft };
}

/** Two changes as one step. The second is made in the text that the first leaves, and lies before its edits. */
function together(desk: Desk, first: Transaction, second: (desk: Desk) => Transaction): Transaction {
  const between = apply(desk, first);
  const next = second(between);
  const { content, selection } = apply(between, next);
  return {
    edits: [...(next.edits ?? []), ...(first.edits ?? [])],
    objection: first.objection ?? next.objection,
    decisions: content.decisions,
    selection,
  };
}

/** An emendation with the note that tells of it, in place of any that was drafted there before. */
function noted(
  desk: Desk,
  span: Span,
  text: string,
  id: string,
  adopted: Cited,
  others: readonly Cited[] = [],
): Emending {
  const emending = emend(desk, span, text);
  const { emendation, reads, decisions = [] } = emending;
  if (!emendation) return emending;
  const { was } = emendation;
  const stale = [...new Set([span, ...emendationsOver(desk, span)].flatMap((each) => draftsOn(desk, each)))];
  const isStale = (each: Decision): boolean =>
    (each.type === 'note' && stale.some((note) => note.id === each.id)) ||
    (each.type === 'variant' && isSamePlace(each, emendation));
  const draft = draftNote(lemmaOf(desk, emendation, was, span), { ...adopted, reads }, others);
  return {
    ...emending,
    decisions: decisions.filter((each) => !isStale(each)),
    make: [{ ...emendation, note: id }, drafted(emendation, id, draft, stale)],
  };
}

/** The commentary within a supplied passage is set as commentary. In XML the text may have grown by its escapes. */
function commentaryIn({ from, to }: Span, { reads, notesInReads = [] }: WitnessReading): Decision[] {
  return (to - from === reads.length ? notesInReads : []).map((note) => ({
    type: 'structure',
    kind: 'note',
    from: from + note.from,
    to: from + note.to,
  }));
}

function adoptInPlace(desk: Desk, place: VariantPlace, reading: WitnessReading, id: string): Transaction {
  const others = place.readings.filter((each) => each !== reading);
  const emending = noted(desk, place, reading.reads, id, cited(place, reading), others);
  const { emendation, make = [] } = emending;
  if (!emendation) return emending;
  const verdicts = [
    ...verdictsOn(emendation, [reading], 'adopted', id),
    ...verdictsOn(emendation, others, 'noted', id),
  ];
  return { ...emending, make: [...make, ...verdicts, ...commentaryIn(emendation, reading)] };
}

/** The passage is struck out where it was and supplied where it belongs. One note ties the two together. */
function adoptMove(
  desk: Desk,
  place: VariantPlace,
  reading: WitnessReading,
  movedTo: number,
  id: string,
): Transaction {
  const strike = (own: Desk): Transaction => {
    const { emendation, ...struck } = emend(own, place, '');
    return emendation
      ? {
          ...struck,
          make: [{ ...emendation, note: id }, ...verdictsOn(emendation, place.readings, 'adopted', id)],
        }
      : struck;
  };
  const supply = (own: Desk): Transaction =>
    noted(own, pointAt(movedTo), place.base, id, cited(place, reading));
  return movedTo > place.from ? together(desk, supply(desk), strike) : together(desk, strike(desk), supply);
}

export function adopt(
  desk: Desk,
  place: VariantPlace,
  reading: WitnessReading,
  id: string,
): Transaction | undefined {
  if (place.isCrossed) return undefined;
  return place.movedTo === undefined
    ? adoptInPlace(desk, place, reading, id)
    : adoptMove(desk, place, reading, place.movedTo, id);
}

/** Leaves the text as it is, and says in a note what the witnesses have. One note names them all, unless the place is emended. */
export function keepAndNote(desk: Desk, place: VariantPlace, id: string): Transaction {
  const isEmended = emendationsOver(desk, place).length > 0;
  const [readings, drop] = isEmended
    ? [unjudgedIn(desk, place), []]
    : [place.readings, draftsOn(desk, place)];
  const lemma = lemmaOf(desk, place, isEmended ? lettersOf(desk, place) : place.base, place);
  const draft = draftNote(
    lemma,
    undefined,
    readings.map((each) => cited(place, each)),
  );
  return { drop, make: [...verdictsOn(place, readings, 'noted', id), drafted(place, id, draft, drop)] };
}

/** A witness that is added later does not undo what was decided about the others. */
function unjudgedIn({ decided }: Desk, place: VariantPlace): WitnessReading[] {
  const judged = decided.ofType('variant').filter((each) => isSamePlace(each, place));
  return place.readings
    .map((reading) => ({
      ...reading,
      sigla: reading.sigla.filter((siglum) => !judged.some((each) => each.siglum === siglum)),
    }))
    .filter(({ sigla }) => sigla.length > 0);
}

export const ignore = (desk: Desk, place: VariantPlace): Transaction => ({
  make: verdictsOn(place, unjudgedIn(desk, place), 'ignored'),
});

/** Emends by the scholar's own judgement. Only the characters that differ are emended, and a witness's reading there is still cited. */
export function conjecture(desk: Desk, span: Span, text: string, id: string): Transaction {
  const least = narrowed(desk, span, text);
  const own = { reads: least.text, sigla: [] };
  const [host] = emendationsOver(desk, least);
  const verdicts = desk.decided
    .ofType('variant')
    .filter((each) => isSamePlace(each, host ?? least) && each.verdict !== 'ignored');
  const citing = (place: Span, note?: string): Decision[] =>
    verdicts.map((each) => ({ ...each, from: place.from, to: place.to, verdict: 'noted', note }));

  const lenders = verdicts.filter(({ verdict }) => verdict === 'adopted').map(({ siglum }) => siglum);
  if (lenders.length > 0 && holds(host, least) && !isSamePlace(host, least)) {
    // The note on an adopted passage stays true of the passage, and another tells what was changed in it.
    const { emendation, ...emending } = emend(desk, least, least.text);
    if (!emendation) return emending;
    const lemma = { ...lemmaOf(desk, least, lettersOf(desk, least), least), lenders };
    const words = { from: least.from, to: least.to + emendation.to - host.to };
    const draft = draftNote(lemma, own, []);
    return {
      ...emending,
      make: [{ ...emendation, note: host.note }, ...citing(emendation, host.note), drafted(words, id, draft)],
    };
  }
  const others = verdicts.map(({ siglum, reads }) => ({ reads, sigla: [siglum] }));
  const emending = noted(desk, least, least.text, id, own, others);
  const { emendation, make = [] } = emending;
  return emendation ? { ...emending, make: [...make, ...citing(emendation, id)] } : emending;
}

/** Gives a witness another siglum, in the verdicts on it and in the notes that they drafted. */
export function renameWitness({ content, decided }: Desk, siglum: string, name: string): Transaction {
  const drop = decided.ofType('variant').filter((each) => each.siglum === siglum);
  const ids = new Set(drop.map(({ note }) => note));
  const notes = decided.ofType('note').filter(({ id }) => ids.has(id));
  const renamed = (own: string): string => (own === siglum ? name : own);
  // A siglum such as 甲 may also be a word that the note cites.
  const outsideQuotes = (text: string): string =>
    text.replace(/[「“][^」”]*[」”]|[^「“]+/g, (part) =>
      /^[「“]/.test(part) ? part : part.split(siglum).join(name),
    );
  return {
    drop,
    make: [
      ...drop.map((each) => ({ ...each, siglum: name })),
      ...notes.map((note) => ({
        ...note,
        text: outsideQuotes(note.text),
        draft: note.draft && outsideQuotes(note.draft),
      })),
    ],
    options: {
      witnesses: witnessesOf(content).map((each) => ({ ...each, siglum: renamed(each.siglum) })),
      like: content.like && { ...content.like, name: renamed(content.like.name) },
    },
  };
}
