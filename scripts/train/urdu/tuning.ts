import type { GoldText } from '../../../src/evaluation/urdu/ends.ts';
import { memoise } from '../../../src/engine/worker/memo.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';
import { REPORTED_CONFIDENCE } from '../../../src/text/segmentation.ts';
import { GapTagger } from '../../../src/urdu/gap-tagger.ts';
import { decodeUrduModel, FITTED_DOUBTS, type UrduTuning } from '../../../src/urdu/model.ts';
import { logit, sigmoid, type Calibration } from '../../../src/urdu/odds.ts';
import { wordingOf, WORDINGS, type Wording } from '../../../src/urdu/questions.ts';
import { segmentWith } from '../../evaluate/urdu/segment.ts';
import { callMarks, trySlip } from '../../evaluate/urdu/slips.ts';
import { endWords, labelGold, type LabelledText } from './labelled-text.ts';

/** How many copies of dev each slip is planted in. */
const DRAWS = 6;
/** The threshold is the highest, within these bounds, at which this share of the removed terminators is found. */
const FOUND = 0.72;
const THRESHOLDS = { least: 0.4, most: 0.5 };

/** A missing comma is shown from the confidence that gives this many findings in a sentence of untouched text. */
const COMMA_FINDINGS = 0.012;

const byName = <Name extends string>(
  names: readonly Name[],
  fit: (name: Name) => Calibration,
): Record<Name, Calibration> =>
  Object.fromEntries(names.map((name) => [name, fit(name)])) as Record<Name, Calibration>;

const AS_IT_IS = { scale: 1, shift: 0 };

/** The settings of a model that is yet to be tuned. */
export const UNTUNED: UrduTuning = {
  threshold: 0.5,
  findingThreshold: 0.5,
  commaThreshold: 0.5,
  blind: AS_IT_IS,
  questions: byName(WORDINGS, () => AS_IT_IS),
  doubts: byName(FITTED_DOUBTS, () => AS_IT_IS),
};

type Observation = readonly [logOdds: number, happened: boolean];

/** Platt scaling by Newton's method, drawn gently towards no change so that few observations do no harm. */
export function fitCalibration(observations: readonly Observation[], pull = 1): Calibration {
  let [scale, shift] = [1, 0];
  for (let step = 0; step < 40; step++) {
    let [gScale, gShift, hScale, hBoth, hShift] = [pull * (scale - 1), pull * shift, pull, 0, pull];
    for (const [x, happened] of observations) {
      const p = sigmoid(scale * x + shift);
      const [error, curvature] = [p - Number(happened), p * (1 - p)];
      gScale += error * x;
      gShift += error;
      hScale += curvature * x * x;
      hBoth += curvature * x;
      hShift += curvature;
    }
    const determinant = hScale * hShift - hBoth ** 2;
    const [byScale, byShift] = [hShift * gScale - hBoth * gShift, hScale * gShift - hBoth * gScale];
    // Short steps do not overshoot.
    const damping = Math.max(2 * determinant, 5 * Math.abs(byScale), Math.abs(byShift));
    scale -= byScale / damping;
    shift -= byShift / damping;
  }
  return { scale: Number(scale.toFixed(3)), shift: Number(shift.toFixed(3)) };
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

/**
 * Fits a model's probabilities. `dev` is edited prose, in which slips are planted. Questions and calls are
 * scarce there, so they are fitted on `more` as well, which the tagger must not have seen either.
 */
export async function tune(
  model: Model,
  dev: readonly GoldText[],
  more: readonly GoldText[],
): Promise<UrduTuning> {
  const tagger = memoise(await createTagger(taggerWeights(model), 'wasm'), 200e6);
  const gapTagger = new GapTagger(tagger, model.manifest.shape, decodeUrduModel(model).vocabulary);
  const withTuning = (settings: UrduTuning): Model => ({
    ...model,
    manifest: { ...model.manifest, settings },
  });
  const blind = await fitEnds(gapTagger, dev.map(labelGold));
  const questions = await fitQuestions(gapTagger, [...dev, ...more].map(labelGold));

  const raw = segmentWith(withTuning({ ...UNTUNED, blind, questions }), tagger, { findingThreshold: 1e-3 });
  // Most writers never mark a call, and their calls would pass for false alarms.
  const withCalls = [...dev, ...more].filter((record) => callMarks(record).length > 0);
  const doubts = { ...UNTUNED.doubts };
  for (const doubt of FITTED_DOUBTS) {
    const { forecasts } = await trySlip(raw, doubt === 'call' ? withCalls : dev, doubt, DRAWS);
    // Every copy repeats the writer's own slips, which are no more evidence for that.
    doubts[doubt] = fitCalibration(
      forecasts.map(({ probability, happened }) => [logit(probability), happened]),
      DRAWS,
    );
  }

  const fitted = { ...UNTUNED, blind, questions, doubts };
  const segment = segmentWith(withTuning(fitted), tagger, { findingThreshold: REPORTED_CONFIDENCE });
  const { planted, forecasts } = await trySlip(segment, dev, 'missing-terminator', DRAWS);
  const hits = forecasts.filter(({ happened }) => happened).sort((a, b) => b.probability - a.probability);
  const reached = Math.floor(100 * (hits.at(Math.floor(FOUND * planted))?.probability ?? 0)) / 100;
  const threshold = Math.min(THRESHOLDS.most, Math.max(THRESHOLDS.least, reached));

  const commas = (await segment(dev.map(({ text }) => text)))
    .flatMap(({ findings }) =>
      findings.filter(({ kind }) => kind === 'missing-comma').map(({ confidence }) => confidence),
    )
    .sort((a, b) => b - a);
  const allowed = Math.floor(COMMA_FINDINGS * dev.reduce((sum, { ends }) => sum + ends.length, 0));
  const commaThreshold = Math.min(
    threshold,
    Math.ceil(100 * (commas.at(allowed) ?? REPORTED_CONFIDENCE)) / 100,
  );
  return { ...fitted, threshold, findingThreshold: threshold, commaThreshold };
}
