/** A stretch of punctuated text, a paragraph a line. */
export interface PunctuatedDocument {
  readonly text: string;
  readonly work: string;
  readonly licence?: string;
  readonly genre?: string;
  readonly script?: string;
  /** `judou` has 。 at every break, so it says where to break but not with which mark. */
  readonly style: 'modern' | 'judou';
  /** Whether the edition marks quotations, and titles. If not, their absence is no evidence. */
  readonly quotes: boolean;
  readonly titles: boolean;
}

/** Fills in from the text whatever its file does not say. */
export function describeDocument(
  given: Partial<PunctuatedDocument> & { text: string },
  work: string,
): PunctuatedDocument {
  const { text } = given;
  return {
    work,
    style: /[，,]/.test(text) ? 'modern' : 'judou',
    quotes: /[「“]/.test(text),
    titles: text.includes('《'),
    ...given,
  };
}

export function paragraphsOf({ text }: PunctuatedDocument): string[] {
  return text.split(/[\r\n]+/).filter((paragraph) => /\p{Script=Han}/u.test(paragraph));
}
