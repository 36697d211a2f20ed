import type { Dismissal } from '../../text/decision.ts';
import type { Finding, FindingKind } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import { blankEnd, blankStart, hasSpaceAfter, hasSpaceBefore } from '../reading.ts';

/** Something wrong with one mark. */
export interface Fault {
  readonly kind: FindingKind;
  readonly confidence: number;
  /** What should stand in the mark's place. A fault of spacing leaves the mark as it is. */
  readonly mark?: string;
}

/** A mark, or a run of them, in the text. `closedAt` is past any closing quotes or brackets. */
export interface MarkSite extends Span {
  readonly closedAt: number;
}

/** Whether a person wants to hear of a fault at a span. */
export type Filter = (fault: Fault, span: Span) => boolean;

export function filterOf(dismissals: readonly Dismissal[], threshold: number): Filter {
  return ({ kind, confidence }, { from, to }) =>
    confidence > 0 &&
    confidence >= threshold &&
    !dismissals.some((dismissal) => dismissal.kind === kind && dismissal.from <= to && dismissal.to >= from);
}

function spacingFaults(text: string, { from, closedAt }: MarkSite): { before: boolean; after: boolean } {
  const next = text[blankEnd(text, closedAt)] ?? '';
  return {
    before: blankStart(text, from) > 0 && hasSpaceBefore(text, from),
    after: !hasSpaceAfter(text, closedAt) && /[\p{L}\p{Nd}"'“”‘’«(]/u.test(next),
  };
}

/**
 * One finding for a mark, so that one key mends it and findings never overlap. It takes its kind from the first
 * of `faults` that is wanted, the gravest, and mends the spacing as well.
 */
export function findingAt(
  text: string,
  site: MarkSite,
  faults: readonly Fault[],
  spacingConfidence: number,
  isWanted: Filter,
): Finding | undefined {
  const spacing = spacingFaults(text, site);
  const spacingFault: Fault = { kind: 'spacing', confidence: spacingConfidence };
  const mendsSpacing = (spacing.before || spacing.after) && isWanted(spacingFault, site);
  const fault = faults.find((fault) => isWanted(fault, site)) ?? (mendsSpacing ? spacingFault : undefined);
  if (!fault) return undefined;

  const { kind, confidence, mark = text.slice(site.from, site.to) } = fault;
  // Taking a mark out must leave just one space between the words.
  const respaces = mendsSpacing || mark === '';
  const from = respaces && spacing.before ? blankStart(text, site.from) : site.from;
  return respaces && spacing.after
    ? {
        kind,
        confidence,
        from,
        to: site.closedAt,
        replacement: `${mark}${text.slice(site.to, site.closedAt)} `,
      }
    : { kind, confidence, from, to: site.to, replacement: mark };
}
