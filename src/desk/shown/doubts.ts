import { blocksAt } from '../../engine/analysis.ts';
import { isDisputed } from '../../text/references.ts';
import type { Gap, Pair } from '../../text/mark.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import type { Shown, ShownBlock } from './shown.ts';

/** What can count as a doubt among added marks. `marks` is the choice of mark, and `pairs` are quotations and titles. */
export const CONCERNS = ['breaks', 'marks', 'pairs', 'names'] as const;
export type Concern = (typeof CONCERNS)[number];

/** How a person likes to go through doubts, whatever the document. */
export interface Queue {
  readonly order: 'reading' | 'least-sure';
  /** A gap is doubtful when the chance that it is right as shown is below this. */
  readonly doubtBelow: number;
  readonly counts: readonly Concern[];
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
  readonly counts: readonly Concern[];
}

export function surenessOf(gap: Gap, isBreak: boolean, { matter, counts }: DoubtRule): number {
  const ofBreak =
    matter === 'verdicts' || counts.includes('breaks') ? (isBreak ? gap.confidence : 1 - gap.confidence) : 1;
  return isBreak && matter === 'marks' && counts.includes('marks') ? ofBreak * gap.markConfidence : ofBreak;
}

/** Whether a quotation, title or name is in doubt. */
export function isDoubtfulSpan(span: Pick<Pair, 'confidence'>, concern: Concern, rule: DoubtRule): boolean {
  return rule.matter === 'marks' && rule.counts.includes(concern) && span.confidence < rule.below;
}

export function isDoubtful(gap: Gap, isBreak: boolean, rule: DoubtRule): boolean {
  // The model and the glossary cannot both be right, however sure each is.
  if (gap.sway?.by === 'glossary') return rule.matter !== 'findings';
  if (isDisputed(gap)) return rule.matter === 'marks' || (rule.matter === 'circles' && gap.confidence < 1);
  // In Urdu the model judges the writer's marks; in Chinese only its own are in doubt.
  const judged = rule.matter === 'verdicts' ? 'source' : 'model';
  return rule.matter !== 'findings' && gap.origin === judged && surenessOf(gap, isBreak, rule) < rule.below;
}

export const inReadingOrder = (a: Span, b: Span): number => a.to - b.to || b.from - a.from;
const leastSureFirst = (a: Doubt, b: Doubt): number => a.sureness - b.sureness || inReadingOrder(a, b);

function findDoubts(
  { breaks, declined, pairs, names = [], findings, offered, settled }: Shown,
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
  for (const { from, to, confidence } of [
    ...pairs.filter((pair) => isDoubtfulSpan(pair, 'pairs', rule)),
    ...names.filter((name) => isDoubtfulSpan(name, 'names', rule)),
  ])
    doubts.push({ from, to, sureness: confidence });
  return doubts.sort(inReadingOrder);
}

/** A block's doubts in reading order, at offsets from its start. */
export const doubtsOf = ({ segmentation, memo }: ShownBlock, rule: DoubtRule): readonly Doubt[] =>
  memo.keep(doubtsOf, Object.values(rule), () => (segmentation ? findDoubts(segmentation, rule) : []));

/** The doubts that end in `span`, at offsets into the source. */
export function doubtsIn(blocks: readonly ShownBlock[], rule: DoubtRule, span: Span): Doubt[] {
  return blocksAt(blocks, span)
    .flatMap(({ from: start, segmentation }) =>
      (segmentation ? findDoubts(segmentation, rule) : []).map((doubt) => ({
        ...doubt,
        from: start + doubt.from,
        to: start + doubt.to,
      })),
    )
    .filter(({ to }) => span.from < to && to <= span.to);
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
    const own = doubtsOf(block, rule);
    const doubts = block.memo.keep(compare, [own], () => own.toSorted(compare));
    if (doubts.length === 0) continue;
    const met = (step: number): Doubt => {
      const { from, to, sureness } = doubts[direction > 0 ? step : doubts.length - 1 - step];
      return { from: block.from + from, to: block.from + to, sureness };
    };
    if (precedes(met(0), first)) first = met(0);
    const step = current ? firstIndex(doubts.length, (each) => precedes(current, met(each))) : doubts.length;
    if (step < doubts.length && precedes(met(step), next)) next = met(step);
  }
  return next ?? first;
}
