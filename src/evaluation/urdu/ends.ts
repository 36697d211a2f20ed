import type { Segmentation } from '../../text/segmentation.ts';
import { noCounts, tally, type Counts, type Forecast } from '../scores.ts';

/** A record of a gold set. `ends` are offsets just past each sentence. */
export interface GoldText {
  readonly source?: string;
  readonly text: string;
  readonly ends: readonly number[];
}

/** Segments whole texts. */
export type Segment = (texts: readonly string[]) => Promise<Segmentation[]>;

/** A record's own end is free, so no score counts it. */
export const inner = (offsets: readonly number[], text: string): number[] =>
  offsets.filter((offset) => offset < text.length);

export const sentencesOf = ({ text, ends }: GoldText): string[] =>
  ends.map((end, index) => text.slice(ends[index - 1] ?? 0, end).trim());

/** A record with the final marks of each sentence taken away. */
function stripped(record: GoldText): GoldText {
  const sentences = sentencesOf(record).map((sentence) =>
    sentence.replace(/[\s۔؟!.?…]+(?=["'“”‘’)\]]*$)/, ''),
  );
  let length = -1;
  return { text: sentences.join(' '), ends: sentences.map((sentence) => (length += sentence.length + 1)) };
}

/** How well ends are found when their marks are gone, and how honest the confidences are. */
export async function scoreStripped(
  segment: Segment,
  records: readonly GoldText[],
): Promise<{ counts: Counts; forecasts: Forecast[] }> {
  const bare = records.map(stripped);
  const results = await segment(bare.map(({ text }) => text));
  const counts = noCounts();
  const forecasts = bare.flatMap(({ text, ends }, index) => {
    const { breaks, declined } = results[index];
    const found = breaks.map(({ offset }) => offset);
    tally(counts, inner(found, text), inner(ends, text));
    return [...breaks, ...declined]
      .filter(({ origin, offset }) => origin === 'model' && offset < text.length)
      .map(({ offset, confidence }) => ({ probability: confidence, happened: ends.includes(offset) }));
  });
  return { counts, forecasts };
}
