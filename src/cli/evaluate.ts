import { detectLanguage } from '../engine/detect-language.ts';
import { jobFor } from '../api/mark.ts';
import type { Engine } from '../engine/node/engine.ts';
import { planJob } from '../engine/planning/plan.ts';
import { SCORERS, type Measure, type Scores } from '../evaluation/own-text.ts';
import { f1, noCounts, precision, recall, type Counts } from '../evaluation/scores.ts';
import type { Segment } from '../evaluation/urdu/ends.ts';
import { LANGUAGES, type Language } from '../text/language.ts';
import { readPassage } from '../text/passage.ts';
import { forEachFile } from './each-file.ts';
import { findInputs } from './inputs.ts';
import type { Options } from './options.ts';
import { print } from './streams.ts';

interface Scored {
  readonly language: Language;
  readonly scores: Scores;
}

const LANGUAGE_NAMES = { lzh: 'Chinese', ur: 'Urdu' };
/** Urdu is read twice: with its marks, and then without. */
const READINGS = { lzh: 1, ur: 2 };

async function scoreSource(engine: Engine, source: string, options: Options): Promise<Scored> {
  const job = jobFor(source, options);
  const { language, layout } = planJob(job);
  const paragraphs = layout.passages
    .filter(({ role }) => role !== 'heading')
    .map((passage) => readPassage(source, passage).text)
    .filter((text) => (detectLanguage(text) ?? language) === language);
  const total = READINGS[language] * paragraphs.reduce((sum, { length }) => sum + length, 0);
  let done = 0;
  const segment: Segment = (texts) =>
    Promise.all(
      texts.map(async (text) => {
        const paragraph = { ...job, source: text, language, reading: { format: 'plain' as const } };
        const { segmentation } = await engine.segmentOne(paragraph);
        options.onProgress?.((done += text.length) / total);
        return segmentation;
      }),
    );
  const scores = await SCORERS[language](paragraphs, segment);
  if (!scores.breaks?.expected)
    throw new Error('it has no marks within its paragraphs to score against. Give a punctuated text.');
  return { language, scores };
}

const measuresIn = (scores: Scores): [Measure, Counts][] => Object.entries(scores) as [Measure, Counts][];

function sumOf(all: readonly Scored[]): Scores {
  const sums: Scores = {};
  for (const [measure, counts] of all.flatMap(({ scores }) => measuresIn(scores))) {
    const sum = (sums[measure] ??= noCounts());
    for (const field of ['right', 'predicted', 'expected'] as const) sum[field] += counts[field];
  }
  return sums;
}

function figuresOf(counts: Counts): Counts & Record<'precision' | 'recall' | 'f1', number> {
  const [p, r, f] = [precision, recall, f1].map((score) => Number(score(counts).toFixed(1)));
  return { precision: p, recall: r, f1: f, ...counts };
}

function tableOf(title: string, { scores }: Scored): string {
  const row = (name: string, cells: string[]): string =>
    `  ${name.padEnd(10)}${cells.map((cell) => cell.padStart(12)).join('')}\n`;
  const rows = measuresIn(scores).map(([measure, counts]) =>
    row(measure, [
      ...[precision, recall, f1].map((score) => score(counts).toFixed(1)),
      String(counts.expected),
    ]),
  );
  return `${title}\n${row('', ['Precision', 'Recall', 'F1', 'In the text'])}${rows.join('')}`;
}

function jsonOf(subject: object, { language, scores }: Scored): string {
  const figures = Object.fromEntries(
    measuresIn(scores).map(([measure, counts]) => [measure, figuresOf(counts)]),
  );
  return `${JSON.stringify({ ...subject, language, ...figures })}\n`;
}

/** Prints each file's scores, and then the total for each language that has several. */
export async function evaluateFiles(
  paths: readonly string[],
  engine: Engine,
  options: Options,
): Promise<void> {
  const isJson = options.format === 'json';
  const all: Scored[] = [];
  await forEachFile(findInputs(paths, undefined), options, {
    work: ({ source }, own) => scoreSource(engine, source, own),
    finish({ label }, scored) {
      all.push(scored);
      return print(
        isJson
          ? jsonOf({ file: label }, scored)
          : tableOf(`${label} (${LANGUAGE_NAMES[scored.language]})`, scored),
      );
    },
  });
  for (const language of LANGUAGES) {
    const own = all.filter((scored) => scored.language === language);
    if (own.length < 2) continue;
    const total = { language, scores: sumOf(own) };
    await print(
      isJson
        ? jsonOf({ files: own.length }, total)
        : tableOf(`All ${own.length} ${LANGUAGE_NAMES[language]} files`, total),
    );
  }
}
