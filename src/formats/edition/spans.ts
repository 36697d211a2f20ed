import { spanOfName, type MarkedSpan } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import type { Run } from './runs.ts';

/** The titles that a source has in 《 》 of its own, each from one bracket's inner edge to the other's. */
function writtenTitles(source: string, runs: readonly Run[]): MarkedSpan[] {
  const titles: MarkedSpan[] = [];
  const open = new Map<boolean, number>();
  for (const { from, to, reads, opens, inNote = false } of runs) {
    if (opens === 'block') open.clear();
    if (!inNote || opens) open.delete(true);
    if (reads !== undefined) continue;
    for (const { index, 0: bracket } of source.slice(from, to).matchAll(/[《》]/g)) {
      const start = open.get(inNote);
      if (bracket === '《') open.set(inNote, from + index + 1);
      else if (open.delete(inNote) && start !== undefined && start < from + index)
        titles.push({ kind: 'title', from: start, to: from + index, confidence: 1, origin: 'source' });
    }
  }
  return titles;
}

/** Every title and name, the source's own too, in order. */
export function titlesAndNames(
  source: string,
  runs: readonly Run[],
  { pairs, names = [] }: Pick<Segmentation, 'pairs' | 'names'>,
): MarkedSpan[] {
  const added = pairs.filter(({ kind }) => kind === 'title');
  return [...writtenTitles(source, runs), ...added, ...names.map(spanOfName)].sort(
    (a, b) => a.from - b.from || b.to - a.to,
  );
}
