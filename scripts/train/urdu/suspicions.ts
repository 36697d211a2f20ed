// The evidence that the model has for each slip, before it is calibrated.
import type { GoldText } from '../../../src/evaluation/urdu/ends.ts';
import type { Model } from '../../../src/network/manifest.ts';
import type { Tagger } from '../../../src/network/tagger.ts';
import { commaSuspicions } from '../../../src/urdu/findings/missing-comma.ts';
import { pairSuspicions } from '../../../src/urdu/findings/unclosed-pair.ts';
import { terminatorSuspicion } from '../../../src/urdu/findings/wrong-terminator.ts';
import { Judge, type Judged } from '../../../src/urdu/judging/judge.ts';
import { logit, type Suspicion } from '../../../src/urdu/model/odds.ts';
import type { Slip } from '../../../src/urdu/model/slip-rates.ts';
import { segmentWith } from '../../evaluate/urdu/segment.ts';
import { kindOf, plantSlip, trySlip } from '../../evaluate/urdu/slips.ts';
import type { Observation } from './calibration.ts';

/** How many copies of the text each slip is planted in. */
export const DRAWS = 6;
export const EVERY_FINDING = { findingThreshold: 1e-3, listCommas: true };
/** Texts to a call, which bounds the memory in use. */
const AT_ONCE = 200;

const commasOf = (cause: 'list' | 'call') => (judged: Judged) =>
  commaSuspicions(judged).filter((suspicion) => suspicion.cause === cause);

const pairsOf = (cause: 'quotation' | 'bracket') => (judged: Judged) =>
  pairSuspicions(judged).filter((suspicion) => suspicion.cause === cause);

const terminatorsOf = (slip: 'question' | 'statement') => (judged: Judged) =>
  judged.marks
    .flatMap((_, index) => terminatorSuspicion(judged, index) ?? [])
    .filter((suspicion) => suspicion.slip === slip);

/** The slips whose confidence weighs cues, and where each may be in a text. */
export const SUSPICIONS: Partial<Record<Slip, (judged: Judged) => Suspicion[]>> = {
  // The end of a paragraph, and text with no marks, go by the tagger alone.
  'missing-terminator': ({ suspicions, isUnmarked, reading }) =>
    isUnmarked ? [] : [...suspicions].flatMap(([word, own]) => (word < reading.words.length - 1 ? own : [])),
  question: terminatorsOf('question'),
  statement: terminatorsOf('statement'),
  'comma-for-stop': ({ commaEnds }) => [...commaEnds.values()],
  list: commasOf('list'),
  call: commasOf('call'),
  quotation: pairsOf('quotation'),
  bracket: pairsOf('bracket'),
};

/** Plants a slip, and pairs the untuned model's evidence at each place with whether the slip is there. */
export async function observe(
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
