/** A stretch of punctuated text, a paragraph a line. */
export interface PunctuatedDocument {
  readonly text: string;
  readonly work: string;
  /** The name of the file that it came from, up to the first dot. */
  readonly file: string;
  readonly source?: string;
  readonly licence?: string;
  readonly genre?: string;
  readonly script?: string;
  /**
   * `judou` has 。 at every break, so it says where to break but not with which mark.
   * `unchecked` punctuation teaches nothing: the text is there for its names.
   */
  readonly style: 'modern' | 'judou' | 'unchecked';
  /** Whether the edition marks quotations, and titles. If not, their absence is no evidence. */
  readonly quotes: boolean;
  readonly titles: boolean;
  /** Whether it has ⟦persons⟧ and ⟪places⟫ in brackets. */
  readonly names: boolean;
  /** If false, ⟦ ⟧ holds a name of any kind. A set that gives this field is a set of names. */
  readonly kinds?: boolean;
}

/** Fills in from the text whatever its file does not say. */
export function describeDocument(
  given: Partial<PunctuatedDocument> & { text: string },
  fileName: string,
): PunctuatedDocument {
  const { text } = given;
  return {
    work: fileName,
    file: fileName.split('.')[0],
    style: 'kinds' in given ? 'unchecked' : /[，,]/.test(text) ? 'modern' : 'judou',
    quotes: /[「“]/.test(text),
    titles: text.includes('《'),
    names: text.includes('⟦'),
    ...given,
  };
}

export function paragraphsOf({ text }: PunctuatedDocument): string[] {
  return text.split(/[\r\n]+/).filter((paragraph) => /\p{Script=Han}/u.test(paragraph));
}
