import { seededRandom } from '../../../src/network/random.ts';
import { paragraphsOf, type PunctuatedDocument } from './corpus.ts';
import { withoutNames } from './written-names.ts';

/** The share of documents whose paragraphs are run together, as in books that have none. */
const RUN_ON_SHARE = 0.15;
const RUN_ON_LENGTH = 1200;

/** What one example is made from: a paragraph, or several with line ends between them. */
export interface Sample {
  readonly text: string;
  readonly edition: PunctuatedDocument;
  readonly isRunOn: boolean;
}

/** The names by which a weight can pick out a document. */
export function groupsOf({ file, source, genre, style, work }: PunctuatedDocument): (string | undefined)[] {
  return [file, source, genre, style, work];
}

/**
 * The documents of one pass. Each comes as often as the product of the `weights` that name its file, source, genre,
 * style or work, and a fraction is a chance.
 */
export function weigh(
  documents: readonly PunctuatedDocument[],
  weights: Readonly<Record<string, number>>,
  seed: number,
): PunctuatedDocument[] {
  const known = new Set(documents.flatMap(groupsOf));
  const stray = Object.keys(weights).find((name) => !known.has(name));
  if (stray) throw new Error(`No document has “${stray}” as its file, source, genre, style or work.`);
  const random = seededRandom(seed);
  return documents.flatMap((document) => {
    const weight = [...new Set(groupsOf(document))].reduce(
      (product, name = '') => product * (weights[name] ?? 1),
      1,
    );
    return new Array<PunctuatedDocument>(Math.floor(weight + random())).fill(document);
  });
}

function runTogether(paragraphs: readonly string[]): string[] {
  const runs: string[] = [];
  for (const paragraph of paragraphs) {
    // Names do not count, so a run keeps its order when it resumes on a labelled copy of its corpus.
    const last = runs.at(-1);
    if (last === undefined || withoutNames(last).length >= RUN_ON_LENGTH) runs.push(paragraph);
    else runs[runs.length - 1] += `\n${paragraph}`;
  }
  return runs;
}

export function samplesOf(documents: readonly PunctuatedDocument[]): Sample[] {
  const random = seededRandom(documents.length);
  return documents.flatMap((edition) => {
    const paragraphs = paragraphsOf(edition);
    const isRunOn = random() < RUN_ON_SHARE && paragraphs.length > 1 && edition.style !== 'unchecked';
    return (isRunOn ? runTogether(paragraphs) : paragraphs).map((text) => ({ text, edition, isRunOn }));
  });
}
