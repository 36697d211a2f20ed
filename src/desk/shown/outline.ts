// The headings of a text, to go by and to correct.
import { outlineOf } from '../../engine/analysis.ts';
import { levelStepper } from '../../formats/edition/levels.ts';
import { runsIn, textIn } from '../../formats/edition/runs.ts';
import type { Span } from '../../text/span.ts';
import type { Page } from '../state.ts';

export interface Heading extends Span {
  readonly text: string;
  /** Left out for a line that a person has ruled to be no heading, so that they can rule again. */
  readonly level?: number;
  /** Whether the source sets it lower than that. */
  readonly isRaised?: boolean;
}

const LONGEST_LINE = 60;

export function headingsOf({ content: { source }, blocks, decided, memo }: Page): readonly Heading[] {
  return memo.keep(headingsOf, [source, blocks], () => {
    const { runs } = outlineOf(blocks);
    const lines: { from: number; to: number; level?: number }[] = [];
    for (const { from, to, block, level, opens } of runs) {
      if (block !== 'heading') continue;
      if (opens === 'block' || lines.length === 0) lines.push({ from, to, level });
      else lines[lines.length - 1].to = to;
    }
    const inStep = levelStepper();
    const stepped = lines.map((line) => {
      const level = line.level && inStep(line.level);
      return { ...line, level, isRaised: level !== line.level };
    });
    const denied = decided
      .ofType('structure')
      .filter(
        (ruling) =>
          ruling.kind === 'prose' &&
          ruling.to - ruling.from <= LONGEST_LINE &&
          runsIn(runs, ruling).at(0)?.opens === 'block',
      )
      .map(({ from, to }) => ({ from, to }));
    return [...stepped, ...denied]
      .sort((a, b) => a.from - b.from)
      .map((line) => ({ ...line, text: textIn(source, runs, line) }));
  });
}
