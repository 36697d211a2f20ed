import type { JudgedMark } from '../judge.ts';
import type { UrduTuning } from '../model.ts';
import type { Fault } from './fault.ts';
import { inUrduForms } from './latin-mark.ts';
import type { QuestionEvidence } from './questions.ts';

/** A question that ends in ۔ or a statement that ends in ؟. */
export function wrongTerminator(
  mark: JudgedMark,
  { wording, probability }: QuestionEvidence,
  tuning: UrduTuning,
): Fault | undefined {
  const typed = inUrduForms(mark.marks);
  if (!mark.isEnd || mark.isDecided || !/^[۔؟]$/.test(typed)) return undefined;
  const slips = tuning.slips[wording];
  const [other, slip] =
    typed === '۔' ? [probability, slips.stopForQuestion] : [1 - probability, slips.questionForStop];
  const confidence = (mark.editorialConfidence * other * slip) / (other * slip + 1 - other);
  return { kind: 'wrong-terminator', confidence, mark: typed === '۔' ? '؟' : '۔' };
}
