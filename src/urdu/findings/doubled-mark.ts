import type { JudgedMark } from '../judging/judge-marks.ts';
import { mistyped, type Fault } from './fault.ts';
import { inUrduForms } from './latin-mark.ts';

/** Two stops, or a repeated ؟ or !, or a comma before the mark. Three dots are an ellipsis, and ؟! is meant. */
export function doubledTerminator(mark: JudgedMark, typed: string): Fault | undefined {
  if (typed.length === 1) return undefined;
  const marks = inUrduForms(typed.replace(/[\s\p{Cf}]/gu, ''));
  const isDoubled = /^(?:،?[۔؟]{2}|،[۔؟!]|؟{3,}|!{2,}|۔!|!۔)$/.test(marks);
  if (!isDoubled || !(mark.isEnd || /[؟!]/.test(marks))) return undefined;
  const kept = /[؟!]/.exec(marks)?.[0];
  return kept ? mistyped('doubled-mark', kept) : mistyped('doubled-mark', '۔', mark.editorialConfidence);
}

export const doubledComma = (typed: string): Fault | undefined =>
  typed.length > 1 ? mistyped('doubled-mark', /[؛;]/.test(typed) ? '؛' : '،') : undefined;
