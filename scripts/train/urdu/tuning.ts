import type { GoldText } from '../../../src/evaluation/urdu/ends.ts';
import { createMemo, memoise } from '../../../src/engine/worker/memo.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';
import type { Tagger } from '../../../src/network/tagger.ts';
import { REPORTED_CONFIDENCE } from '../../../src/text/segmentation.ts';
import { commaSuspicions } from '../../../src/urdu/findings/missing-comma.ts';
import { pairSuspicions } from '../../../src/urdu/findings/unclosed-pair.ts';
import { terminatorSuspicion } from '../../../src/urdu/findings/wrong-terminator.ts';
import { GapTagger } from '../../../src/urdu/model/gap-tagger.ts';
import { Judge, type Judged } from '../../../src/urdu/judging/judge.ts';
import { decodeUrduModel, FITTED_DOUBTS, type UrduTuning } from '../../../src/urdu/model/model.ts';
import {
  logit,
  UNCHANGED,
  type Calibration,
  type Cues,
  type Suspicion,
} from '../../../src/urdu/model/odds.ts';
import { wordingOf, WORDINGS, type Wording } from '../../../src/urdu/judging/questions.ts';
import type { Slip } from '../../../src/urdu/model/slip-rates.ts';
import { segmentWith } from '../../evaluate/urdu/segment.ts';
import { callMarks, kindOf, plantSlip, trySlip, type Trial } from '../../evaluate/urdu/slips.ts';
import { fitLogistic } from '../logistic.ts';
import { endWords, labelGold, type LabelledText } from './labelled-text.ts';

/** How many copies of the text each slip is planted in, to fit its confidence and to choose a threshold. */
const DRAWS = { fitting: 3, choosing: 8 };
/** Each threshold is the highest, within these bounds, at which this share of its slips is found. */
const FOUND = { terminators: 0.73, listCommas: 0.55 };
const THRESHOLDS = { least: 0.3, most: 0.5 };
/** List commas are then taken out at this rate, so that each is mostly the only one missing from its list. */
const SPARSE = 0.1;
/** Texts to a call, which bounds the memory in use. */
const AT_ONCE = 200;

const byName = <Name extends string>(
  names: readonly Name[],
  fit: (name: Name) => Calibration,
): Record<Name, Calibration> =>
  Object.fromEntries(names.map((name) => [name, fit(name)])) as Record<Name, Calibration>;

/** The settings of a model that is yet to be tuned. */
export const UNTUNED: UrduTuning = {
  threshold: 0.5,
  findingThreshold: 0.5,
  commaThreshold: 0.5,
  blind: UNCHANGED,
  questions: byName(WORDINGS, () => UNCHANGED),
  doubts: byName(FITTED_DOUBTS, () => UNCHANGED),
};

type Observation = readonly [logOdds: number, happened: boolean, cues?: Cues];

/** Platt scaling, with a weight for each cue. */
export function fitCalibration(observations: readonly Observation[], pull = 1): Calibration {
  const names = Object.keys(observations.at(0)?.[2] ?? {});
  const [scale, shift, ...weights] = fitLogistic(
    observations.map(([logOdds, happened, cues = {}]) => ({
      inputs: [logOdds, 1, ...names.map((name) => Number(cues[name]))],
      happened,
    })),
    [1, 0, ...names.map(() => 0)],
    pull,
  );
  if (names.length === 0) return { scale, shift };
  return { scale, shift, weights: Object.fromEntries(names.map((name, index) => [name, weights[index]])) };
}

export async function fitEnds(gapTagger: GapTagger, texts: readonly LabelledText[]): Promise<Calibration> {
  const beliefs = await gapTagger.blind(texts.map(({ reading }) => reading));
  return fitCalibration(
    texts.flatMap((text, index) => {
      const ends = endWords(text);
      return Array.from(beliefs[index].end.slice(0, -1), (logOdds, word): Observation => [
        logOdds,
        ends.has(word),
      ]).filter((_, word) => !text.reading.gaps[word].pause);
    }),
  );
}

async function fitQuestions(
  gapTagger: GapTagger,
  texts: readonly LabelledText[],
): Promise<UrduTuning['questions']> {
  const beliefs = await gapTagger.blind(texts.map(({ reading }) => reading));
  const observations = new Map<Wording, Observation[]>(WORDINGS.map((wording) => [wording, []]));
  texts.forEach(({ reading, verdicts }, text) => {
    let first = 0;
    reading.candidates.forEach(({ word, marks }, index) => {
      if (verdicts[index] && word >= first && /^[۔؟]$/.test(marks))
        observations
          .get(wordingOf(reading, first, word))
          ?.push([beliefs[text].question[word], marks === '؟']);
      if (verdicts[index] || /[؟?!]/.test(marks)) first = word + 1;
    });
  });
  return byName(WORDINGS, (wording) => {
    const own = observations.get(wording) ?? [];
    if (wording !== 'idiom') return fitCalibration(own);
    // The tagger is taught that an opening کیا always asks, so its belief is worth nothing here.
    return { ...fitCalibration(own.map(([, isQuestion]) => [0, isQuestion])), scale: 0 };
  });
}

const commasOf = (cause: 'list' | 'call') => (judged: Judged) =>
  commaSuspicions(judged).filter((suspicion) => suspicion.cause === cause);

const pairsOf = (cause: 'quotation' | 'bracket') => (judged: Judged) =>
  pairSuspicions(judged).filter((suspicion) => suspicion.cause === cause);

const terminatorsOf = (slip: 'question' | 'statement') => (judged: Judged) =>
  judged.marks
    .flatMap((_, index) => terminatorSuspicion(judged, index) ?? [])
    .filter((suspicion) => suspicion.slip === slip);

/** The slips whose confidence weighs cues, and where each may be in a text. */
const SUSPICIONS: Partial<Record<Slip, (judged: Judged) => Suspicion[]>> = {
  // The end of a paragraph, and text with no marks, go by the tagger alone.
  'missing-terminator': ({ suspicions, isUnmarked, reading }) =>
    isUnmarked ? [] : [...suspicions].flatMap(([word, own]) => (word < reading.words.length - 1 ? own : [])),
  question: terminatorsOf('question'),
  statement: terminatorsOf('statement'),
  list: commasOf('list'),
  call: commasOf('call'),
  quotation: pairsOf('quotation'),
  bracket: pairsOf('bracket'),
};

/** Plants a slip, and pairs the untuned model's evidence at each place with whether the slip is there. */
async function observe(
  model: Model,
  tagger: Tagger,
  records: readonly GoldText[],
  slip: Slip,
): Promise<Observation[]> {
  const suspicionsIn = SUSPICIONS[slip];
  if (!suspicionsIn) {
    const segment = segmentWith(model, tagger, { findingThreshold: 1e-3 });
    const { forecasts } = await trySlip(segment, records, slip, DRAWS.fitting);
    return forecasts.map(({ probability, happened }) => [logit(probability), happened]);
  }
  const judge = new Judge(model, tagger);
  const copies = plantSlip(records, slip, DRAWS.fitting);
  const observations: Observation[] = [];
  while (copies.length > 0) {
    const some = copies.splice(0, AT_ONCE);
    const all = await judge.judge(
      some.map(({ text }) => ({ text, role: 'prose', decisions: [] })),
      {},
    );
    some.forEach(({ cures }, index) => {
      suspicionsIn(all[index]).forEach(({ offset, logOdds, cues }, count) => {
        // A pair that is left open is found even if the place offered for its end is not the writer's.
        const isThere =
          kindOf(slip) === 'unclosed-pair'
            ? count < cures.length
            : cures.some(({ from, to }) => from <= offset && offset <= to);
        observations.push([logOdds, isThere, cues]);
      });
    });
  }
  return observations;
}

/** The highest threshold at which a share of the planted slips is found. */
function thresholdFor({ planted, forecasts }: Trial, share: number): number {
  const hits = forecasts.filter(({ happened }) => happened).sort((a, b) => b.probability - a.probability);
  const reached = Math.floor(100 * (hits.at(Math.floor(share * planted))?.probability ?? 0)) / 100;
  return Math.min(THRESHOLDS.most, Math.max(THRESHOLDS.least, reached));
}

/**
 * Fits a model's probabilities on edited prose that the tagger has not seen, by planting slips in it. `dev` alone is too
 * small to weigh cues on, so `documents` join it for those.
 */
export async function tune(
  model: Model,
  dev: readonly GoldText[],
  documents: readonly (readonly GoldText[])[],
): Promise<UrduTuning> {
  const tagger = memoise(
    await createTagger(taggerWeights(model), 'wasm'),
    model.manifest.shape,
    createMemo(400e6),
  );
  const gapTagger = new GapTagger(tagger, model.manifest.shape, decodeUrduModel(model).vocabulary);
  const withTuning = (settings: UrduTuning): Model => ({
    ...model,
    manifest: { ...model.manifest, settings },
  });
  const all = [...dev, ...documents.flat()];
  const byWritersOf = (has: (record: GoldText) => boolean): GoldText[] => [
    ...dev,
    ...documents.filter((records) => records.some(has)).flat(),
  ];
  // A writer who never uses ؟, or never marks a call, says nothing of where those belong.
  const asking = byWritersOf(({ text }) => text.includes('؟'));
  const recordsFor: Partial<Record<Slip, readonly GoldText[]>> = {
    'missing-terminator': all,
    'mid-sentence-terminator': all,
    question: asking,
    statement: asking,
    list: all,
    call: byWritersOf((record) => callMarks(record).length > 0),
  };
  const blind = await fitEnds(gapTagger, dev.map(labelGold));
  const questions = await fitQuestions(gapTagger, asking.map(labelGold));

  const untuned = withTuning({ ...UNTUNED, blind, questions });
  const doubts = { ...UNTUNED.doubts };
  for (const slip of [...FITTED_DOUBTS, 'question', 'statement'] as const) {
    // Every copy repeats the writer's own slips, which are no more evidence for that.
    doubts[slip] = fitCalibration(
      await observe(untuned, tagger, recordsFor[slip] ?? dev, slip),
      DRAWS.fitting,
    );
  }
  // In unedited text these two slips are about as common as the planted ones, and each would count against a plain
  // case. So only the cues' weights are taken from it.
  doubts.statement = { ...doubts.statement, ...UNCHANGED };
  const { weights } = fitCalibration(await observe(untuned, tagger, all, 'quotation'), DRAWS.fitting);
  doubts.quotation = { ...doubts.quotation, weights };

  const fitted = { ...UNTUNED, blind, questions, doubts };
  const segment = segmentWith(withTuning(fitted), tagger, { findingThreshold: REPORTED_CONFIDENCE });
  const terminators = await trySlip(segment, dev, 'missing-terminator', DRAWS.choosing);
  const commas = await trySlip(segment, all, 'list', DRAWS.choosing, SPARSE);
  return {
    ...fitted,
    findingThreshold: thresholdFor(terminators, FOUND.terminators),
    commaThreshold: thresholdFor(commas, FOUND.listCommas),
  };
}
