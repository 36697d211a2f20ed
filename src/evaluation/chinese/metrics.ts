import type { Gap, PairKind } from '../../text/mark.ts';
import { REPORTED_CONFIDENCE, type Segmentation } from '../../text/segmentation.ts';
import { noCounts, tally, type Counts, type Forecast } from '../scores.ts';
import type { Reference } from './reference.ts';

/** A paragraph's reference beside what was predicted for its bare text. */
export interface Outcome {
  readonly reference: Reference;
  readonly result: Segmentation;
}

/** Which gaps a score counts. */
export type Scope = (offset: number, reference: Reference) => boolean;

/** The usual scope: a paragraph's last break is free. */
export const INNER: Scope = (offset, { text }) => offset < text.length;

export function outcomesOf(references: readonly Reference[], results: readonly Segmentation[]): Outcome[] {
  return references.map((reference, index) => ({ reference, result: results[index] }));
}

function countGaps(
  outcomes: readonly Outcome[],
  scope: Scope,
  key: (offset: number, mark: string) => unknown,
): Counts {
  const counts = noCounts();
  for (const { reference, result } of outcomes) {
    const predicted = result.breaks.filter(({ offset }) => scope(offset, reference));
    const expected = [...reference.marks].filter(([offset]) => scope(offset, reference));
    tally(
      counts,
      predicted.map(({ offset, mark }) => key(offset, mark)),
      expected.map(([offset, mark]) => key(offset, mark)),
    );
  }
  return counts;
}

export function countBreaks(outcomes: readonly Outcome[], scope = INNER): Counts {
  return countGaps(outcomes, scope, (offset) => offset);
}

/** Breaks that also have the right mark. */
export function countMarks(outcomes: readonly Outcome[], scope = INNER): Counts {
  return countGaps(outcomes, scope, (offset, mark) => `${offset}${mark}`);
}

/** Exact spans, in the paragraphs whose edition marks this kind. */
export function countPairs(outcomes: readonly Outcome[], kind: PairKind): Counts {
  const keys = (pairs: Reference['pairs']): string[] =>
    pairs.filter((pair) => pair.kind === kind).map(({ from, to }) => `${from} ${to}`);
  const counts = noCounts();
  for (const { reference, result } of outcomes) {
    if (!reference.unmarked.has(kind)) tally(counts, keys(result.pairs), keys(reference.pairs));
  }
  return counts;
}

function innerGaps({ reference, result }: Outcome): Gap[] {
  return [...result.breaks, ...result.declined].filter(({ offset }) => INNER(offset, reference));
}

/** Each reported gap's confidence, against whether the editor broke there. */
export function breakForecasts(outcomes: readonly Outcome[]): Forecast[] {
  return outcomes.flatMap((outcome) =>
    innerGaps(outcome)
      .filter(({ confidence }) => confidence >= REPORTED_CONFIDENCE)
      .map(({ offset, confidence }) => ({
        probability: confidence,
        happened: outcome.reference.marks.has(offset),
      })),
  );
}

/** Each chosen mark's confidence, against the editor's mark, where the editor broke. */
export function markForecasts(outcomes: readonly Outcome[]): Forecast[] {
  return outcomes.flatMap((outcome) => {
    const { marks } = outcome.reference;
    return innerGaps(outcome)
      .filter(({ offset }) => marks.has(offset))
      .map(({ offset, mark, markConfidence }) => ({
        probability: markConfidence,
        happened: marks.get(offset) === mark,
      }));
  });
}

/** The per cent of all break errors that lie in the tenth of all gaps whose confidence is nearest one half. */
export function errorsInLeastSureTenth(outcomes: readonly Outcome[]): number {
  const gapCount = outcomes.reduce((sum, { reference }) => sum + reference.gaps.length - 1, 0);
  const reported = outcomes.flatMap((outcome) => {
    const breaks = new Set(outcome.result.breaks);
    return innerGaps(outcome).map((gap) => ({
      sureness: Math.abs(gap.confidence - 0.5),
      isError: breaks.has(gap) !== outcome.reference.marks.has(gap.offset),
    }));
  });
  const leastSure = reported.sort((a, b) => a.sureness - b.sureness).slice(0, Math.round(gapCount / 10));
  const { right, predicted, expected } = countBreaks(outcomes);
  return (100 * leastSure.filter(({ isError }) => isError).length) / (predicted + expected - 2 * right);
}
