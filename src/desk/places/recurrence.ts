// Finds where a decision's phrase recurs. It needs the table of variant forms, so the page loads it late.
import { runsIn } from '../../formats/edition/runs.ts';
import { type Decision, type GapDecision, isOfType, type PairDecision } from '../../text/decision.ts';
import { type Gap, type MarkedSpan, spanOfName, SPANS } from '../../text/mark.ts';
import { firstIndex, holds, overlapping, overlaps, pointAt } from '../../text/span.ts';
import { changeNames, type NameChange, resizingBetween } from '../commands/names.ts';
import type { Wanted } from '../commands/pairs.ts';
import { startingIn } from '../content/decisions.ts';
import { type DoubtRule, isDoubtful } from '../shown/doubts.ts';
import { wordsIn } from '../shown/edition.ts';
import { listNamesAndTitles } from '../shown/name-list.ts';
import { isSamePlace } from '../shown/placement.ts';
import { doubtRuleOf, rulesOf } from '../rules/index.ts';
import type { Rules } from '../rules/rules.ts';
import { indexOf, isWholeWords, occurrences } from './search.ts';
import type { Desk, Recurrence } from '../state.ts';
import { stopsNear } from './stops.ts';

/** How many characters on each side of a gap make its phrase. */
const CONTEXT = 2;
/** Decisions spread wider than this, as a whole reading's are, make no phrase. */
const LONGEST_PHRASE = 8;
const CLOSERS = /^(?:(?![\p{Ps}])\p{P})*/u;

interface Places {
  readonly phrase: string;
  readonly places: readonly (readonly GapDecision[])[];
}

function recurrenceOf(phrase: string, places: readonly (readonly Decision[])[]): Recurrence | undefined {
  return places.length > 0 ? { phrase, places: places.length, decisions: places.flat() } : undefined;
}

/** A person's own ruling is never overruled, nor is an added mark put beside the writer's. */
function wouldMatter(desk: Desk, rule: DoubtRule, rulings: readonly GapDecision[]): boolean {
  const { blocks, content } = desk;
  const { addsMarks } = rulesOf(desk);
  const verdicts = rulings.map(({ offset: from, mark }) => {
    const to = from + (CLOSERS.exec(content.source.slice(from, from + LONGEST_PHRASE))?.[0].length ?? 0);
    const block = blocks.at(firstIndex(blocks.length, (index) => blocks[index].to >= from));
    const start = block?.from ?? 0;
    const here = (gaps: readonly Gap[] = []): Gap | undefined => {
      const next = gaps.at(firstIndex(gaps.length, (index) => start + gaps[index].offset >= from));
      return next && start + next.offset <= to ? next : undefined;
    };
    const shown = here(block?.segmentation?.breaks);
    const gap = shown ?? here(block?.segmentation?.declined);
    const isDecided =
      desk.decided.isConfirmed(from) || startingIn(content.decisions, { from, to }).some(isOfType('gap'));
    if (isDecided || (gap?.origin === 'source') === addsMarks) return 'barred';
    const differs = addsMarks ? (shown?.mark ?? null) !== mark : (shown === undefined) !== (mark === null);
    return differs || (gap !== undefined && isDoubtful(gap, gap === shown, rule));
  });
  return !verdicts.includes('barred') && verdicts.includes(true);
}

function characterPlaces(desk: Desk, rulings: readonly GapDecision[]): Places | undefined {
  const { text, starts, ends } = indexOf(desk);
  const gaps = rulings.map(({ offset }) => firstIndex(ends.length, (index) => ends[index] > offset));
  const [from, to] = [Math.min(...gaps) - CONTEXT, Math.max(...gaps) + CONTEXT];
  if (from < 0 || to > text.length || to - from > LONGEST_PHRASE) return undefined;
  const characters = Array.from({ length: to - from }, (_, index) => from + index).map((index) => {
    const character =
      starts[index] === starts[index - 1] ? '' : desk.content.source.slice(starts[index], ends[index]);
    return character + (rulings[gaps.indexOf(index + 1)]?.mark ?? '');
  });
  const places = occurrences(text, text.slice(from, to)).map((start) =>
    rulings.map((each, index) => ({ ...each, offset: ends[start + gaps[index] - from - 1] })),
  );
  return { phrase: characters.join(''), places };
}

/** A mark's phrase is the whole word on each side of it. */
function wordPlaces(desk: Desk, [ruling]: readonly GapDecision[]): Places | undefined {
  const stops = stopsNear(desk, ruling.offset, 100);
  const index = stops.findIndex(({ to }) => to >= ruling.offset);
  if (index < 0 || index + 1 === stops.length) return undefined;
  const { source } = desk.content;
  const { from } = stops[index];
  const phrase = source.slice(from, stops[index + 1].lettersTo);
  const places = occurrences(source, phrase)
    .filter((start) => isWholeWords(source, { from: start, to: start + phrase.length }))
    .map((start) => [{ ...ruling, offset: start + ruling.offset - from }]);
  return { phrase, places };
}

const PLACES: Record<Rules['unit'], typeof wordPlaces> = { character: characterPlaces, word: wordPlaces };

/** Whether marking a title or name would change what is shown at `place`, or settle a doubt there. */
function wouldMark(desk: Desk, rule: DoubtRule, place: PairDecision): boolean {
  const { blocks, content } = desk;
  const block = blocks.at(firstIndex(blocks.length, (index) => blocks[index].to > place.from));
  if (!block?.segmentation || content.source[place.from - 1] === '《') return false;
  const own = { from: place.from - block.from, to: place.to - block.from };
  const { breaks, pairs, names = [] } = block.segmentation;
  const around: MarkedSpan[] = [...pairs, ...overlapping(names, own).map(spanOfName)].filter(
    (span) => span.kind !== 'quote' && overlaps(span, own),
  );
  const same = around.find((span) => span.kind === place.kind && isSamePlace(span, own));
  // What a person has decided stays, but for the kind of a name, which is the same wherever it stands.
  if (same && same.nameKind !== (place.nameKind ?? same.nameKind)) return same.origin !== 'source';
  const isDecided = startingIn(content.decisions, pointAt(place.from))
    .filter(isOfType('pair'))
    .some(({ kind }) => kind === place.kind);
  if (isDecided || around.some(({ origin }) => origin !== 'model')) return false;
  if (same) return same.confidence < rule.below;
  // The same characters may stand across a mark or a note's edge, or be a part of a longer name or title.
  const [first, ...others] = runsIn(block.outline.runs, own);
  const isParted =
    others.some(({ opens, inNote }) => opens !== undefined || inNote !== first.inNote) ||
    breaks.some(({ offset, origin }) => origin !== 'model' && own.from < offset && offset < own.to);
  return !isParted && !around.some((span) => holds(span, own) && !isSamePlace(span, own));
}

/** The same change to the other places where `marked` stands as a name or a title, whoever marked it there. */
function changeElsewhere(
  desk: Desk,
  marked: Wanted,
  change: NameChange,
  phrase: string,
): Recurrence | undefined {
  const words = wordsIn(desk, marked);
  const entry = listNamesAndTitles(desk).find(
    ({ text, kind }) => text === words && (kind === 'title') === (marked.kind === 'title'),
  );
  const { places, drop, make = [] } = changeNames(desk, entry?.places ?? [], change);
  return places > 0 ? { phrase, places, decisions: make, drop } : undefined;
}

function spanRecurrence(desk: Desk, ruling: PairDecision): Recurrence | undefined {
  const words = wordsIn(desk, ruling);
  const phrase = ruling.present && ruling.kind === 'title' ? `《${words}》` : words;
  const { resized } = desk.gesture ?? {};
  if (!ruling.present) return changeElsewhere(desk, ruling, { type: 'remove' }, phrase);
  // A name that was cut down says nothing of the places where only its remainder stands, which may be an ordinary word.
  if (resized && !isSamePlace(resized, ruling)) {
    const change = { type: 'resize', ...resizingBetween(desk, resized, ruling), text: words } as const;
    const same = changeElsewhere(desk, resized, change, phrase);
    if (same || !holds(ruling, resized)) return same;
  }
  const { text, starts, ends } = indexOf(desk);
  const [from, to] = [ruling.from, ruling.to].map((offset) =>
    firstIndex(ends.length, (index) => ends[index] > offset),
  );
  // A title of one character is far more often an ordinary word.
  if (to - from < (ruling.kind === 'title' ? 2 : 1)) return undefined;
  const rule = doubtRuleOf(desk);
  const places = occurrences(text, text.slice(from, to))
    .map((start) => ({ ...ruling, from: starts[start], to: ends[start + to - from - 1] }))
    .filter((place) => wouldMark(desk, rule, place));
  return recurrenceOf(
    phrase,
    places.map((each) => [each]),
  );
}

export function findRecurrence(desk: Desk, made: readonly Decision[]): Recurrence | undefined {
  const last = made.at(-1);
  if (last?.type === 'pair') return SPANS[last.kind].recurs ? spanRecurrence(desk, last) : undefined;
  const rulings = made.filter(isOfType('gap'));
  if (rulings.length === 0 || rulings.length > 2) return undefined;
  const found = PLACES[rulesOf(desk).unit](desk, rulings);
  const rule = doubtRuleOf(desk);
  return (
    found &&
    recurrenceOf(
      found.phrase,
      found.places.filter((place) => wouldMatter(desk, rule, place)),
    )
  );
}
