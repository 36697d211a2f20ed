import { CLAUSE_TAGS } from '../../text/inspection.ts';

export const TAG_COUNT = CLAUSE_TAGS.length;
export const [B, M, E3, E2, E, S] = CLAUSE_TAGS.keys();

export const startsClause = (tag: number): boolean => tag === B || tag === S;
export const endsClause = (tag: number): boolean => tag === E || tag === S;

/** The tags that may follow each tag. Clauses run S, B E, B E2 E, B E3 E2 E, B M… E3 E2 E. */
export const SUCCESSORS: readonly (readonly number[])[] = [
  [M, E3, E2, E],
  [M, E3],
  [E2],
  [E],
  [B, S],
  [B, S],
];

/** The tags of `count` characters, given which are followed by a break. The last one always is. */
export function tagsOf(count: number, isBreak: (index: number) => boolean): Uint8Array {
  const tags = new Uint8Array(count);
  let toEnd = 0;
  for (let index = count - 1; index >= 0; index--) {
    toEnd = index === count - 1 || isBreak(index) ? 0 : toEnd + 1;
    if (index === 0 || isBreak(index - 1)) tags[index] = toEnd === 0 ? S : B;
    else tags[index] = toEnd > 2 ? M : E - toEnd;
  }
  return tags;
}
