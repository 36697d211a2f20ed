// All that a format knows of a language. Readers and writers ask for a trait, never for the language.
import type { Language } from '../text/language.ts';

export interface Script {
  /** Spaces part its words, so a wrapped line reads as a space. Otherwise a space is a break, or mere layout. */
  readonly spacesWords: boolean;
  /** Each character fills a square and marks stand beside them. So a lost character leaves a box. */
  readonly isSetInSquares: boolean;
  readonly isRightToLeft: boolean;
  /** Notes and glosses stand within the line as small type, which plain text puts in brackets. */
  readonly hasSmallType: boolean;
  /** A title is enclosed in 《 》. */
  readonly hasTitleMarks: boolean;
  /** A stanza is one passage. Otherwise each line of verse is. */
  readonly joinsVerse: boolean;
  /** Its breaks are pause marks, to be added. Otherwise they are sentence ends, and only a fix changes the text. */
  readonly addsMarks: boolean;
  /** Whose conventions tell headings, verse and wrapped lines: see `read/lines/conventions.ts`. */
  readonly conventions: 'classics' | 'press';
}

export const SCRIPTS: Record<Language, Script> = {
  lzh: {
    spacesWords: false,
    isSetInSquares: true,
    isRightToLeft: false,
    hasSmallType: true,
    hasTitleMarks: true,
    joinsVerse: true,
    addsMarks: true,
    conventions: 'classics',
  },
  ur: {
    spacesWords: true,
    isSetInSquares: false,
    isRightToLeft: true,
    hasSmallType: false,
    hasTitleMarks: false,
    joinsVerse: false,
    addsMarks: false,
    conventions: 'press',
  },
};

/** The same few common characters, in each script. */
const SIMPLIFIED = /[为这来说国时东门书见长问学与]/g;
const TRADITIONAL = /[為爲這來說説國時東門書見長問學與]/g;

/** Whether a Chinese text is written in simplified characters. */
export function isSimplified(source: string): boolean {
  const count = (script: RegExp): number => source.slice(0, 50_000).match(script)?.length ?? 0;
  return count(SIMPLIFIED) > count(TRADITIONAL);
}
