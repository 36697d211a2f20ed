import type { Finding } from '../../text/finding.ts';
import { firstIndex } from '../../text/span.ts';
import type { Marked } from '../marked.ts';
import { SCRIPTS } from '../script.ts';

const CONTEXT = 20;

/** For any offset into `source`, its line, counted from 1, and where that line starts. */
export function lineFinder(source: string): (offset: number) => { line: number; start: number } {
  const starts = [0, ...Array.from(source.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  return (offset) => {
    const line = firstIndex(starts.length, (index) => starts[index] > offset);
    return { line, start: starts[line - 1] };
  };
}

/** The findings that were not applied. */
export function unresolved({ segmentation, fixes, unfixed }: Marked): readonly Finding[] {
  const applied = new Set(fixes);
  return unfixed ?? segmentation.findings.filter((finding) => !applied.has(finding));
}

/** A line for each finding that was not applied. */
export const listFindings = (label: string, marked: Marked): string =>
  linesFor(label, marked.source, unresolved(marked));

/** A line for each change that was made unattended. */
export function listFixes(label: string, { source, language, fixes = [] }: Marked): string {
  return SCRIPTS[language].addsMarks ? '' : linesFor(label, source, fixes, 'fixed ');
}

/** How often a text has each of a word's two spellings, to follow a finding's words. */
export const countsOf = (spellings?: Finding['spellings']): string =>
  spellings ? ` (${spellings.map(({ spelling, count }) => `${spelling} ×${count}`).join(', ')})` : '';

/** As compilers write them: file, line and column first. */
function linesFor(label: string, source: string, findings: readonly Finding[], prefix = ''): string {
  const lineAt = lineFinder(source);
  return findings
    .map(({ kind, from, to, replacement, confidence, spellings }) => {
      const { line, start } = lineAt(from);
      const before = source.slice(Math.max(start, from - CONTEXT), from).replace(/^\p{Surrogate}/u, '');
      const [context, old, fix] = [before, source.slice(from, to), replacement].map((text) =>
        JSON.stringify(text),
      );
      const place = `${label}:${line}:${from - start + 1}`;
      return `${place}: ${prefix}${kind} (${Math.round(100 * confidence)}%): ${old} -> ${fix} after ${context}${countsOf(spellings)}\n`;
    })
    .join('');
}
