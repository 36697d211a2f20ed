/** The opening and closing mark of each kind of Urdu quotation, in the order of reading. */
export const QUOTATION_MARKS = {
  curly: ['”', '“'],
  reversed: ['“', '”'],
  doubled: ['’’', '‘‘'],
  straight: ['"', '"'],
  guillemets: ['«', '»'],
} as const;

/** What publishers of Urdu differ on. `colon` is the one between کہ and a quotation. */
export const STYLE_CHOICES = {
  quotes: Object.keys(QUOTATION_MARKS) as (keyof typeof QUOTATION_MARKS)[],
  digits: ['urdu', 'latin'],
  colon: ['always', 'never'],
} as const;

export type StyleMatter = keyof typeof STYLE_CHOICES;

export const STYLE_MATTERS = Object.keys(STYLE_CHOICES) as StyleMatter[];

/** Where a choice is left out, a document need only agree with itself. */
export type HouseStyle = {
  readonly [Matter in StyleMatter]?: (typeof STYLE_CHOICES)[Matter][number];
} & {
  /** The spellings that the house prefers, as its list is written. */
  readonly words?: string;
};

/** Many writers keep single marks for the one and double marks for the other. */
export type QuotationUse = 'term' | 'passage';

/** A document's commonest way in each matter of style. */
export interface Usage extends Pick<HouseStyle, StyleMatter> {
  /** The opening and closing mark of its single quotations, for each use in which they outnumber double ones. */
  readonly singleQuotes?: Readonly<Partial<Record<QuotationUse, string>>>;
}
