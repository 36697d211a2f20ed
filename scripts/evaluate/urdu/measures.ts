import { seededRandom, type Random } from '../../../src/network/random.ts';
import type { FindingKind } from '../../../src/text/finding.ts';
import type { Span } from '../../../src/text/span.ts';
import { inner, sentencesOf, type GoldText, type Segment } from '../../../src/evaluation/urdu/ends.ts';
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

/** The findings that question a writer's judgement rather than their typing. */
export const JUDGEMENTS = [
  'missing-terminator',
  'mid-sentence-terminator',
  'wrong-terminator',
] as const satisfies FindingKind[];
export type Judgement = (typeof JUDGEMENTS)[number];

/** How many findings of each such kind there are for 100 untouched sentences. */
export async function findingRates(segment: Segment, records: readonly GoldText[]): Promise<number[]> {
  const findings = (await segment(records.map(({ text }) => text))).flatMap((result) => result.findings);
  const sentences = records.reduce((sum, { ends }) => sum + ends.length, 0);
  return JUDGEMENTS.map(
    (kind) => (100 * findings.filter((finding) => finding.kind === kind).length) / sentences,
  );
}

/** A sentence with one fault that should draw a finding of this kind, and the fault's offset. */
function spoil(sentence: string, kind: Judgement, random: Random): [text: string, at: number] {
  const body = sentence.slice(0, -1).trimEnd();
  if (kind === 'missing-terminator') return [body, body.length];
  if (kind === 'wrong-terminator') return [body + (sentence.endsWith('؟') ? '۔' : '؟'), body.length];
  const spaces = Array.from(body.matchAll(/(?<=\p{L}) (?=\p{L})/gu), ({ index }) => index);
  const at = spaces[Math.floor(random() * spaces.length)];
  return [`${sentence.slice(0, at)}۔${sentence.slice(at)}`, at];
}

/** Spoils one mark in ten in one way, with several seeds, and counts the findings of that kind that hit a fault. */
export async function scoreFaults(
  segment: Segment,
  records: readonly GoldText[],
  kind: Judgement,
  seeds: number,
): Promise<{ counts: Counts; forecasts: Forecast[] }> {
  const random = seededRandom(JUDGEMENTS.indexOf(kind));
  const spoiled = Array.from({ length: seeds }, () => records)
    .flat()
    .map((record) => {
      const faults: number[] = [];
      let text = '';
      sentencesOf(record).forEach((sentence, index) => {
        if (index > 0) text += ' ';
        const canSpoil = index < record.ends.length - 1 && /\p{L} \p{L}.*[۔؟]$/u.test(sentence);
        const [written, at] = canSpoil && random() < 0.1 ? spoil(sentence, kind, random) : [sentence];
        if (at !== undefined) faults.push(text.length + at);
        text += written;
      });
      return { text, faults };
    });
  const results = await segment(spoiled.map(({ text }) => text));
  const counts = noCounts();
  const forecasts = spoiled.flatMap(({ faults }, index) => {
    const findings = results[index].findings.filter((finding) => finding.kind === kind);
    const places = findings.map(({ from, to }) => faults.find((at) => from <= at && at <= to) ?? -1 - from);
    tally(counts, places, faults);
    return findings.map(({ confidence }, at) => ({ probability: confidence, happened: places[at] >= 0 }));
  });
  return { counts, forecasts };
}

/** Types ۔ for each sentence's ؟ in turn, and counts the findings that ask for it back. Most swaps go the other way. */
export async function scoreUnmarkedQuestions(
  segment: Segment,
  records: readonly GoldText[],
): Promise<{ questions: number; found: number }> {
  const swaps = records.flatMap(({ text, ends }) =>
    ends
      .filter((end) => text[end - 1] === '؟')
      .map((end) => ({ end, text: `${text.slice(0, end - 1)}۔${text.slice(end)}` })),
  );
  const results = await segment(swaps.map(({ text }) => text));
  const found = swaps.filter(({ end }, index) =>
    results[index].findings.some(
      ({ kind, from, to }) => kind === 'wrong-terminator' && from < end && end <= to,
    ),
  );
  return { questions: swaps.length, found: found.length };
}
