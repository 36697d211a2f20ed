// Findings on untouched prose, each with a language model's verdict on whether an editor would accept it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../../../src/text/finding.ts';
import type { Excerpt, SlipHabits } from '../../../src/text/segmentation.ts';
import type { Segmenter } from '../../../src/text/segmenter.ts';
import type { UrduSettings } from '../../../src/text/settings.ts';
import { blankStart } from '../../../src/urdu/input/reading.ts';
import { surveyUrdu } from '../../../src/urdu/input/survey.ts';
import type { Split, UnseenDocument } from './documents.ts';
import { slipOf } from './slips.ts';

/** A finding that takes judgement. */
export interface Judgement {
  /** Its source, paragraph, offset and slip, parted by tabs, as a line of the labels has them. */
  readonly key: string;
  readonly slip: string;
  readonly confidence: number;
  readonly habits: SlipHabits;
}

/** By a judgement's key, whether it is accepted. */
export type Labels = ReadonlyMap<string, boolean>;

export function readLabels(split: Split): Labels {
  const lines = readFileSync(join(import.meta.dirname, `labels/${split}.tsv`), 'utf8')
    .trim()
    .split('\n');
  return new Map(
    lines.slice(1).map((line) => [line.slice(0, line.lastIndexOf('\t')), line.endsWith('\taccepted')]),
  );
}

/** Matters of style and spelling go by counts and rules, and are not judged. */
const isJudgement = (finding: Finding): boolean =>
  !finding.isRoutine &&
  !['style', 'spelling', 'letter'].includes(finding.kind) &&
  finding.cause !== 'ellipsis';

export const keyOf = (source: string, paragraph: number, text: string, at: number, slip: string): string =>
  [source, paragraph, blankStart(text, at), slip].join('\t');

type Paragraph = Excerpt & { readonly context: { readonly habits: SlipHabits } };

/** A document's paragraphs, each with what the whole says of it. */
export const excerptsOf = ({ paragraphs }: UnseenDocument): Paragraph[] =>
  surveyUrdu(paragraphs.map((text) => ({ text, core: { from: 0, to: text.length } }))).map((part) => ({
    ...part,
    role: 'prose',
    decisions: [],
  }));

/** Checks each document as a whole. */
export async function judgementsIn(
  segmenter: Segmenter<UrduSettings>,
  documents: readonly UnseenDocument[],
  settings: UrduSettings = {},
): Promise<Judgement[]> {
  const judgements: Judgement[] = [];
  for (const document of documents) {
    const excerpts = excerptsOf(document);
    const results = await segmenter.segment(excerpts, settings);
    excerpts.forEach(({ text, context: { habits } }, paragraph) => {
      for (const finding of results[paragraph].findings.filter(isJudgement)) {
        const slip = slipOf(finding);
        const key = keyOf(document.source, paragraph, text, finding.from, slip);
        judgements.push({ key, slip, confidence: finding.confidence, habits });
      }
    });
  }
  return judgements;
}
