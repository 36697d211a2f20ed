import type { GoldText } from '../../../src/evaluation/urdu/ends.ts';
import { createMemo, memoise } from '../../../src/engine/worker/memo.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';
import type { Tagger } from '../../../src/network/tagger.ts';
import { commaEndSuspicion } from '../../../src/urdu/findings/comma-for-stop.ts';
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
import { callMarks, kindOf, plantSlip, trySlip } from '../../evaluate/urdu/slips.ts';
import type { UnseenDocument } from '../../evaluate/urdu/documents.ts';
import { judgementsIn, type Labels } from '../../evaluate/urdu/judgements.ts';
import { createUrduSegmenter } from '../../../src/urdu/index.ts';
import { fitRates } from './real-rates.ts';
import { fitLogistic } from '../logistic.ts';
import { endWords, labelGold, type LabelledText } from './labelled-text.ts';

/** How many copies of the text each slip is planted in. */
const DRAWS = 6;
/** Chosen on dev, for four judgements in five to be accepted. A list's comma, which must be asked for, is seldom so sure. */
const THRESHOLDS = {
  findingThreshold: 0.5,
  commaThreshold: 0.3,
  thresholds: { 'missing-terminator': 0.6, 'comma-for-stop': 0.65 },
};
const EVERY_FINDING = { findingThreshold: 1e-3, listCommas: true };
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
  'comma-for-stop': (judged) =>
    [...judged.hiddenCommas.keys()].flatMap((word) => commaEndSuspicion(judged, word) ?? []),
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
    const segment = segmentWith(model, tagger, EVERY_FINDING);
    const { forecasts } = await trySlip(segment, records, slip, DRAWS);
    return forecasts.map(({ probability, happened }) => [logit(probability), happened]);
  }
  const judge = new Judge(model, tagger);
  const copies = plantSlip(records, slip, DRAWS);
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

/**
 * Fits a model's probabilities on edited prose that the tagger has not seen, by planting slips in it. `dev` alone is too
 * small to weigh cues on, so `documents` join it for those. The rate of each slip comes from `real` findings.
 */
export async function tune(
  model: Model,
  dev: readonly GoldText[],
  documents: readonly (readonly GoldText[])[],
  real: { readonly documents: readonly UnseenDocument[]; readonly labels: Labels },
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
    'comma-for-stop': all,
    call: byWritersOf((record) => callMarks(record).length > 0),
  };
  const blind = await fitEnds(gapTagger, dev.map(labelGold));
  const questions = await fitQuestions(gapTagger, asking.map(labelGold));

  const untuned = withTuning({ ...UNTUNED, blind, questions });
  const doubts = { ...UNTUNED.doubts };
  for (const slip of [...FITTED_DOUBTS, 'question', 'statement', 'comma-for-stop'] as const) {
    // Every copy repeats the writer's own slips, which are no more evidence for that.
    doubts[slip] = fitCalibration(await observe(untuned, tagger, recordsFor[slip] ?? dev, slip), DRAWS);
  }
  // In unedited text these two slips are about as common as the planted ones, and each would count against a plain
  // case. So only the cues' weights are taken from it.
  doubts.statement = { ...doubts.statement, ...UNCHANGED };
  const { weights } = fitCalibration(await observe(untuned, tagger, all, 'quotation'), DRAWS);
  doubts.quotation = { ...doubts.quotation, weights };

  const fitted = { ...UNTUNED, blind, questions, doubts };
  const segmenter = createUrduSegmenter(withTuning(fitted), tagger);
  const rates = fitRates(await judgementsIn(segmenter, real.documents, EVERY_FINDING), real.labels);
  return { ...fitted, ...THRESHOLDS, rates };
}
