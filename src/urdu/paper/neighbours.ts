import { firstIndex, type Span } from '../../text/span.ts';
import { blankEnd, type Candidate, type Reading } from '../input/reading.ts';
import { isCandidateToken, type Token } from './tagged-text.ts';

/** Whether a token's tag, if it has one, speaks of its mark rather than of a word. */
const isPunctuationTag = (tag?: string): boolean => tag === undefined || tag === 'SM' || tag === 'PM';

/** Finds the tokens around a candidate: a tagged text's own, or else the words and marks of plain text. */
export class Neighbours {
  constructor(
    private readonly reading: Reading,
    private readonly tokens?: readonly Token[],
  ) {}

  /** The tag that the text gives to the token in which a span starts. */
  givenTag(span: Span): string | undefined {
    return this.tokenAt(span.from)?.tag;
  }

  /** Whether the mark that ends at `offset` is part of a tagged word, as in یو۔ایس۔<NNP>. */
  isInWord(offset: number): boolean {
    const token = this.tokenAt(offset - 1);
    if (!token || isCandidateToken(token)) return false;
    return token.to !== offset || !isPunctuationTag(token.tag);
  }

  around({ word, to, isInner }: Candidate): { before?: Token; after?: Token } {
    const { text, words } = this.reading;
    const before = this.tagged(words[word]);
    if (isInner) return { before, after: before };
    // As in the paper's corpus, a comma or an opening quotation mark is a token too.
    const next = blankEnd(text, to);
    const after = words.at(word + 1);
    const isPunctuation = next < (after?.from ?? text.length);
    return {
      before,
      after: isPunctuation ? { from: next, to: next + 1, key: text[next] } : this.tagged(after),
    };
  }

  private tagged(word: Token | undefined): Token | undefined {
    const token = word && this.tokenAt(word.from);
    return isPunctuationTag(token?.tag) ? word : token;
  }

  private tokenAt(offset: number): Token | undefined {
    const { tokens = [] } = this;
    const token = tokens.at(firstIndex(tokens.length, (index) => tokens[index].to > offset));
    return token && token.from <= offset ? token : undefined;
  }
}
