import type { JudgedMark } from '../judge-marks.ts';
import { SLIP_RATES } from '../slip-rates.ts';
import type { Fault } from './fault.ts';
import { inUrduForms } from './latin-mark.ts';

/** A question that ends in ۔ or a statement that ends in ؟. `question` is the probability that its words ask. */
export function wrongTerminator(mark: JudgedMark, question: number): Fault | undefined {
  const typed = inUrduForms(mark.marks);
  if (!mark.isEnd || mark.isDecided || !/^[۔؟]$/.test(typed)) return undefined;
  const [slipped, meant] =
    typed === '۔'
      ? [question * SLIP_RATES.question, (1 - question) * (1 - SLIP_RATES.statement)]
      : [(1 - question) * SLIP_RATES.statement, question * (1 - SLIP_RATES.question)];
  const confidence = (mark.editorialConfidence * slipped) / (slipped + meant);
  return { kind: 'wrong-terminator', confidence, mark: typed === '۔' ? '؟' : '۔' };
}
