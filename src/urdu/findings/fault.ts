import type { Dismissal } from '../../text/decision.ts';
import type { Finding } from '../../text/finding.ts';
import type { UrduSettings } from '../../text/settings.ts';
import type { UrduTuning } from '../model/model.ts';
import type { Span } from '../../text/span.ts';
import { blankEnd, blankStart } from '../input/reading.ts';

/** Something wrong with one mark. */
export interface Fault extends Omit<Finding, 'from' | 'to' | 'replacement'> {
  /** What should stand in the mark's place. A fault of spacing leaves the mark as it is. */
  readonly mark?: string;
}

/** A mark, or a run of them, with what should stand on either side in place of the blanks that are there. */
export interface Site extends Span {
  readonly before?: '' | ' ';
  readonly after?: '' | ' ';
  /** That the mark is of a sort whose spacing is fixed. It is 1 unless given. */
  readonly spacingConfidence?: number;
}

/** Whether a person wants to hear of a fault at a span. */
export type Filter = (fault: Fault, span: Span) => boolean;

/** The confidence from which a person wants to hear of a fault. */
export function thresholdsOf(
  tuning: UrduTuning,
  { findingThreshold = tuning.findingThreshold, listCommas }: UrduSettings,
): (fault: Fault) => number {
  const inStep = (own: number): number => (own * findingThreshold) / tuning.findingThreshold;
  return ({ kind, cause, isRoutine }) => {
    if (cause === 'list') return listCommas ? inStep(tuning.commaThreshold) : Infinity;
    const own = isRoutine ? undefined : tuning.thresholds?.[kind];
    // It reaches 1 no sooner than the setting does.
    return own === undefined ? findingThreshold : Math.min(inStep(own), (1 + findingThreshold) / 2);
  };
}

export function filterOf(dismissals: readonly Dismissal[], thresholdOf: (fault: Fault) => number): Filter {
  return (fault, { from, to }) =>
    fault.confidence > 0 &&
    fault.confidence >= thresholdOf(fault) &&
    !dismissals.some(
      (dismissal) => dismissal.kind === fault.kind && dismissal.from <= to && dismissal.to >= from,
    );
}

/** Whether a mark stays, whatever is decided about this fault. Its spacing can then be mended first. */
const canWait = ({ kind, isRoutine }: Fault): boolean =>
  !isRoutine && ['style', 'stray-comma', 'comma-for-stop'].includes(kind);

/** A fault of typing. It takes judgement all the same where the mark may be meant, as a dash or a pause. */
export const mistyped = (kind: Fault['kind'], mark: string, confidence = 1): Fault => ({
  kind,
  mark,
  confidence,
  isRoutine: confidence >= 0.7,
});

/**
 * One finding for a mark, so that one key mends it and findings never overlap. It takes its kind from the first
 * of `faults` that is wanted, the gravest, and mends the spacing as well. Routine faults come before a doubt about
 * a comma or style, which would otherwise keep them from being tidied.
 */
export function findingAt(
  text: string,
  site: Site,
  faults: readonly (Fault | undefined)[],
  isWanted: Filter,
): Finding | undefined {
  const { before, after, spacingConfidence = 1 } = site;
  const spacing: Fault = { kind: 'spacing', confidence: spacingConfidence, isRoutine: true };
  const mendsSpacing = (before ?? after) !== undefined && isWanted(spacing, site);
  const wanted = faults.filter((fault): fault is Fault => fault !== undefined && isWanted(fault, site));
  const fault = wanted.find((each) => !canWait(each)) ?? (mendsSpacing ? spacing : wanted.at(0));
  if (!fault) return undefined;

  const { mark = text.slice(site.from, site.to), ...finding } = fault;
  // Taking a mark out must leave just one space between the words.
  if (!mendsSpacing && mark !== '') return { ...finding, from: site.from, to: site.to, replacement: mark };
  return {
    ...finding,
    from: before === '' ? blankStart(text, site.from) : site.from,
    to: after === '' ? blankEnd(text, site.to) : site.to,
    replacement: (before ?? '') + mark + (after ?? ''),
  };
}
