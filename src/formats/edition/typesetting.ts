export const EDITION_FORMATS = ['docx', 'html', 'text', 'tei'] as const;
export type EditionFormat = (typeof EDITION_FORMATS)[number];

/** What each choice may be. The first is the default. */
export const TYPESETTINGS = {
  direction: ['across', 'columns'],
  titles: ['brackets', 'wavy'],
  /** `double` is two lines in one, which only Word can set. Elsewhere it is small type. */
  notes: ['small', 'double', 'brackets'],
} as const;

/** How the edition is set in Word, in HTML and in print. */
export interface Typesetting {
  readonly direction: (typeof TYPESETTINGS.direction)[number];
  /** Whether names are underlined. */
  readonly names: boolean;
  readonly titles: (typeof TYPESETTINGS.titles)[number];
  readonly notes: (typeof TYPESETTINGS.notes)[number];
  /** Whether the source's page numbers are shown. */
  readonly pages: boolean;
}

/** These choices, with the default for each that is left out. */
export function typesettingOf({
  direction = 'across',
  names = true,
  titles = 'brackets',
  notes = 'small',
  pages = false,
}: Partial<Typesetting> = {}): Typesetting {
  return { direction, names, titles, notes, pages };
}
