import { shapesLayout } from '../../formats/read/restructure.ts';
import { type Decision, endOf, isApparatus, type PairDecision } from '../../text/decision.ts';
import type { Inspection } from '../../text/inspection.ts';
import { joinSegmentations, type Segmentation, SEGMENTATION } from '../../text/segmentation.ts';
import type { Segmenter } from '../../text/segmenter.ts';
import { firstIndex, overlapping, type Span } from '../../text/span.ts';
import { withSoundNames } from '../analysis.ts';
import { excerptOf, placeAnswer } from './excerpt.ts';
import { mapInspection, moveSegmentation } from '../offsets.ts';
import type { Plan, PlannedBlock } from './plan.ts';
import { toSource, toText } from './stretch.ts';

/** A block with the decisions that bear on it, those in its margins included. */
export interface Task extends PlannedBlock {
  readonly decisions: readonly Decision[];
}

/** A selection may begin or end in markup, where no mark can go. */
function shrinkToText(pair: PairDecision, plan: Plan): PairDecision | undefined {
  let [from, to] = [Infinity, -Infinity];
  for (const { stretches } of overlapping(plan.blocks, { from: pair.from - 1, to: pair.to + 1 })) {
    for (const stretch of stretches) {
      if (stretch.starts[0] >= pair.to || stretch.ends[stretch.ends.length - 1] <= pair.from) continue;
      const [first, last] = [toText(stretch).start(pair.from), toText(stretch).end(pair.to)];
      if (first >= last) continue;
      from = Math.min(from, stretch.starts[first]);
      to = Math.max(to, stretch.ends[last - 1]);
    }
  }
  if (from === pair.from && to === pair.to) return pair;
  return from < to ? { ...pair, from, to } : undefined;
}

function reachOf({ from, to, stretches }: PlannedBlock): Span {
  return stretches.reduce(
    (reach, { starts, ends }) => ({
      from: Math.min(reach.from, starts[0]),
      to: Math.max(reach.to, ends[ends.length - 1]),
    }),
    { from, to },
  );
}

/** A function that gives any of the plan's blocks its decisions. */
export function taskMaker(plan: Plan, decisions: readonly Decision[] = []): (block: PlannedBlock) => Task {
  const pairs = decisions.filter((each) => each.type === 'pair').sort((a, b) => a.from - b.from);
  const points = decisions
    .filter(
      (each) =>
        each.type !== 'pair' && each.type !== 'confirmation' && !shapesLayout(each) && !isApparatus(each),
    )
    .sort((a, b) => endOf(a) - endOf(b));
  const indexPast = (offset: number): number =>
    firstIndex(points.length, (index) => endOf(points[index]) > offset);
  const longest = pairs.reduce((most, { from, to }) => Math.max(most, to - from), 0);
  const pairFrom = (offset: number): number =>
    firstIndex(pairs.length, (index) => pairs[index].from >= offset);
  return (block) => {
    const { from, to } = reachOf(block);
    const crossing = pairs
      .slice(pairFrom(from - longest), pairFrom(to))
      .filter((pair) => pair.to > from)
      .map((pair) => shrinkToText(pair, plan))
      .filter((pair): pair is PairDecision => pair !== undefined && pair.to > from && pair.from < to)
      .sort((a, b) => a.from - b.from);
    return { ...block, decisions: [...points.slice(indexPast(from), indexPast(to)), ...crossing] };
  };
}

/** For each block, whether a person has confirmed all of its text. Nothing that the model says there is shown. */
export function confirmedBlocks({ blocks }: Plan, decisions: readonly Decision[] = []): boolean[] {
  const read: { from: number; to: number }[] = [];
  const confirmations = decisions.filter((each) => each.type === 'confirmation');
  for (const { from, to } of confirmations.sort((a, b) => a.from - b.from)) {
    if (read.at(-1)?.to === from) read[read.length - 1].to = to;
    else read.push({ from, to });
  }
  return blocks.map((block) =>
    overlapping(read, block).some(({ from, to }) => from <= block.from && block.to <= to),
  );
}

/** Each task's result, counted from its start. They go to the network together, which is faster. */
export async function runTasks<Settings>(
  segmenter: Segmenter<Settings>,
  tasks: readonly Task[],
  settings: Settings,
): Promise<Segmentation[]> {
  const excerpts = tasks.flatMap(({ stretches, decisions }) =>
    stretches.map((one) => excerptOf(one, decisions)),
  );
  const answers = await segmenter.segment(excerpts, settings);
  let next = 0;
  return tasks.map(({ from, stretches, decisions }) => {
    const placed = stretches.map((stretch) => placeAnswer(stretch, decisions, answers[next++]));
    // A note's results fall between those of its host.
    return moveSegmentation(withSoundNames(SEGMENTATION.sorted(joinSegmentations(placed))), -from);
  });
}

/** Details of the character that ends at `offset` of the source, or holds it. */
export async function inspectTasks<Settings>(
  segmenter: Segmenter<Settings>,
  tasks: readonly Task[],
  offset: number,
  settings: Settings,
): Promise<Inspection | undefined> {
  for (const { stretches, decisions } of tasks) {
    for (const stretch of stretches) {
      const index = toText(stretch).end(offset - 1);
      if (index < stretch.core.from || index >= stretch.core.to || stretch.starts[index] >= offset) continue;
      const inspection = await segmenter.inspect(excerptOf(stretch, decisions), index + 1, settings);
      return inspection && mapInspection(inspection, toSource(stretch));
    }
  }
  return undefined;
}
