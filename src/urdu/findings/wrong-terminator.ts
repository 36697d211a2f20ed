import { questionCues, runCues } from '../judging/cues/questions.ts';
import { mayAskByTone, mayExclaim } from '../judging/questions.ts';
import { slipChance } from '../judging/slip-chance.ts';
import type { Judged } from '../judging/judge.ts';
import { logit, type Suspicion } from '../model/odds.ts';
import { SLIP_RATES } from '../model/slip-rates.ts';
import type { Fault } from './fault.ts';
import { inUrduForms } from './latin-mark.ts';

/** Words that are less likely than this to ask are not looked at again. Most sentences' are. */
const NEGLIGIBLE = 0.01;

/** The log odds of each slip, before the words are read. */
const PRIORS = {
  question: Math.log(SLIP_RATES.question / (1 - SLIP_RATES.statement)),
  statement: Math.log(SLIP_RATES.statement / (1 - SLIP_RATES.question)),
};

/** The evidence that the mark at `index` is a ۔ after a `question`, or a ؟ after a `statement`. */
export function terminatorSuspicion(
  { reading, marks, questions }: Judged,
  index: number,
): (Suspicion & { slip: keyof typeof PRIORS }) | undefined {
  const { word, marksTo, isEnd, isDecided } = marks[index];
  const typed = inUrduForms(marks[index].marks);
  const asks = questions.get(word) ?? 0;
  if (!isEnd || isDecided || !(typed === '؟' || (typed === '۔' && asks >= NEGLIGIBLE))) return undefined;
  const slip = typed === '۔' ? 'question' : 'statement';
  const last = marks.findLast((each) => each.word < word && (each.isEnd || /[؟?!]/.test(each.marks)));
  const first = (last?.word ?? -1) + 1;
  if (slip === 'statement' && (marks[index].inQuote || mayAskByTone(reading, first, word))) return undefined;
  if (slip === 'question' && mayExclaim(reading, first, word)) return undefined;
  return {
    slip,
    offset: marksTo,
    logOdds: logit(slip === 'question' ? asks : 1 - asks) + PRIORS[slip],
    cues: slip === 'question' ? questionCues(reading, first, word) : runCues(reading, word),
  };
}

/** A question that ends in ۔ or a statement that ends in ؟. */
export function wrongTerminator(judged: Judged, index: number): Fault | undefined {
  const suspicion = terminatorSuspicion(judged, index);
  if (!suspicion) return undefined;
  const { slip } = suspicion;
  const chance = slipChance(judged, slip, suspicion);
  return {
    kind: 'wrong-terminator',
    confidence: judged.marks[index].editorialConfidence * chance,
    mark: slip === 'question' ? '؟' : '۔',
  };
}
