import { composedEnd } from '../../text/character.ts';
import { spanOfName, type MarkedSpan } from '../../text/mark.ts';
import { taggedTitles } from '../../text/passage.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import { overlapping, type Span } from '../../text/span.ts';
import { runsIn, type Run } from './runs.ts';

/** The brackets of a work's title and of a chapter's, and the most that they hold. 〈 〉 may hold a long note instead. */
const TITLE_BRACKETS = [
  { brackets: /[《》]/g, longest: Infinity },
  { brackets: /[〈〉]/g, longest: 40 },
];

/** The titles that a source has in brackets of its own, each from one bracket's inner edge to the other's. */
function writtenTitles(source: string, runs: readonly Run[], brackets: RegExp): Span[] {
  const titles: Span[] = [];
  const open = new Map<boolean, number>();
  for (const { from, to, reads, opens, inNote = false } of runs) {
    if (opens === 'block') open.clear();
    if (!inNote || opens) open.delete(true);
    if (reads !== undefined) continue;
    for (const { index, 0: bracket } of source.slice(from, to).matchAll(brackets)) {
      const start = open.get(inNote);
      if (composedEnd(source, from + index)) continue;
      if ('《〈'.includes(bracket)) open.set(inNote, from + index + 1);
      else if (open.delete(inNote) && start !== undefined && start < from + index)
        titles.push({ from: start, to: from + index });
    }
  }
  return titles;
}

const ownTitle = (span: Span): MarkedSpan => ({ ...span, kind: 'title', confidence: 1, origin: 'source' });

const titlesTaggedIn = (runs: readonly Run[]): MarkedSpan[] => taggedTitles(runs).map(ownTitle);

/** The tagged title whose words a selection holds, with or without its tags. */
export function taggedTitleAt(runs: readonly Run[], selected: Span): MarkedSpan | undefined {
  return titlesTaggedIn(runs).find((title) => {
    if (selected.from < title.from || title.to < selected.to) return false;
    const parts = runsIn(runs, title);
    return overlapping(parts, selected).length === parts.length;
  });
}

/** Every title and name, the source's own too, in order. */
export function titlesAndNames(
  source: string,
  runs: readonly Run[],
  { pairs, names = [] }: Pick<Segmentation, 'pairs' | 'names'>,
): MarkedSpan[] {
  const added = pairs.filter(({ kind }) => kind === 'title');
  const written = TITLE_BRACKETS.flatMap(({ brackets, longest }) =>
    writtenTitles(source, runs, brackets).filter(({ from, to }) => to - from <= longest),
  );
  const addedStarts = new Set(added.map(({ from }) => from));
  const tagged = titlesTaggedIn(runs).filter(({ from }) => !addedStarts.has(from));
  const own = [...written.map(ownTitle), ...tagged];
  return [...own, ...added, ...names.map(spanOfName)].sort((a, b) => a.from - b.from || b.to - a.to);
}
