import { questionCues } from '../cues/questions.ts';
import type { Judged } from '../judge.ts';
import { confidenceOf, logit, UNCHANGED, type Suspicion } from '../odds.ts';
import { SLIP_RATES } from '../slip-rates.ts';
import type { Fault } from './fault.ts';
import { inUrduForms } from './latin-mark.ts';

/** Words that are less likely than this to ask are not looked at again. Most sentences' are. */
const NEGLIGIBLE = 0.01;

/** The probability that the words before a mark ask, if that mark is `typed` and ends a sentence. */
function chanceOfQuestion({ marks, questions }: Judged, index: number, typed: '۔' | '؟'): number | undefined {
  const mark = marks[index];
  const isOpen = mark.isEnd && !mark.isDecided && inUrduForms(mark.marks) === typed;
  return isOpen ? (questions.get(mark.word) ?? 0) : undefined;
}

/** The evidence that the mark at `index` is a ۔ after a question. */
export function questionSuspicion(judged: Judged, index: number): Suspicion | undefined {
  const question = chanceOfQuestion(judged, index, '۔');
  if (!question || question < NEGLIGIBLE) return undefined;
  const { word, marksTo } = judged.marks[index];
  const last = judged.marks.findLast((each) => each.word < word && (each.isEnd || /[؟?!]/.test(each.marks)));
  return {
    offset: marksTo,
    logOdds: logit(question) + Math.log(SLIP_RATES.question / (1 - SLIP_RATES.statement)),
    cues: questionCues(judged.reading, (last?.word ?? -1) + 1, word),
  };
}

/** A question that ends in ۔ or a statement that ends in ؟. */
export function wrongTerminator(judged: Judged, index: number): Fault | undefined {
  const faultOf = (mark: string, chance: number): Fault => {
    return { kind: 'wrong-terminator', confidence: judged.marks[index].editorialConfidence * chance, mark };
  };
  const suspicion = questionSuspicion(judged, index);
  const { question: calibration = UNCHANGED } = judged.model.tuning.doubts;
  if (suspicion) return faultOf('؟', confidenceOf(suspicion.logOdds, calibration, suspicion.cues));
  const question = chanceOfQuestion(judged, index, '؟');
  if (question === undefined) return undefined;
  const [slipped, meant] = [(1 - question) * SLIP_RATES.statement, question * (1 - SLIP_RATES.question)];
  return faultOf('۔', slipped / (slipped + meant));
}
