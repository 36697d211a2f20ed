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

export const STYLE_MATTERS = Object.keys(STYLE_CHOICES) as (keyof typeof STYLE_CHOICES)[];

/** Where a choice is left out, a document need only agree with itself. */
export type HouseStyle = {
  readonly [Matter in keyof typeof STYLE_CHOICES]?: (typeof STYLE_CHOICES)[Matter][number];
};
