// Squares that a block cutter or a copyist left blank within a column, where the exemplar could not be read.
import { lacunaReading } from '../lacunae.ts';
import { isHonorificGap } from '../spacing.ts';
import type { Line, Run } from './line.ts';

/** One blank square as often parts two sections. */
const BLANKS = /(?<=\p{sc=Han})\u3000{2,}(?=\p{sc=Han})/gu;
/** A column of a table or of verse has only short stretches between its blanks. */
const RUNNING_TEXT = /[^\s\p{P}]{8}/u;

function partedAtBlanks(source: string, run: Run): Run[] {
  if (run.note !== 0 || run.reads !== undefined) return [run];
  const text = source.slice(run.from, run.to);
  const parts: Run[] = [];
  let { from } = run;
  for (const { index, 0: blanks } of text.matchAll(BLANKS)) {
    const end = index + blanks.length;
    if (isHonorificGap(text[index - 1], text.slice(end, end + 2))) continue;
    const span = { from: run.from + index, to: run.from + end };
    const lacuna = { quantity: blanks.length, unit: 'char' } as const;
    parts.push({ ...run, from, to: span.from }, { ...run, ...span, reads: lacunaReading(lacuna), lacuna });
    from = span.to;
  }
  return [...parts, { ...run, from }];
}

/** Makes a lacuna of each run of blank squares in settled lines of prose. */
export function markBlanks(source: string, lines: readonly Line[]): void {
  for (const line of lines) {
    if (!line.role && line.text.includes('\u3000\u3000') && RUNNING_TEXT.test(line.text))
      line.runs = line.runs.flatMap((run) => partedAtBlanks(source, run));
  }
}
