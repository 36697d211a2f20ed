import type { Marked } from '../formats/index.ts';

const CONTEXT = 20;

/** A line for each finding, as compilers write them: file, line and column first. */
export function listFindings(label: string, { source, segmentation }: Marked): string {
  let [line, lineStart, lineEnd] = [1, 0, source.indexOf('\n')];
  return segmentation.findings
    .map(({ kind, from, to, replacement, confidence }) => {
      while (lineEnd >= 0 && lineEnd < from) {
        line++;
        lineStart = lineEnd + 1;
        lineEnd = source.indexOf('\n', lineStart);
      }
      const [before, old, fix] = [
        source.slice(Math.max(lineStart, from - CONTEXT), from),
        source.slice(from, to),
        replacement,
      ].map((text) => JSON.stringify(text));
      const place = `${label}:${line}:${from - lineStart + 1}`;
      return `${place}: ${kind} (${Math.round(100 * confidence)}%): ${old} -> ${fix} after ${before}\n`;
    })
    .join('');
}
