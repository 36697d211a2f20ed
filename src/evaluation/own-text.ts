// Scores for a text that a user has punctuated, by the same measures as the published ones.
import type { Language } from '../text/language.ts';
import { describeDocument } from './chinese/document.ts';
import { countBreaks, countMarks, countPairs, outcomesOf } from './chinese/metrics.ts';
import { referenceOf } from './chinese/reference.ts';
import type { Counts } from './scores.ts';
import { scoreStripped, type Segment } from './urdu/ends.ts';

export type Measure = 'breaks' | 'marks' | 'quotations' | 'titles';

/** A measure that the text gives no evidence for is left out. */
export type Scores = Partial<Record<Measure, Counts>>;

async function scoreChinese(paragraphs: readonly string[], segment: Segment): Promise<Scores> {
  const edition = describeDocument({ text: paragraphs.join('\n') }, '');
  // A paragraph with no marks has not been edited, and is no evidence against a break.
  const references = paragraphs
    .map((paragraph) => referenceOf(paragraph, edition))
    .filter(({ marks }) => marks.size > 0);
  const outcomes = outcomesOf(references, await segment(references.map(({ text }) => text)));
  return {
    breaks: countBreaks(outcomes),
    ...(edition.style === 'modern' && { marks: countMarks(outcomes) }),
    ...(edition.quotes && { quotations: countPairs(outcomes, 'quote') }),
    ...(edition.titles && { titles: countPairs(outcomes, 'title') }),
  };
}

/** The reference is the writer's terminators, less those that the model takes for an abbreviation's or the like. */
async function scoreUrdu(paragraphs: readonly string[], segment: Segment): Promise<Scores> {
  const records = (await segment(paragraphs)).map(({ breaks }, index) => ({
    text: paragraphs[index],
    ends: breaks.filter(({ origin }) => origin === 'source').map(({ offset }) => offset),
  }));
  const { counts } = await scoreStripped(
    segment,
    records.filter(({ ends }) => ends.length > 0),
  );
  return { breaks: counts };
}

/** Takes the marks out of the paragraphs, has `segment` find them again, and compares. */
export const SCORERS: Record<Language, (paragraphs: readonly string[], segment: Segment) => Promise<Scores>> =
  {
    lzh: scoreChinese,
    ur: scoreUrdu,
  };
