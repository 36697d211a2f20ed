import { mistyped, type Fault } from './fault.ts';

const URDU_FORMS: Readonly<Record<string, string>> = { '.': '۔', '-': '۔', '?': '؟', ',': '،', ';': '؛' };

export const inUrduForms = (marks: string): string => marks.replace(/[.?,;-]/g, (mark) => URDU_FORMS[mark]);

/** `asStop` is the probability that a dot or a hyphen is meant as a full stop. */
export function latinTerminator(typed: string, asStop: number): Fault | undefined {
  if (typed.includes('?')) return mistyped('latin-mark', typed.replaceAll('?', '؟'));
  return /^[.-]$/.test(typed) ? mistyped('latin-mark', '۔', asStop) : undefined;
}

export const latinComma = (typed: string): Fault | undefined =>
  /^[,;]$/.test(typed) ? mistyped('latin-mark', inUrduForms(typed)) : undefined;
