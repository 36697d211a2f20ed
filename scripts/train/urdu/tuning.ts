import type { GoldText } from '../../../src/evaluation/urdu/ends.ts';
import { createMemo, memoise } from '../../../src/engine/worker/memo.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';
import { GapTagger } from '../../../src/urdu/model/gap-tagger.ts';
import { Judge } from '../../../src/urdu/judging/judge.ts';
import { decodeUrduModel, FITTED_DOUBTS, type UrduTuning } from '../../../src/urdu/model/model.ts';
import { UNCHANGED, type Calibration } from '../../../src/urdu/model/odds.ts';
import { wordingOf, WORDINGS, type Wording } from '../../../src/urdu/judging/questions.ts';
import type { Slip } from '../../../src/urdu/model/slip-rates.ts';
import { callMarks } from '../../evaluate/urdu/slips.ts';
import { fitCalibration, type Observation } from './calibration.ts';
import { endWords, labelGold, type LabelledText } from './labelled-text.ts';
import { fitRates, observeEnds, type RealCopy } from './real-rates.ts';
import { DRAWS, observe } from './suspicions.ts';

/** Chosen on dev, to keep wrong findings few. A list's comma, which must be asked for, is seldom so sure. */
const THRESHOLDS = {
  findingThreshold: 0.5,
  commaThreshold: 0.2,
  thresholds: {
    'missing-terminator': 0.53,
    'comma-for-stop': 0.65,
    'mid-sentence-terminator': 0.7,
    'stray-comma': 0.7,
  },
};

/**
 * Most labelled slips are a hasty writer's, and a fit to those alone would misjudge a careful writer's. So the places
 * in edited prose join them, and each counts as this much of a label. Chosen on dev.
 */
const AS_LABEL = { planted: 0.25, untouched: 0.06 };
/** How many labels it takes to move a cue's weight far. */
const PULL = 5;

const besideLabels = ([logOdds, isThere, cues]: Observation): Observation => [
  logOdds,
  isThere,
  cues,
  AS_LABEL[isThere ? 'planted' : 'untouched'],
];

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

/**
 * Fits a model's probabilities on edited prose that the tagger has not seen, by planting slips in it. `dev` alone is too
 * small to weigh cues on, so `documents` join it for those. The rate of each slip comes from `real` findings.
 */
export async function tune(
  model: Model,
  dev: readonly GoldText[],
  documents: readonly (readonly GoldText[])[],
  real: RealCopy,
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
  const realEnds = await observeEnds(new Judge(untuned, tagger), real);
  for (const slip of [...FITTED_DOUBTS, 'question', 'statement', 'comma-for-stop'] as const) {
    const planted = await observe(untuned, tagger, recordsFor[slip] ?? dev, slip);
    const labelled = realEnds.get(slip);
    // Every copy repeats the writer's own slips, which are no more evidence for that.
    doubts[slip] = labelled
      ? fitCalibration([...labelled, ...planted.map(besideLabels)], PULL)
      : fitCalibration(planted, DRAWS);
  }
  // In unedited text these two slips are about as common as the planted ones, and each would count against a plain
  // case. So only the cues' weights are taken from it.
  doubts.statement = { ...doubts.statement, ...UNCHANGED };
  const { weights } = fitCalibration(await observe(untuned, tagger, all, 'quotation'), DRAWS);
  doubts.quotation = { ...doubts.quotation, weights };

  const fitted = { ...UNTUNED, blind, questions, doubts };
  return { ...fitted, ...THRESHOLDS, rates: await fitRates(withTuning(fitted), tagger, real, realEnds) };
}
