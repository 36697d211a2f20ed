// Findings on untouched prose, each with a language model's verdict on whether an editor would accept it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../../../src/text/finding.ts';
import type { SlipHabits } from '../../../src/text/segmentation.ts';
import type { Segmenter } from '../../../src/text/segmenter.ts';
import type { UrduSettings } from '../../../src/text/settings.ts';
import { isBeforeConnective } from '../../../src/urdu/judging/cues/clauses.ts';
import { blankStart, readText, wordBefore } from '../../../src/urdu/input/reading.ts';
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
  readonly isBeforeConnective: boolean;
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

/** Checks each document as a whole. */
export async function judgementsIn(
  segmenter: Segmenter<UrduSettings>,
  documents: readonly UnseenDocument[],
  settings: UrduSettings = {},
): Promise<Judgement[]> {
  const judgements: Judgement[] = [];
  for (const { source, paragraphs } of documents) {
    const parts = surveyUrdu(paragraphs.map((text) => ({ text, core: { from: 0, to: text.length } })));
    const results = await segmenter.segment(
      parts.map((part) => ({ ...part, role: 'prose', decisions: [] })),
      settings,
    );
    parts.forEach(({ text, context: { habits } }, paragraph) => {
      for (const finding of results[paragraph].findings.filter(isJudgement)) {
        const slip = slipOf(finding);
        const [offset, reading] = [blankStart(text, finding.from), readText(text)];
        const key = [source, paragraph, offset, slip].join('\t');
        judgements.push({
          key,
          slip,
          confidence: finding.confidence,
          habits,
          isBeforeConnective: isBeforeConnective(reading, wordBefore(reading, offset)),
        });
      }
    });
  }
  return judgements;
}
