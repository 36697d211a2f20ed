// How well marks come across from another edition, which is made here by damaging the reference.
import { withVariants } from '../../../src/chinese/collation/variants.test-support.ts';
import type { Engine } from '../../../src/engine/node/engine.ts';
import { moveSegmentation } from '../../../src/engine/offsets.ts';
import { paragraphsOf, type PunctuatedDocument } from '../../../src/evaluation/chinese/document.ts';
import {
  countBreaks,
  countMarks,
  countPairs,
  type Outcome,
} from '../../../src/evaluation/chinese/metrics.ts';
import { referencesOf, type Reference } from '../../../src/evaluation/chinese/reference.ts';
import { f1, printTable } from '../../../src/evaluation/scores.ts';
import { seededRandom, shuffle } from '../../../src/network/random.ts';
import { isDisputed } from '../../../src/text/references.ts';
import { type Segmentation, SEGMENTATION } from '../../../src/text/segmentation.ts';
import { Informant } from '../../../src/engine/references/informant.ts';
import { planJob } from '../../../src/engine/planning/plan.ts';
import { missedFloor } from '../floors.ts';

const VARIANTS = 0.05;
/** Of each work, this many paragraphs' worth of characters are marked. */
const SAMPLE = 2500;

interface Condition {
  readonly name: string;
  readonly edition: (paragraphs: string[], unrelated: string[]) => string[];
  /** What stands between our paragraphs. */
  readonly joint?: string;
}

const random = seededRandom(1);
const damaged = (paragraphs: readonly string[]): string[] =>
  withVariants(paragraphs.join('\n'), VARIANTS, random).split('\n');

function withCommentary(paragraphs: string[], unrelated: string[]): string[] {
  const sentences = unrelated
    .join('')
    .replace(/[^\p{Script=Han}，。]/gu, '')
    .split(/(?<=。)/);
  return paragraphs.map((paragraph) =>
    paragraph.replace(
      /。[」』”’]*/g,
      (end) => end + (random() < 0.5 ? sentences[Math.floor(random() * sentences.length)] : ''),
    ),
  );
}

const TARGET = '5% of characters changed, dropped or added';
const CONDITIONS: readonly Condition[] = [
  { name: 'None', edition: () => [] },
  { name: 'The same characters', edition: (paragraphs) => paragraphs },
  { name: TARGET, edition: damaged },
  { name: '…and our text in one line', edition: damaged, joint: '' },
  {
    name: '…and shuffled, with commentary',
    edition: (own, other) => shuffle(withCommentary(damaged(own), other), random),
  },
];

/** One document's result, parted into those of its paragraphs. */
function outcomesIn(references: readonly Reference[], whole: Segmentation, joint: string): Outcome[] {
  let end = -joint.length;
  return references.map((reference) => {
    const from = end + joint.length;
    const to = (end = from + reference.text.length);
    const own = SEGMENTATION.filter(whole, {
      point: ({ offset }) => offset > from && offset <= to,
      span: (span) => span.from >= from && span.from < to,
    });
    return { reference, result: moveSegmentation(own, -from) };
  });
}

function openingOf(documents: readonly PunctuatedDocument[]): Reference[] {
  let length = 0;
  return referencesOf(documents).filter(({ text }) => (length += text.length) - text.length < SAMPLE);
}

/** How many of the pairs of different works have any character matched, which alone could change a mark. */
function countFalseMatches(works: readonly (readonly PunctuatedDocument[])[]): Record<string, number> {
  const plans = works.map((documents) =>
    planJob({
      source: referencesOf(documents)
        .map(({ text }) => text)
        .join('\n'),
      language: 'lzh',
    }),
  );
  const matched = works.flatMap((documents, edition) => {
    const informant = new Informant();
    const like = { text: documents.flatMap(paragraphsOf).join('\n') };
    return plans.flatMap((plan, work) =>
      work === edition
        ? []
        : (informant.inform(
            { like },
            plan,
            plan.blocks.map((_, block) => `${work} ${block}`),
          ).collation?.matched ?? 0),
    );
  });
  return {
    'Pairs of works': matched.length,
    'With a match': matched.filter(Boolean).length,
    'Characters matched': matched.reduce((sum, count) => sum + count),
  };
}

/** Prints the scores, and returns the floors that they missed. */
export async function evaluateWitness(
  engine: Engine,
  works: readonly (readonly PunctuatedDocument[])[],
): Promise<string[]> {
  const rows = [];
  for (const { name, edition, joint = '\n' } of CONDITIONS) {
    const outcomes: Outcome[] = [];
    for (const [index, documents] of works.entries()) {
      const references = openingOf(documents);
      const text = edition(
        documents.flatMap(paragraphsOf),
        works[(index + 1) % works.length].flatMap(paragraphsOf),
      ).join('\n');
      const source = references.map((reference) => reference.text).join(joint);
      const { segmentation } = await engine.segmentOne({ source, language: 'lzh', like: { text } });
      outcomes.push(...outcomesIn(references, segmentation, joint));
    }
    const characters = outcomes.reduce((sum, { reference }) => sum + reference.gaps.length, 0);
    const disputes = outcomes
      .flatMap(({ result }) => [...result.breaks, ...result.declined])
      .filter(isDisputed).length;
    rows.push({
      'The other edition': name,
      Breaks: f1(countBreaks(outcomes)),
      Marks: f1(countMarks(outcomes)),
      Quotations: f1(countPairs(outcomes, 'quote')),
      Titles: f1(countPairs(outcomes, 'title')),
      'Disputes in 1,000': (1000 * disputes) / characters,
    });
  }
  printTable('Marks from another edition, F1', rows);
  printTable('Another work as the edition', [countFalseMatches(works)]);
  const scores = rows.filter((row) => row['The other edition'] === TARGET).map(({ Marks }) => Marks);
  return missedFloor('lzh.witness.marks', Math.max(...scores));
}
