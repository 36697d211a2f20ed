// Plants a hasty writer's slips in published text. Training fits the findings' confidences on them, and evaluation scores them.
import { sentencesOf, type GoldText, type Segment } from '../../../src/evaluation/urdu/ends.ts';
import type { Forecast } from '../../../src/evaluation/scores.ts';
import { seededRandom, type Random } from '../../../src/network/random.ts';
import { applyEdits, type Edit, type Finding, type FindingKind } from '../../../src/text/finding.ts';
import { invertEdits } from '../../../src/text/change.ts';
import type { Span } from '../../../src/text/span.ts';
import { isCall } from '../../../src/urdu/findings/missing-comma.ts';
import { isIndirect } from '../../../src/urdu/judging/questions.ts';
import { readText, wordBefore } from '../../../src/urdu/input/reading.ts';
import { SLIP_RATES, type Slip } from '../../../src/urdu/model/slip-rates.ts';
import { FINITE_VERBS, POSTPOSITIONS } from '../../../src/urdu/input/word-lists.ts';
import { foldWord } from '../../../src/urdu/input/fold.ts';

/** Every place in a record where one slip could be made, with the edit that makes it. */
type Places = (record: GoldText, random: Random) => Edit[];

const matching = (text: string, pattern: RegExp, replacement: string): Edit[] =>
  Array.from(text.matchAll(pattern), ({ index, 0: { length } }) => ({
    from: index,
    to: index + length,
    replacement,
  }));

/** The matches that end a sentence. */
const terminators = ({ text, ends }: GoldText, pattern: RegExp, replacement: string): Edit[] =>
  matching(text, pattern, replacement).filter(({ to }) => ends.includes(to));

/** One of a pattern's matches in each sentence that has any. */
function oneASentence(record: GoldText, random: Random, edits: readonly Edit[]): Edit[] {
  return sentencesOf(record).flatMap((_, index) => {
    const own = edits.filter(({ from }) => from > (record.ends[index - 1] ?? 0) && from < record.ends[index]);
    return own[Math.floor(random() * own.length)] ?? [];
  });
}

const BETWEEN_WORDS = /(?<=\p{L})(?= \p{L})/gu;
const BEFORE_POSTPOSITION = new RegExp(String.raw`(?<=\p{L})(?= (?:${[...POSTPOSITIONS].join('|')}) )`, 'gu');

/** A comma before an item of at most three words and no verb, after which comes another comma, or اور or یا. */
function listCommas({ text }: GoldText): Edit[] {
  return Array.from(
    text.matchAll(/(?<=(\p{L}+))،(?= (?!اور |یا )(\p{L}+(?: \p{L}+){0,2}?)(?:،| اور | یا ))/gu),
  )
    .filter(
      ([, before, item]) => ![before, ...item.split(' ')].some((word) => FINITE_VERBS.has(foldWord(word))),
    )
    .map(({ index }) => ({ from: index, to: index + 1, replacement: '' }));
}

export function callMarks({ text }: GoldText): Edit[] {
  const reading = readText(text);
  const marked = new Set(reading.candidates.map(({ word }) => word));
  return reading.words.flatMap(({ to }, word) =>
    /^[،!] ?\p{L}/u.test(text.slice(to, to + 3)) && isCall(reading, word, marked)
      ? { from: to, to: to + 1, replacement: text[to + 1] === ' ' ? '' : ' ' }
      : [],
  );
}

const closingMarks = ({ text }: GoldText, isBracket: boolean): Edit[] =>
  readText(text)
    .enclosed.flatMap(({ kind, opening, closing }) =>
      opening && closing && (kind === 'bracket') === isBracket
        ? { from: closing.from, to: closing.to, replacement: '' }
        : [],
    )
    .sort((a, b) => a.from - b.from);

/** A full stop after an indirect question is no slip. */
function directQuestions(record: GoldText): Edit[] {
  const reading = readText(record.text);
  return terminators(record, /؟/g, '۔').filter(({ from }) => {
    const start = record.ends.findLast((end) => end <= from) ?? 0;
    return !isIndirect(reading, wordBefore(reading, start) + 1, wordBefore(reading, from));
  });
}

const ARABIC_FORMS: Readonly<Record<string, string>> = { ی: 'ي', ک: 'ك', ہ: 'ه', ھ: 'ه' };

const respellings = ({ text }: GoldText): Edit[] =>
  Array.from(text.matchAll(/[\p{L}\p{M}]+/gu))
    .filter(([word]) => /[یکہھ]/.test(word))
    .map(({ index, 0: word }) => ({
      from: index,
      to: index + word.length,
      replacement: word.replace(/[یکہھ]/g, (letter) => ARABIC_FORMS[letter]),
    }));

const SLIPS: Readonly<Record<Slip, { readonly kind: FindingKind; readonly places: Places }>> = {
  'missing-terminator': {
    kind: 'missing-terminator',
    places: (record) => terminators(record, / ?[۔؟](?= .)/g, ''),
  },
  'mid-sentence-terminator': {
    kind: 'mid-sentence-terminator',
    places: (record, random) => oneASentence(record, random, matching(record.text, BETWEEN_WORDS, '۔')),
  },
  question: { kind: 'wrong-terminator', places: directQuestions },
  statement: { kind: 'wrong-terminator', places: (record) => terminators(record, /۔/g, '؟') },
  list: { kind: 'missing-comma', places: listCommas },
  call: { kind: 'missing-comma', places: callMarks },
  'stray-comma': {
    kind: 'stray-comma',
    places: (record, random) => oneASentence(record, random, matching(record.text, BEFORE_POSTPOSITION, '،')),
  },
  quotation: { kind: 'unclosed-pair', places: (record) => closingMarks(record, false) },
  bracket: { kind: 'unclosed-pair', places: (record) => closingMarks(record, true) },
  letter: { kind: 'letter', places: respellings },
  'comma-for-stop': {
    kind: 'comma-for-stop',
    places: (record) => terminators(record, /۔(?= ?\p{L})/gu, '،'),
  },
};

export const kindOf = (slip: Slip): FindingKind => SLIPS[slip].kind;

/** The slip that would draw a finding, or the finding's kind if none is planted for it. */
export function slipOf({ kind, cause, replacement }: Finding): string {
  if (kind === 'wrong-terminator') return replacement.includes('؟') ? 'question' : 'statement';
  return cause ?? kind;
}

export interface Trial {
  readonly planted: number;
  /** Each finding of the slip's sort, and whether it is on a planted slip. */
  readonly forecasts: readonly Forecast[];
  /** How many of those that are would give the writer's text back. */
  readonly restored: number;
}

const meets = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to;

/** A record with slips in it, and the edits that would take them out. */
export interface Spoilt {
  readonly text: string;
  readonly cures: readonly Edit[];
}

/** Plants a slip at a rate, in `draws` copies of the records. */
export function plantSlip(
  records: readonly GoldText[],
  slip: Slip,
  draws: number,
  rate: number = SLIP_RATES[slip],
): Spoilt[] {
  const random = seededRandom(Object.keys(SLIPS).indexOf(slip));
  // Some published text has wrong letters of its own.
  const sound = slip === 'letter' ? records.filter(({ text }) => !/[يىكه]/.test(text)) : records;
  return Array.from({ length: draws }, () => sound)
    .flat()
    .map((record) => {
      const edits = SLIPS[slip].places(record, random).filter(() => random() < rate);
      return { text: applyEdits(record.text, edits), cures: invertEdits(record.text, edits) };
    });
}

/** Plants a slip, and sees what is found. */
export async function trySlip(
  segment: Segment,
  records: readonly GoldText[],
  slip: Slip,
  draws: number,
  rate?: number,
): Promise<Trial> {
  const { kind } = SLIPS[slip];
  const copies = plantSlip(records, slip, draws, rate);
  const results = await segment(copies.map(({ text }) => text));
  let restored = 0;
  const forecasts = copies.flatMap(({ text, cures }, index) => {
    const unfound = new Set(cures);
    return results[index].findings
      .filter((finding) => slipOf(finding) === slip)
      .map((finding) => {
        // A pair that is left open is found even if the place offered for its end is not the writer's.
        const cure =
          [...unfound].find((each) => meets(each, finding)) ??
          (kind === 'unclosed-pair' ? [...unfound].at(0) : undefined);
        if (cure) unfound.delete(cure);
        const restores = cure !== undefined && applyEdits(text, [cure]) === applyEdits(text, [finding]);
        restored += Number(restores);
        // A letter's confidence is in its correction.
        return {
          probability: finding.confidence,
          happened: slip === 'letter' ? restores : cure !== undefined,
        };
      });
  });
  return { planted: copies.reduce((sum, { cures }) => sum + cures.length, 0), forecasts, restored };
}
