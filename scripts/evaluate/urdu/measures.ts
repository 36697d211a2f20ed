import { applyEdits } from '../../../src/text/finding.ts';
import type { Span } from '../../../src/text/span.ts';
import { inner, type GoldText, type Segment } from '../../../src/evaluation/urdu/ends.ts';
import { noCounts, tally, type Counts, type Forecast } from '../../../src/evaluation/scores.ts';

/** The gold sets' own definition of a candidate, kept apart from the product's so that scores compare with peers'. */
const CANDIDATE = /[۔؟!.?…](?:[\s"'“”‘’«»)\]]*[۔؟!.?…]|\s*["'“”‘’«»)\]])*/g;

export interface CandidateVerdict extends Span, Forecast {
  readonly text: string;
  readonly isWrong: boolean;
}

/** Each candidate's verdict, where an end anywhere in it counts, and exact boundaries over the whole text. */
export async function scoreMarks(
  segment: Segment,
  records: readonly GoldText[],
): Promise<{ candidates: CandidateVerdict[]; boundaries: Counts }> {
  const results = await segment(records.map(({ text }) => text));
  const boundaries = noCounts();
  const candidates = records.flatMap(({ text, ends }, index) => {
    const { breaks, declined } = results[index];
    const found = breaks.map(({ offset }) => offset);
    tally(boundaries, inner(found, text), inner(ends, text));
    return Array.from(text.matchAll(CANDIDATE), ({ index: from, 0: { length } }) => {
      const holds = (offset: number): boolean => offset > from && offset <= from + length;
      const stated = [...breaks, ...declined]
        .filter(({ offset }) => holds(offset))
        .map(({ confidence }) => confidence);
      const happened = ends.some(holds);
      return {
        text,
        from,
        to: from + length,
        probability: Math.max(0, ...stated),
        happened,
        isWrong: found.some(holds) !== happened,
      };
    }).filter(({ to }) => to < text.length);
  });
  return { candidates, boundaries };
}

/** How well each mark is put back into text that has lost all its punctuation, as dictation has. */
export async function scoreDictation(
  segment: Segment,
  records: readonly GoldText[],
): Promise<Record<string, Counts>> {
  const wordsOf = (text: string): string[] =>
    text.match(/[\p{L}\p{M}\p{N}\u200C]+[^\p{L}\p{M}\p{N}\u200C]*/gu) ?? [];
  const bare = records.map(({ text }) =>
    wordsOf(text)
      .map((word) => word.replace(/[^\p{L}\p{M}\p{N}\u200C]/gu, ''))
      .join(' '),
  );
  const results = await segment(bare);
  const scores = { '۔': noCounts(), '؟': noCounts(), '،': noCounts() };
  records.forEach(({ text }, index) => {
    // A mark within a glued word would put the rest out of line.
    const added = results[index].findings.filter(
      ({ isRoutine, from, to, replacement }) => isRoutine && from === to && replacement.length === 1,
    );
    const [written, found] = [wordsOf(text), wordsOf(applyEdits(bare[index], added))];
    for (const [mark, counts] of Object.entries(scores)) {
      const places = (words: string[]): number[] =>
        [...words.keys()].slice(0, mark === '؟' ? undefined : -1).filter((at) => words[at].includes(mark));
      tally(counts, places(found), places(written));
    }
  });
  return scores;
}
