// Going through the changes in a file. What is left is worked out from the document, so Undo and a reload need nothing else.
import { type Decision, endOf, isOfType, isOnGap } from '../../text/decision.ts';
import { firstIndex, overlapping } from '../../text/span.ts';
import type { Content, DecidedText } from '../content/content.ts';
import { DecisionIndex } from '../content/decision-index.ts';
import { revise, type Revision } from '../content/revision.ts';
import { accepting, type Change, compare, type Comparison } from './changes.ts';
import { type Exchange, type Reader, seenWith, type Version } from './exchange.ts';

/** What has come from the other side, for one document. */
export interface Incoming {
  /** Tells its refusals from those of other files. */
  readonly stamp: string;
  readonly base: DecidedText;
  readonly theirs: DecidedText;
  /** What to remember once it has been gone through. A mere copy of the text has none. */
  readonly seen?: { readonly reader: Reader; readonly version: Version };
}

export interface Review {
  readonly content: Content;
  readonly incoming: Incoming;
  readonly comparison: Comparison;
  /** The changes that have been neither accepted nor refused. */
  readonly left: readonly Change[];
}

const isGoneThrough = ({ exchange }: Content, { seen }: Incoming): boolean =>
  seen !== undefined && (seenWith(exchange, seen.reader)?.saved ?? -Infinity) >= seen.version.saved;

const refusalsOf = ({ stamp }: Incoming, { keys }: Change): string[] => keys.map((key) => `${stamp} ${key}`);

export function reviewOf(content: Content, incoming: Incoming): Review {
  const comparison = compare({ base: incoming.base, ours: content, theirs: incoming.theirs });
  const refused = new Set(content.exchange?.refused);
  const isLeft = (change: Change): boolean => !refusalsOf(incoming, change).every((key) => refused.has(key));
  return {
    content,
    incoming,
    comparison,
    left: isGoneThrough(content, incoming) ? [] : comparison.changes.filter(isLeft),
  };
}

/** The last verdict also notes that the file has been gone through, in the same step of undo. */
function closing({ content, incoming, left }: Review, judged: number, revision: Revision): Revision {
  const { seen, stamp } = incoming;
  if (!seen || judged < left.length) return revision;
  // To accept one change may bring to light another that lay under it.
  if (reviewOf(revise(content, revision).content, incoming).left.length > 0) return revision;
  const exchange: Exchange = {
    ...content.exchange,
    seen: [...(content.exchange?.seen ?? []).filter(({ reader }) => reader.id !== seen.reader.id), seen],
    refused: content.exchange?.refused?.filter((key) => !key.startsWith(`${stamp} `)),
  };
  return { ...revision, options: { exchange } };
}

export const accept = (review: Review, changes: readonly Change[]): Revision =>
  closing(review, changes.length, accepting(review.comparison, changes));

export function refuse(review: Review, changes: readonly Change[]): Revision {
  const { exchange } = review.content;
  const refused = [
    ...(exchange?.refused ?? []),
    ...changes.flatMap((each) => refusalsOf(review.incoming, each)),
  ];
  return closing(review, changes.length, { options: { exchange: { ...exchange, refused } } });
}

/** Counts as read the sentences that they confirmed and we have not, but for any in which we have something else. */
export function takeAsRead({ comparison }: Review): { revision: Revision; count: number } {
  const { agreement, disputes, ours } = comparison;
  const undisputed = agreement.make.filter(isOfType('confirmation')).filter(({ from, to }) => {
    const next = disputes.at(firstIndex(disputes.length, (index) => disputes[index] > from));
    return next === undefined || next > to;
  });
  const decided = new DecisionIndex(ours.decisions);
  const inOurs = (make: readonly Decision[]): readonly Decision[] =>
    accepting(comparison, [{ hunks: [], drop: [], make }]).make;
  const sentences = inOurs(undisputed)
    .filter(isOfType('confirmation'))
    .filter((each) => decided.confirmationsOver(each).length === 0);
  const isRead = (offset: number): boolean =>
    overlapping(sentences, { from: offset - 1, to: offset }).length > 0;
  const pins = inOurs(agreement.make).filter(
    (each) =>
      each.type !== 'confirmation' && (isRead(endOf(each)) || (!isOnGap(each) && isRead(each.from + 1))),
  );
  return { revision: { edits: [], make: [...pins, ...sentences] }, count: sentences.length };
}

/**
 * Accepts every change but those at places that we have changed too, which must each be seen. A copy's other marks
 * are pinned as well, or the model would move them as it reads around the new ones.
 */
export function acceptUncontested(review: Review): Revision | undefined {
  const { left, comparison, incoming } = review;
  const changes = left.filter(({ isContested }) => !isContested);
  if (changes.length === 0) return undefined;
  return closing(
    review,
    changes.length,
    accepting(comparison, incoming.seen ? changes : [...changes, comparison.agreement]),
  );
}
