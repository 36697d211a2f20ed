export const EDITION_FORMATS = ['docx', 'html', 'text', 'tei'] as const;
export type EditionFormat = (typeof EDITION_FORMATS)[number];

export const isEditionFormat = (output: string): output is EditionFormat =>
  (EDITION_FORMATS as readonly string[]).includes(output);

/** What each choice may be. The first is the default. */
export const TYPESETTINGS = {
  direction: ['across', 'columns'],
  titles: ['brackets', 'wavy'],
  /** `double` is two lines in one, which only Word can set. Elsewhere it is small type. */
  notes: ['small', 'double', 'brackets'],
  /** 16開, 大32開 and 32開 are `16k`, `large-32k` and `32k`. */
  trim: ['a4', '16k', 'a5', 'large-32k', '32k'],
  index: ['none', 'strokes', 'pinyin'],
  editorNotes: ['end', 'foot'],
  emendations: ['silent', 'shown'],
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
  /** The size of the page, which brings its own type size and margins. */
  readonly trim: (typeof TYPESETTINGS.trim)[number];
  /** Whether there is a table of contents. If it is left out, a book has one and a single document has none. */
  readonly contents?: boolean;
  /** The order of the index of persons, places and titles, if there is one. */
  readonly index: (typeof TYPESETTINGS.index)[number];
  /** Whether the scholar's notes follow each juan or stand at the foot of the page, where there are pages. */
  readonly editorNotes: (typeof TYPESETTINGS.editorNotes)[number];
  /** Whether the emended text stands alone, or shows （deleted） and 〔supplied〕 words. */
  readonly emendations: (typeof TYPESETTINGS.emendations)[number];
}

/** These choices, with the default for each that is left out. */
export function typesettingOf({
  direction = 'across',
  names = true,
  titles = 'brackets',
  notes = 'small',
  pages = false,
  trim = 'a4',
  contents,
  index = 'none',
  editorNotes = 'end',
  emendations = 'silent',
}: Partial<Typesetting> = {}): Typesetting {
  return {
    direction,
    names,
    titles,
    notes,
    pages,
    trim,
    index,
    editorNotes,
    emendations,
    ...(contents !== undefined && { contents }),
  };
}

/** Whether a single document is to be set as a book is, though without a title page. */
export const asksForBook = ({ trim, contents, index }: Typesetting, format: EditionFormat): boolean =>
  contents === true || index !== 'none' || (trim !== 'a4' && (format === 'docx' || format === 'html'));
