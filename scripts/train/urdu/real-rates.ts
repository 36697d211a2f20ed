// From the odds of a slip where it was planted to the odds that an editor would accept its finding in real copy.
import type { Model } from '../../../src/network/manifest.ts';
import type { Tagger } from '../../../src/network/tagger.ts';
import { createUrduSegmenter } from '../../../src/urdu/index.ts';
import type { Judge } from '../../../src/urdu/judging/judge.ts';
import type { UrduTuning } from '../../../src/urdu/model/model.ts';
import { calibrated, logit, UNCHANGED, type Calibration } from '../../../src/urdu/model/odds.ts';
import { SLIP_RATES, type Slip } from '../../../src/urdu/model/slip-rates.ts';
import type { UnseenDocument } from '../../evaluate/urdu/documents.ts';
import {
  excerptsOf,
  judgementsIn,
  keyOf,
  type Judgement,
  type Labels,
} from '../../evaluate/urdu/judgements.ts';
import { fitLogistic } from '../logistic.ts';
import { fitCalibration, type Observation } from './calibration.ts';
import { EVERY_FINDING, SUSPICIONS } from './suspicions.ts';

export interface RealCopy {
  readonly documents: readonly UnseenDocument[];
  readonly labels: Labels;
}

/** Each labelled place in real copy at which a sentence may have ended. Only these slips have labels enough for cues. */
export async function observeEnds(
  judge: Judge,
  { documents, labels }: RealCopy,
): Promise<Map<Slip, Observation[]>> {
  const observed = new Map<Slip, Observation[]>([
    ['missing-terminator', []],
    ['comma-for-stop', []],
  ]);
  for (const document of documents) {
    (await judge.judge(excerptsOf(document), {})).forEach((judged, paragraph) => {
      for (const [slip, observations] of observed) {
        for (const { offset, logOdds, cues } of SUSPICIONS[slip]?.(judged) ?? []) {
          const isAccepted = labels.get(keyOf(document.source, paragraph, judged.excerpt.text, offset, slip));
          if (isAccepted !== undefined) observations.push([logOdds, isAccepted, cues]);
        }
      }
    });
  }
  return observed;
}

/** A rarer slip's labels tell only how common it is, and for a question how that goes with the writer's habit. */
function fitRarer(slip: Slip, judgements: readonly Judgement[], labels: Labels): Calibration {
  const [shift, question] = fitLogistic(
    judgements
      .filter((each) => each.slip === slip && labels.has(each.key))
      .map(({ key, confidence, habits }) => ({
        known: logit(confidence),
        inputs: [1, slip === 'question' ? habits.question : 0],
        happened: labels.get(key) === true,
      })),
    [0, 0],
  );
  return { scale: 1, shift, ...(question !== 0 && { weights: { question } }) };
}

/** The `model` has no such rates yet. `ends` are what `observeEnds` gave. */
export async function fitRates(
  model: Model,
  tagger: Tagger,
  { documents, labels }: RealCopy,
  ends: ReadonlyMap<Slip, readonly Observation[]>,
): Promise<UrduTuning['rates']> {
  const doubts: Partial<Record<Slip, Calibration>> = (model.manifest.settings as UrduTuning).doubts;
  const judgements = await judgementsIn(createUrduSegmenter(model, tagger), documents, EVERY_FINDING);
  const rateOf = (slip: Slip): Calibration => {
    const own = ends
      .get(slip)
      ?.map(([logOdds, isAccepted, cues]): Observation => [
        calibrated(logOdds, doubts[slip] ?? UNCHANGED, cues),
        isAccepted,
      ]);
    return own ? fitCalibration(own) : fitRarer(slip, judgements, labels);
  };
  return Object.fromEntries((Object.keys(SLIP_RATES) as Slip[]).map((slip) => [slip, rateOf(slip)]));
}
