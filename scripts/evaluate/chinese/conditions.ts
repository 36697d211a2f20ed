// Scores under conditions other than a bare paragraph: other scripts, known gaps, punctuated input.
import { Converter } from 'opencc-js';
import { foldText } from '../../../src/chinese/input/fold.ts';
import type { Engine } from '../../../src/engine/node/engine.ts';
import { seededRandom } from '../../../src/network/random.ts';
import { applyEdits } from '../../../src/text/finding.ts';
import { WOODBLOCK_VARIANTS } from '../../train/chinese/woodblock-variants.ts';
import { f1 } from '../../../src/evaluation/scores.ts';
import {
  countBreaks,
  countMarks,
  INNER,
  type Outcome,
  type Scope,
} from '../../../src/evaluation/chinese/metrics.ts';
import { predict, segmentAll } from './predict.ts';
import type { Reference } from '../../../src/evaluation/chinese/reference.ts';

type Row = Record<string, string | number>;

/** The same reference with its characters respelled one for one, perhaps to other lengths. */
function respelled(reference: Reference, convert: (text: string) => string): Reference {
  const [before, after] = [Array.from(reference.text), Array.from(convert(reference.text))];
  if (before.length !== after.length) return reference;
  const moved = new Map([[0, 0]]);
  let [from, to] = [0, 0];
  before.forEach((character, index) => moved.set((from += character.length), (to += after[index].length)));
  const move = (offset: number): number => moved.get(offset) ?? offset;
  return {
    ...reference,
    text: after.join(''),
    gaps: reference.gaps.map(move),
    marks: new Map([...reference.marks].map(([offset, mark]) => [move(offset), mark])),
    pairs: [],
  };
}

/** Break F1 on the traditional-script paragraphs, and the others, converted by OpenCC or to woodblock forms. */
export async function scoreScripts(engine: Engine, references: readonly Reference[]): Promise<Row[]> {
  const [toTraditional, toSimplified] = [
    Converter({ from: 'cn', to: 'tw' }),
    Converter({ from: 'tw', to: 'cn' }),
  ];
  const variants = new Map(WOODBLOCK_VARIANTS.map(([standard, variant]) => [foldText(standard), variant]));
  const toWoodblock = (text: string): string =>
    Array.from(toTraditional(text), (character) => variants.get(foldText(character)) ?? character).join('');
  const rows: Row[] = [];
  for (const [form, convert] of Object.entries({
    traditional: toTraditional,
    simplified: toSimplified,
    woodblock: toWoodblock,
  })) {
    const outcomes = await predict(
      engine,
      references.map((reference) => respelled(reference, convert)),
    );
    rows.push({ Form: form, Breaks: f1(countBreaks(outcomes)), Marks: f1(countMarks(outcomes)) });
  }
  return rows;
}

/** A random tenth of the gaps decided as the editor did, scored on the other nine tenths. */
export async function scoreRevealed(engine: Engine, bare: readonly Outcome[]): Promise<Row[]> {
  const random = seededRandom(1);
  const references = bare.map(({ reference }) => reference);
  const revealed = new Map(
    references.map((reference) => [reference, new Set(reference.gaps.filter(() => random() < 0.1))]),
  );
  const informed = await predict(engine, references, (reference) => ({
    decisions: [...(revealed.get(reference) ?? [])].map((offset) => ({
      type: 'gap',
      offset,
      mark: reference.marks.get(offset) ?? null,
    })),
  }));
  const hidden: Scope = (offset, reference) =>
    INNER(offset, reference) && !revealed.get(reference)?.has(offset);
  return Object.entries({ 'nothing known': bare, 'a tenth of the gaps decided': informed }).map(
    ([given, outcomes]) => ({
      Given: given,
      Breaks: f1(countBreaks(outcomes, hidden)),
      Marks: f1(countMarks(outcomes, hidden)),
    }),
  );
}

function punctuate({ text, marks }: Reference, spell: (mark: string) => string): string {
  return applyEdits(
    text,
    [...marks].map(([offset, mark]) => ({ from: offset, to: offset, replacement: spell(mark) })),
  );
}

/** Text with 。 at each of the editor's breaks, modernised. */
export async function scoreModernising(engine: Engine, references: readonly Reference[]): Promise<Row> {
  const jobs = references.map((reference) => ({
    source: punctuate(reference, () => '。'),
    settings: { lzh: { modernise: true } },
  }));
  const outcomes = (await segmentAll(engine, jobs)).map((result, index): Outcome => {
    const modern = new Map(result.findings.map(({ to, replacement }) => [to, replacement]));
    let circles = 0;
    const breaks = result.breaks.map((gap) => {
      if (gap.origin === 'source') circles++;
      return { ...gap, offset: gap.offset - circles, mark: modern.get(gap.offset) ?? gap.mark };
    });
    return { reference: references[index], result: { ...result, breaks } };
  });
  return { Given: 'every break, as 。', Breaks: f1(countBreaks(outcomes)), Marks: f1(countMarks(outcomes)) };
}

/** How often proofreading objects to the editor's own pause marks, for each 1,000 characters. */
export async function scoreProofreading(engine: Engine, references: readonly Reference[]): Promise<Row> {
  const jobs = references.map((reference) => ({
    source: punctuate(reference, (mark) => mark),
    settings: { lzh: { proofread: true } },
  }));
  const thousands = references.reduce((sum, { gaps }) => sum + gaps.length, 0) / 1000;
  const rates: Record<string, number> = {};
  for (const { kind } of (await segmentAll(engine, jobs)).flatMap(({ findings }) => findings)) {
    rates[kind] = (rates[kind] ?? 0) + 1 / thousands;
  }
  return rates;
}
