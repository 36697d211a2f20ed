// The three-way comparison: each stretch of text, and each matter of decision, in which theirs differs from ours by their doing.
import { EditMap } from '../../text/change.ts';
import { pointAt } from '../../text/span.ts';
import { type Decision, endOf, movedBy, startOf, verdictOf } from '../../text/decision.ts';
import type { Edit } from '../../text/finding.ts';
import type { DecidedText } from '../content/content.ts';
import { compareDecisions, isSameDecision, sortDecisions, startingIn } from '../content/decisions.ts';
import { followed } from '../content/revision.ts';
import { editsTo, type Hunk, hunksAt, hunksBetween, reachOf, reversed } from './hunks.ts';

export interface Sides {
  /** What both began from. */
  readonly base: DecidedText;
  readonly ours: DecidedText;
  readonly theirs: DecidedText;
}

/** `was` is in our text, and `now` in theirs. */
export interface TextDifference extends Hunk {
  readonly byThem: boolean;
  readonly byUs: boolean;
}

/** What each side has decided on one matter, at offsets into their text. */
export interface Matter {
  /** Theirs or else ours, for its kind and its place. */
  readonly on: Decision;
  readonly base?: Decision;
  readonly ours?: Decision;
  readonly theirs?: Decision;
  /** Ours, at offsets into our text. */
  readonly own?: Decision;
}

/** Whether a decision only says that what was shown is right. */
export const isAgreement = (decision: Decision): boolean =>
  decision.type === 'confirmation' || verdictOf(decision) === 'accepted';

/** Whether two decisions on one matter rule alike, whatever had been proposed to each. */
export function rulesAlike(a?: Decision, b?: Decision): boolean {
  if (a === b || !a || !b) return a === b;
  const isAlike = (field: string): boolean =>
    field === 'proposed' || Reflect.get(a, field) === Reflect.get(b, field);
  return Object.keys(a).every(isAlike) && Object.keys(b).every(isAlike);
}

/** Whether it would make a difference to the text to have one in place of the other. */
export function differ(a?: Decision, b?: Decision): boolean {
  const lone = a && b ? undefined : (a ?? b);
  return lone ? !isAgreement(lone) : !rulesAlike(a, b);
}

/** Gives where a decision stands after edits to `source`, unless it lapses. */
export function follower(
  source: string,
  edits: readonly Edit[],
): (decision: Decision) => Decision | undefined {
  const map = new EditMap(edits);
  return (decision) => {
    const [from, to] = [startOf(decision), endOf(decision)];
    // Most of a book's decisions only move.
    return map.touches({ from, to })
      ? followed(decision, map, source).at(0)
      : movedBy(decision, map.end(to) - to);
  };
}

/** The two texts are compared directly, so that what has been accepted is no longer a difference. The base says whose each is. */
function textDifferences(
  { base, ours, theirs }: Sides,
  byThem: readonly Hunk[],
  byUs: readonly Hunk[],
): TextDifference[] {
  const hunks = byUs.length === 0 ? byThem : hunksBetween(ours.source, theirs.source);
  return hunks.map((hunk) => {
    const isTheirs = hunksAt(byThem, reachOf(ours.source, theirs.source, hunk)).length > 0;
    const isOurs = hunksAt(byUs, reachOf(theirs.source, ours.source, reversed([hunk])[0])).length > 0;
    // One that cannot be laid to either is shown as the work of both.
    const isUnclear = !isTheirs && !isOurs && base.source !== theirs.source;
    return { ...hunk, byThem: isTheirs || isUnclear, byUs: isOurs || !isTheirs };
  });
}

/** A text's decisions at offsets into another, what each of those was, and those that have no place there. */
function traced({ source, decisions }: DecidedText, hunks: readonly Hunk[], other: string) {
  const [origins, lost] = [new Map<Decision, Decision>(), [] as Decision[]];
  if (hunks.length === 0) return { moved: decisions, origins, lost };
  const follow = follower(source, editsTo(other, hunks));
  for (const own of decisions) {
    const moved = follow(own);
    if (moved) origins.set(moved, own);
    else lost.push(own);
  }
  return { moved: sortDecisions([...origins.keys()]), origins, lost };
}

/** The decision of a sorted list that is on the same matter. */
const rivalIn = (decisions: readonly Decision[], on: Decision): Decision | undefined =>
  startingIn(decisions, pointAt(startOf(on))).find((each) => compareDecisions(each, on) === 0);

export interface Differences {
  readonly text: readonly TextDifference[];
  /** In order. Those on which we and they agree are left out. */
  readonly matters: readonly Matter[];
  /** Decisions of ours, made since the base, that their text has no place for. At offsets into our text. */
  readonly lapsing: readonly Decision[];
}

export function differencesOf(sides: Sides): Differences {
  const { base, ours, theirs } = sides;
  const [byThem, byUs] = [hunksBetween(base.source, theirs.source), hunksBetween(base.source, ours.source)];
  const text = textDifferences(sides, byThem, byUs);
  const { moved, origins, lost } = traced(ours, text, theirs.source);
  const before = traced(base, byThem, theirs.source).moved;
  const matters: Matter[] = [];
  for (let [here, there] = [0, 0]; here < moved.length || there < theirs.decisions.length;) {
    const [own, other] = [moved.at(here), theirs.decisions.at(there)];
    const isSame = own && other && isSameDecision(own, other);
    const order = isSame ? 0 : own && other ? compareDecisions(own, other) : own ? -1 : 1;
    const [inOurs, inTheirs] = [
      order <= 0 ? moved[here++] : undefined,
      order >= 0 ? theirs.decisions[there++] : undefined,
    ];
    const on = inTheirs ?? inOurs;
    if (!on || isSame || rulesAlike(inOurs, inTheirs)) continue;
    const origin = inOurs && (origins.get(inOurs) ?? inOurs);
    matters.push({ on, base: rivalIn(before, on), ours: inOurs, theirs: inTheirs, own: origin });
  }
  const old = lost.length > 0 ? traced(base, byUs, ours.source).moved : [];
  const isOld = (own: Decision): boolean => rulesAlike(rivalIn(old, own), own);
  return { text, matters, lapsing: lost.filter((own) => !isAgreement(own) && !isOld(own)) };
}
