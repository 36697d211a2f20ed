import { NO_MARK, SPACE, type Characters } from '../input/characters.ts';
import { HEADS, IN_SPAN, MAX_QUOTE_DEPTH, QUOTE_END, type HeadName } from './heads.ts';
import { tagsOf } from './tags.ts';
import { writtenPairs } from '../input/enclosures.ts';
import { NAME_KINDS, type NameKind } from '../../text/mark.ts';
import { IGNORED } from '../../network/fitting/batch.ts';

const WEIGHTS: Record<HeadName, number> = {
  tag: 1,
  mark: 1,
  quoteStart: 1,
  quoteEnd: 1,
  quoteDepth: 0.15,
  title: 0.8,
  name: 0.6,
  nameKind: 0.15,
  paragraphEnd: 0.5,
};

/** Each head's weight in the loss. */
export const HEAD_WEIGHTS: readonly number[] = HEADS.map(({ name }) => WEIGHTS[name]);

/** What a punctuated text is evidence of. */
export interface Evidence {
  /** `judou` says where to break but not with which mark, and `unchecked` says neither. */
  readonly style: 'modern' | 'judou' | 'unchecked';
  /** Whether the edition marks these. If not, their absence says nothing. */
  readonly quotes: boolean;
  readonly titles: boolean;
  readonly names?: readonly { readonly first: number; readonly last: number; readonly kind?: NameKind }[];
  /** Whether it is several paragraphs, with white space between them. */
  readonly isRunOn?: boolean;
}

const COLUMN = Object.fromEntries(HEADS.map(({ name }, index) => [name, index])) as Record<HeadName, number>;

/** Each head's class for each character [T, heads]. What an edition does not mark is `IGNORED`. */
export function headTargets(characters: Characters, evidence: Evidence): Int32Array {
  const { count, marks, flags } = characters;
  const { style, quotes, titles, names, isRunOn } = evidence;
  const targets = new Int32Array(count * HEADS.length).fill(IGNORED);
  const at = (index: number, head: HeadName): number => index * HEADS.length + COLUMN[head];
  const fill = (head: HeadName, target: number, first = 0, last = count - 1): void => {
    for (let index = first; index <= last; index++) targets[at(index, head)] = target;
  };
  const enclose = (head: HeadName, first: number, last: number): void => {
    fill(head, IN_SPAN.inside, first, last);
    targets[at(first, head)] = IN_SPAN.first;
    targets[at(last, head)] = first === last ? IN_SPAN.only : IN_SPAN.last;
  };

  if (names) {
    fill('name', IN_SPAN.outside);
    for (const { first, last, kind } of names) {
      enclose('name', first, last);
      if (kind) fill('nameKind', NAME_KINDS.indexOf(kind), first, last);
    }
  }
  if (style === 'unchecked') return targets;

  tagsOf(count, (index) => marks[index] !== NO_MARK).forEach((tag, index) => {
    targets[at(index, 'tag')] = tag;
    if (marks[index] === NO_MARK) return;
    if (style === 'modern') targets[at(index, 'mark')] = marks[index];
    if (isRunOn && index < count - 1) targets[at(index, 'paragraphEnd')] = flags[index] & SPACE ? 1 : 0;
  });

  const { enclosures, unbalanced } = writtenPairs(characters);
  if (titles && !unbalanced.has('title')) {
    fill('title', IN_SPAN.outside);
    for (const { kind, first, last } of enclosures) if (kind === 'title') enclose('title', first, last);
  }
  if (quotes && !unbalanced.has('quote')) {
    for (const head of ['quoteStart', 'quoteEnd', 'quoteDepth'] as const) fill(head, 0);
    for (const { first, last, holdsMark } of enclosures.filter(({ kind }) => kind === 'quote')) {
      targets[at(first, 'quoteStart')] = 1;
      const single = holdsMark ? QUOTE_END.holdingMark : QUOTE_END.bare;
      targets[at(last, 'quoteEnd')] =
        targets[at(last, 'quoteEnd')] === QUOTE_END.none ? single : QUOTE_END.two;
      for (let index = first; index <= last; index++) {
        targets[at(index, 'quoteDepth')] = Math.min(MAX_QUOTE_DEPTH, targets[at(index, 'quoteDepth')] + 1);
      }
    }
  }
  return targets;
}
