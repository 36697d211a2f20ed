import type { JudgedMark } from '../judge.ts';
import type { Fault } from './fault.ts';
import { inUrduForms } from './latin-mark.ts';

const doubled = (mark: string, confidence = 1): Fault => ({
  kind: 'doubled-mark',
  confidence,
  mark,
  isRoutine: true,
});

/** Two stops, or a repeated ؟ or !, or a comma before the mark. Three dots are an ellipsis, and ؟! is meant. */
export function doubledTerminator(mark: JudgedMark, typed: string): Fault | undefined {
  if (typed.length === 1) return undefined;
  const marks = inUrduForms(typed.replace(/[\s\p{Cf}]/gu, ''));
  const isDoubled = /^(?:،?[۔؟]{2}|،[۔؟!]|؟{3,}|!{2,}|۔!|!۔)$/.test(marks);
  if (!isDoubled || !(mark.isEnd || /[؟!]/.test(marks))) return undefined;
  const kept = /[؟!]/.exec(marks)?.[0];
  return kept ? doubled(kept) : doubled('۔', mark.editorialConfidence);
}

export const doubledComma = (typed: string): Fault | undefined =>
  typed.length > 1 ? doubled(/[؛;]/.test(typed) ? '؛' : '،') : undefined;
