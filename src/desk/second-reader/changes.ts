// The other side's changes, each of which a person accepts or refuses as a whole.
import { EditMap } from '../../text/change.ts';
import { kindOf } from '../../text/decision-kinds.ts';
import { type Decision, endOf, isApparatus, startOf } from '../../text/decision.ts';
import { crosses, firstIndex, overlaps, pointAt, type Span } from '../../text/span.ts';
import { sortDecisions, without } from '../content/decisions.ts';
import { carry, type Revision } from '../content/revision.ts';
import { isSamePlace } from '../shown/placement.ts';
import {
  differ,
  differencesOf,
  follower,
  type Matter,
  rulesAlike,
  type Sides,
  type TextDifference,
} from './differences.ts';
import { editsTo, type Hunk, hunksAt, reversed } from './hunks.ts';

export interface Taking {
  readonly hunks: readonly Hunk[];
  /** Our decisions that give way, at offsets into our text. */
  readonly drop: readonly Decision[];
  /** Theirs, at offsets into their text. */
  readonly make: readonly Decision[];
}

/** Its span is in our text. */
export interface Change extends Taking, Span {
  /** Names for its parts, which stay the same whatever is done to our text. */
  readonly keys: readonly string[];
  /** Whether we too have changed this place. */
  readonly isContested: boolean;
}

export interface Comparison extends Sides {
  /** Every place where the texts differ, whoever's doing it is. */
  readonly hunks: readonly Hunk[];
  /** In order. */
  readonly changes: readonly Change[];
  /** What they confirmed, or left to the model, where we have done nothing. It changes no mark. */
  readonly agreement: Taking;
  /** The offsets in their text, in order, at which our text or our marks are other than theirs. */
  readonly disputes: readonly number[];
}

type Part = TextDifference | Matter;

/** A mark or a character that is taken out and put in again within this distance has been moved. */
const NEAR = 2;

const placeOf = (decision: Decision): Span => ({ from: startOf(decision), to: endOf(decision) });
const isMatter = (part: Part): part is Matter => 'on' in part;
const isTheirChange = ({ base, ours, theirs }: Matter): boolean =>
  differ(base, theirs) && differ(ours, theirs);
const isUntouched = ({ base, ours }: Matter): boolean => !differ(base, ours);

/** Whether two decisions cannot both stand, or were made as one. */
function belongTogether(a: Decision, b: Decision): boolean {
  const [here, there] = [placeOf(a), placeOf(b)];
  if (a.type === 'pair' && b.type === 'pair') {
    const sharesEnd = a.from === b.from || a.to === b.to;
    return a.kind === b.kind && (a.kind === 'name' ? overlaps(a, b) : crosses(a, b) || sharesEnd);
  }
  if (a.type === 'note' && b.type === 'note') return a.id === b.id;
  if (a.type === 'note') return 'note' in b && b.note === a.id;
  if (b.type === 'note') return 'note' in a && a.note === b.id;
  if (isApparatus(a) && isApparatus(b))
    return [a.type, b.type].includes('emendation') && (overlaps(a, b) || isSamePlace(a, b));
  if (a.type === 'reading' && b.type === 'gap') return a.from < b.offset && b.offset <= a.to;
  return a.type === b.type && a.type !== 'dismissal' && overlaps(here, there);
}

function isMovedMark(a: Matter, b: Matter): boolean {
  if (a.theirs?.type !== 'gap' || b.theirs?.type !== 'gap' || !isTheirChange(b)) return false;
  const isNew = b.theirs.mark !== null && b.theirs.proposed === null;
  return a.theirs.mark === null && isNew && Math.abs(a.theirs.offset - b.theirs.offset) <= NEAR;
}

/** Parts in groups, which grow together as they are joined. */
class Groups {
  private readonly groups = new Map<Part, Part[]>();

  join(first: Part, second = first): void {
    const [into, other] = [first, second].map((part) => {
      if (!this.groups.has(part)) this.groups.set(part, [part]);
      return this.groups.get(part) ?? [];
    });
    if (into === other) return;
    for (const part of other) this.groups.set(part, into);
    into.push(...other);
  }

  has(part: Part): boolean {
    return this.groups.has(part);
  }

  all(): Part[][] {
    return [...new Set(this.groups.values())];
  }
}

function grouped(
  { ours, theirs }: Sides,
  text: readonly TextDifference[],
  matters: readonly Matter[],
): Groups {
  const groups = new Groups();
  const textOf = ({ was, now }: Hunk): string =>
    ours.source.slice(was.from, was.to) + theirs.source.slice(now.from, now.to);
  text.forEach((hunk, index) => {
    if (!hunk.byThem) return;
    const last = text[index - 1] as TextDifference | undefined;
    const isMoved =
      last?.byThem &&
      hunk.was.from - last.was.to <= NEAR &&
      textOf(last) === textOf(hunk) &&
      last.was.to - last.was.from !== hunk.was.to - hunk.was.from;
    groups.join(isMoved ? last : hunk, hunk);
  });

  const toOurs = follower(theirs.source, editsTo(ours.source, reversed(text)));
  const toTheirs = follower(ours.source, editsTo(theirs.source, text));
  const hasPlaceInOurs = (decision: Decision): boolean => {
    const here = decision.type === 'emendation' ? undefined : toOurs(decision);
    return here !== undefined && rulesAlike(toTheirs(here), decision);
  };
  const longest = matters.reduce(
    (most, { on }) => (on.type === 'confirmation' ? most : Math.max(most, endOf(on) - startOf(on))),
    NEAR,
  );
  const startingFrom = (offset: number): number =>
    firstIndex(matters.length, (index) => startOf(matters[index].on) >= offset);

  for (const matter of matters) {
    const { on } = matter;
    if (on.type === 'confirmation') continue;
    const isChange = isTheirChange(matter);
    const place = placeOf(on);
    const needsTheirText = isChange && matter.theirs !== undefined && !hasPlaceInOurs(matter.theirs);
    const edges = on.type === 'emendation' ? [place] : [pointAt(place.from), pointAt(place.to)];
    // A mark beside a corrected character goes with it, even one that was only confirmed.
    const goesWithText = isChange || (isUntouched(matter) && !rulesAlike(matter.base, matter.theirs));
    for (const hunk of goesWithText ? edges.flatMap((edge) => hunksAt(text, edge) as TextDifference[]) : [])
      if (hunk.byThem || needsTheirText) groups.join(hunk, matter);
    if (!isChange) continue;
    groups.join(matter);
    const reach = place.from === place.to && !isApparatus(on) ? NEAR : longest;
    for (const other of matters.slice(startingFrom(place.from - reach), startingFrom(place.to + NEAR + 1))) {
      const isRival = matter.theirs !== undefined && other.ours !== undefined;
      const mayJoin = isRival || isTheirChange(other) || (isUntouched(other) && other.theirs !== undefined);
      if (isMovedMark(matter, other) || (mayJoin && belongTogether(on, other.on))) groups.join(matter, other);
    }
  }
  return groups;
}

const takingOf = (hunks: readonly Hunk[], matters: readonly Matter[]): Taking => ({
  hunks,
  drop: matters.flatMap(({ own }) => own ?? []),
  make: matters.flatMap(({ theirs }) => theirs ?? []),
});

const keyOf = (part: Part): string =>
  isMatter(part)
    ? [part.on.type, startOf(part.on), endOf(part.on), kindOf(part.on).matter?.(part.on) ?? ''].join(' ')
    : `text ${part.now.from} ${part.now.to}`;

/** What they have changed since the base, and we have not taken up. */
export function compare(sides: Sides): Comparison {
  const { text, matters, lapsing } = differencesOf(sides);
  const groups = grouped(sides, text, matters);
  const inOurs = new EditMap(editsTo(sides.ours.source, reversed(text)));
  const changes = groups.all().map((parts): Change => {
    const [own, hunks] = [
      parts.filter(isMatter),
      parts.filter((part): part is TextDifference => !isMatter(part)),
    ];
    const taking = takingOf(hunks, own);
    const lost = lapsing.filter((each) =>
      hunks.some(({ was }) => was.from <= endOf(each) && startOf(each) <= was.to),
    );
    const ends = [
      ...hunks.flatMap(({ was }) => [was.from, was.to]),
      ...own.flatMap(({ on }) => [inOurs.end(startOf(on)), inOurs.end(endOf(on))]),
    ];
    return {
      ...taking,
      drop: [...taking.drop, ...lost],
      from: Math.min(...ends),
      to: Math.max(...ends),
      keys: parts.filter((part) => (isMatter(part) ? isTheirChange(part) : part.byThem)).map(keyOf),
      isContested: lost.length > 0 || hunks.some(({ byUs }) => byUs) || !own.every(isUntouched),
    };
  });
  const agreed = matters.filter(
    (matter) => !groups.has(matter) && isUntouched(matter) && !rulesAlike(matter.base, matter.theirs),
  );
  changes.sort((a, b) => a.from - b.from || a.to - b.to);
  const disputes = [
    ...text.flatMap(({ now }) => [now.from + 1, now.to]),
    ...matters.filter(({ ours, theirs }) => differ(ours, theirs)).map(({ on }) => endOf(on)),
  ].sort((a, b) => a - b);
  return { ...sides, hunks: text, changes, agreement: takingOf([], agreed), disputes };
}

/** The revision of our text that takes up some of the changes. */
export function accepting(
  { ours, theirs, hunks }: Comparison,
  taken: readonly Taking[],
): Required<Pick<Revision, 'edits' | 'decisions' | 'make'>> {
  const chosen = new Set(taken.flatMap((each) => each.hunks));
  const edits = editsTo(
    theirs.source,
    hunks.filter((hunk) => chosen.has(hunk)),
  );
  const stillOurs = editsTo(ours.source, reversed(hunks.filter((hunk) => !chosen.has(hunk))));
  const kept = without(ours.decisions, sortDecisions(taken.flatMap(({ drop }) => drop)));
  return {
    edits,
    decisions: carry({ source: ours.source, decisions: kept }, edits),
    make: carry(
      { source: theirs.source, decisions: sortDecisions(taken.flatMap(({ make }) => make)) },
      stillOurs,
    ),
  };
}
