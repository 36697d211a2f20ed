import type { Random } from '../../../network/random.ts';
import type { WitnessVariant } from './types.ts';

type Edit = Pick<WitnessVariant, 'from' | 'to' | 'reads' | 'kind'>;

/** Only the characters that take one code unit, so that a text can be cut anywhere. */
export const bare = (text: string): string => text.replace(/[^\u3400-\u9fff]/g, '');

export function applied(source: string, edits: readonly Edit[]): string {
  const parts = edits.map(({ from, reads }, index) => source.slice(edits[index - 1]?.to ?? 0, from) + reads);
  return parts.join('') + source.slice(edits.at(-1)?.to ?? 0);
}

/** Plants variants of 1 to 300 characters, spread evenly over the logarithm, with new words taken from `donor`. */
export function plant(
  text: string,
  donor: string,
  random: Random,
  spacing = 400,
): { witness: string; planted: Edit[] } {
  const upTo = (count: number): number => Math.floor(random() * count);
  const planted: Edit[] = [];
  for (let from = 20 + upTo(spacing); from < text.length - 320;) {
    const kind = (['substitution', 'addition', 'omission'] as const)[upTo(3)];
    const length = Math.floor(301 ** random());
    const to = kind === 'addition' ? from : from + length;
    const start = upTo(donor.length - length);
    const reads = kind === 'omission' ? '' : donor.slice(start, start + length);
    if (reads !== text.slice(from, to)) planted.push({ from, to, reads, kind });
    from = to + 20 + upTo(spacing);
  }
  return { witness: applied(text, planted), planted };
}

/** A planted variant is found if one variant of its kind touches its place and gives the very same text. */
export function scorePlanted(
  text: string,
  planted: readonly Edit[],
  variants: readonly Edit[],
): { planted: number; found: number; listed: number } {
  const listed = variants.filter(({ kind }) => kind !== 'form');
  const isSame = (a: Edit, b: Edit): boolean => {
    const [from, to] = [Math.min(a.from, b.from), Math.max(a.to, b.to)];
    const result = (edit: Edit): string => text.slice(from, edit.from) + edit.reads + text.slice(edit.to, to);
    // Where characters repeat, an addition or an omission has several equally good places.
    const isThere = Math.abs(a.from - b.from) <= Math.max(a.to - a.from, a.reads.length) + 3;
    return a.kind === b.kind && isThere && result(a) === result(b);
  };
  const found = planted.filter((edit) => listed.some((variant) => isSame(edit, variant))).length;
  return { planted: planted.length, found, listed: listed.length };
}
