import type { Gap } from '../text/mark.ts';
import type { Span } from '../text/span.ts';
import type { Shown, ShownBlock } from './shown.ts';

/** How a person likes to go through doubts, whatever the document. */
export interface Queue {
  readonly order: 'reading' | 'least-sure';
  /** A gap is doubtful when the chance that it is right as shown is below this. */
  readonly doubtBelow: number;
}

/** A place to review: a gap, as an empty span, or the span of a finding, quotation or title. */
export interface Doubt extends Span {
  /** The probability that what is shown there is right. */
  readonly sureness: number;
}

export interface DoubtRule {
  /** What can be wrong: a break and its mark; a 句讀 circle; an Urdu verdict; or only the writer's marks. */
  readonly matter: 'marks' | 'circles' | 'verdicts' | 'findings';
  readonly below: number;
}

export function surenessOf(gap: Gap, isBreak: boolean, { matter }: Pick<DoubtRule, 'matter'>): number {
  if (!isBreak) return 1 - gap.confidence;
  return matter === 'marks' ? gap.confidence * gap.markConfidence : gap.confidence;
}

export function isDoubtful(gap: Gap, isBreak: boolean, rule: DoubtRule): boolean {
  // In Urdu the model judges the writer's marks; in Chinese only its own are in doubt.
  const judged = rule.matter === 'verdicts' ? 'source' : 'model';
  return rule.matter !== 'findings' && gap.origin === judged && surenessOf(gap, isBreak, rule) < rule.below;
}

const inReadingOrder = (a: Span, b: Span): number => a.to - b.to || b.from - a.from;
const leastSureFirst = (a: Doubt, b: Doubt): number => a.sureness - b.sureness || inReadingOrder(a, b);

function findDoubts(
  { breaks, declined, pairs, findings, offered, settled }: Shown,
  rule: DoubtRule,
): Doubt[] {
  const doubts = [...findings, ...offered].map(({ from, to, confidence }) => ({
    from,
    to,
    sureness: 1 - confidence,
  }));
  for (const gaps of [breaks, declined]) {
    for (const gap of gaps) {
      const { offset } = gap;
      if (
        !isDoubtful(gap, gaps === breaks, rule) ||
        settled.has(offset) ||
        findings.some(({ from, to }) => from <= offset && offset <= to)
      )
        continue;
      doubts.push({ from: offset, to: offset, sureness: surenessOf(gap, gaps === breaks, rule) });
    }
  }
  for (const { from, to, confidence, origin } of rule.matter === 'marks' ? pairs : [])
    if (origin === 'model' && confidence < rule.below) doubts.push({ from, to, sureness: confidence });
  return doubts.sort(inReadingOrder);
}

const known = new WeakMap<Shown, DoubtRule & { doubts: readonly Doubt[] }>();

/** A block's doubts in reading order, at offsets from its start. */
export function doubtsOf({ segmentation }: ShownBlock, rule: DoubtRule): readonly Doubt[] {
  if (!segmentation) return [];
  let entry = known.get(segmentation);
  if (entry?.matter !== rule.matter || entry.below !== rule.below)
    known.set(segmentation, (entry = { ...rule, doubts: findDoubts(segmentation, rule) }));
  return entry.doubts;
}

export const countDoubts = (blocks: readonly ShownBlock[], rule: DoubtRule): number =>
  blocks.reduce((count, block) => count + doubtsOf(block, rule).length, 0);

/** The doubt that follows `current`, or precedes it, going round at the ends. With no `current`, the first. */
export function adjacentDoubt(
  blocks: readonly ShownBlock[],
  rule: DoubtRule,
  { order, direction, current }: { order: Queue['order']; direction: 1 | -1; current?: Doubt },
): Doubt | undefined {
  const compare = order === 'reading' ? inReadingOrder : leastSureFirst;
  const precedes = (a: Doubt, b?: Doubt): boolean => !b || direction * compare(a, b) < 0;
  let first: Doubt | undefined;
  let next: Doubt | undefined;
  for (const block of blocks) {
    for (const { from, to, sureness } of doubtsOf(block, rule)) {
      const doubt = { from: block.from + from, to: block.from + to, sureness };
      if (precedes(doubt, first)) first = doubt;
      if (current && precedes(current, doubt) && precedes(doubt, next)) next = doubt;
    }
  }
  return next ?? first;
}
