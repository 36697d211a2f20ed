import type { Fault } from './fault.ts';

const URDU_FORMS: Readonly<Record<string, string>> = { '.': '۔', '-': '۔', '?': '؟', ',': '،', ';': '؛' };

export const inUrduForms = (marks: string): string => marks.replace(/[.?,;-]/g, (mark) => URDU_FORMS[mark]);

const latin = (mark: string, confidence = 1): Fault => ({
  kind: 'latin-mark',
  confidence,
  mark,
  isRoutine: true,
});

/** `asStop` is the probability that a dot or a hyphen is meant as a full stop. */
export function latinTerminator(typed: string, asStop: number): Fault | undefined {
  if (typed.includes('?')) return latin(typed.replaceAll('?', '؟'));
  return /^[.-]$/.test(typed) ? latin('۔', asStop) : undefined;
}

export const latinComma = (typed: string): Fault | undefined =>
  /^[,;]$/.test(typed) ? latin(inUrduForms(typed)) : undefined;
