import type { Span } from '../../text/span.ts';
import { foldWord } from '../input/fold.ts';
import { generalTag } from './tag-set.ts';

/** A word or mark of `word<TAG>` text. The span leaves out the tag. */
export interface Token extends Span {
  /** The folded spelling. */
  readonly key: string;
  /** The general tag, if it has one. */
  readonly tag?: string;
  /** Whether the tag was typed before it. */
  readonly isReversed?: boolean;
}

const TAG = /<\p{M}*[A-Za-z][\w$\p{M}]{0,11}>/gu;
const TAG_OR_TOKEN = new RegExp(String.raw`(${TAG.source})|(?:(?!${TAG.source})\S)+`, 'gu');

/** A token that may be a sentence marker: the paper's `<TST>`. */
export const isCandidateToken = ({ key }: Token): boolean => /^(?:[۔؟!.?]+|-)$/.test(key);

/** Whether at least a third of a text's words carry tags. */
export function isTagged(text: string): boolean {
  const tags = text.match(TAG)?.filter((tag) => tag === tag.toUpperCase()).length ?? 0;
  return tags > 0 && 3 * tags >= (text.match(/\S+/g)?.length ?? 0);
}

/** The text with spaces in place of its tags, so that offsets hold. */
export const blankTags = (text: string): string => text.replace(TAG, (tag) => ' '.repeat(tag.length));

/** Reads tagged text, putting up with a space before a tag and with `<SM>۔` typed in reverse. */
export function readTokens(text: string): Token[] {
  const tokens: Token[] = [];
  let loose: { tag: string; to: number } | undefined;
  for (const { 0: found, 1: isTag, index: from } of text.matchAll(TAG_OR_TOKEN)) {
    const to = from + found.length;
    const last = tokens.at(-1);
    if (isTag && last && last.tag === undefined)
      tokens[tokens.length - 1] = { ...last, tag: generalTag(found) };
    else if (isTag) loose = { tag: generalTag(found), to };
    else {
      const token = { from, to, key: foldWord(found) };
      const takesLoose = loose?.to === from && isCandidateToken(token);
      if (token.key !== '') tokens.push(takesLoose ? { ...token, tag: loose?.tag, isReversed: true } : token);
    }
  }
  return tokens;
}
