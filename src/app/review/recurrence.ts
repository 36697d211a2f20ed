import type { Decision, GapDecision, PairDecision } from '../../text/decision.ts';
import { firstIndex } from '../../text/span.ts';
import { type Desk, languageOf } from '../desk/store.ts';
import { indexOf, occurrences } from '../find/search.ts';
import { type DoubtRule, isDoubtful } from './doubts.ts';
import { stopsNear } from './stops.ts';

/** Other places with the same phrase, where the same decisions would change something or settle a doubt. */
export interface Recurrence {
  /** With its marks as decided. */
  readonly phrase: string;
  readonly places: number;
  readonly decisions: readonly Decision[];
}

/** How many characters on each side of a gap make its phrase. */
const CONTEXT = 2;
/** Decisions spread wider than this, as a whole reading's are, make no phrase. */
const LONGEST_PHRASE = 8;

function recurrenceOf(phrase: string, places: readonly (readonly Decision[])[]): Recurrence | undefined {
  return places.length > 0 ? { phrase, places: places.length, decisions: places.flat() } : undefined;
}

/** A person's own ruling is never overruled, nor in Chinese the writer's mark. */
function wouldMatter(
  desk: Desk,
  rule: DoubtRule,
  rulings: readonly GapDecision[],
  decided: ReadonlySet<number>,
): boolean {
  const { blocks, content } = desk;
  if (rulings.some(({ offset }) => decided.has(offset))) return false;
  if (
    languageOf(desk) === 'lzh' &&
    rulings.some(({ offset }) => /[，。、；：？！]/.test(content.source.charAt(offset)))
  )
    return false;
  return rulings.some(({ offset, mark }) => {
    const block = blocks.at(firstIndex(blocks.length, (index) => blocks[index].to >= offset));
    const isHere = (gap: { offset: number }): boolean => gap.offset === offset - (block?.from ?? 0);
    const shown = block?.segmentation?.breaks.find(isHere);
    const gap = shown ?? block?.segmentation?.declined.find(isHere);
    return (shown?.mark ?? null) !== mark || (gap !== undefined && isDoubtful(gap, gap === shown, rule));
  });
}

function chinesePlaces(
  desk: Desk,
  rulings: readonly GapDecision[],
): { phrase: string; places: GapDecision[][] } | undefined {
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

/** An Urdu mark's phrase is the word on each side of it. */
function urduPlaces(
  desk: Desk,
  [ruling]: readonly GapDecision[],
): { phrase: string; places: GapDecision[][] } | undefined {
  const stops = stopsNear(desk, ruling.offset, 100);
  const index = stops.findIndex(({ to }) => to >= ruling.offset);
  if (index < 0 || index + 1 === stops.length) return undefined;
  const { source } = desk.content;
  const { from } = stops[index];
  const phrase = source.slice(from, stops[index + 1].to);
  return {
    phrase,
    places: occurrences(source, phrase).map((start) => [{ ...ruling, offset: start + ruling.offset - from }]),
  };
}

function titleRecurrence(desk: Desk, title: PairDecision): Recurrence | undefined {
  const { text, starts, ends } = indexOf(desk);
  const { source, decisions } = desk.content;
  const [from, to] = [title.from, title.to].map((offset) =>
    firstIndex(ends.length, (index) => ends[index] > offset),
  );
  if (to - from < 2) return undefined;
  const decided = new Set(decisions.flatMap((each) => (each.type === 'pair' ? each.from : [])));
  const shown = new Set(
    desk.blocks.flatMap((block) =>
      (block.segmentation?.pairs ?? []).map((pair) => `${block.from + pair.from} ${block.from + pair.to}`),
    ),
  );
  const places = occurrences(text, text.slice(from, to))
    .map((start) => ({ ...title, from: starts[start], to: ends[start + to - from - 1] }))
    .filter(
      (each) =>
        !decided.has(each.from) &&
        source[each.from - 1] !== '《' &&
        shown.has(`${each.from} ${each.to}`) !== title.present,
    );
  const name = source.slice(title.from, title.to);
  return recurrenceOf(
    title.present ? `《${name}》` : name,
    places.map((each) => [each]),
  );
}

export function findRecurrence(
  desk: Desk,
  rule: DoubtRule,
  made: readonly Decision[],
): Recurrence | undefined {
  const last = made.at(-1);
  if (last?.type === 'pair') return last.kind === 'title' ? titleRecurrence(desk, last) : undefined;
  const rulings = made.filter((each) => each.type === 'gap');
  if (rulings.length === 0 || rulings.length > 2) return undefined;
  const found = languageOf(desk) === 'ur' ? urduPlaces(desk, rulings) : chinesePlaces(desk, rulings);
  const decided = new Set(desk.content.decisions.flatMap((each) => (each.type === 'gap' ? each.offset : [])));
  return (
    found &&
    recurrenceOf(
      found.phrase,
      found.places.filter((place) => wouldMatter(desk, rule, place, decided)),
    )
  );
}
