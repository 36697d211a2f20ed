// Collating a base text with a witness. It brings large tables with it, so the page loads it only on demand.
import { compare } from './compare.ts';
import { describe } from './describe.ts';
import { formsTeller } from './forms.ts';
import { readCopy, sharesOf } from './shares.ts';
import type { CollationOptions, Copy, WitnessVariant } from './types.ts';
import { joined, wordingOf } from './wording.ts';

export { apparatusCsv, type CollatedJuan } from './apparatus.ts';
export type { CollationOptions, Copy, VariantKind, WitnessVariant } from './types.ts';

function compared(base: readonly Copy[], witness: readonly Copy[], options: CollationOptions) {
  const juan = base.map(wordingOf);
  const areForms = formsTeller(options);
  return sharesOf(juan, witness.map(readCopy)).map((share, index) => {
    const [ours, theirs] = [juan[index], joined(share.map(({ wording }) => wording))];
    return { ours, theirs, comparison: compare(ours, theirs, areForms) };
  });
}

/** The witness's variants for each copy of the base, in order. No two overlap. */
export function collateCopies(
  base: readonly Copy[],
  witness: readonly Copy[],
  options: CollationOptions = {},
): WitnessVariant[][] {
  return compared(base, witness, options).map(({ ours, theirs, comparison }) =>
    describe(ours, theirs, comparison),
  );
}

/** For each copy of the base, the witness's files or parts of files with which it can be collated alone, to the same result. */
export function shareOut(base: readonly Copy[], witness: readonly Copy[]): Copy[][] {
  return sharesOf(base.map(wordingOf), witness.map(readCopy)).map((share) => share.map(({ copy }) => copy));
}

/** The share of the base's characters that the witness has, in any form, from 0 to 1. */
export function coverage(base: readonly Copy[], witness: readonly Copy[]): number {
  let [matched, count] = [0, 0];
  for (const { ours, comparison } of compared(base, witness, {})) {
    matched += comparison.matched;
    count += ours.codes.length;
  }
  return count && matched / count;
}
