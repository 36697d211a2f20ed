import type { Job, LanguageSettings } from '../../engine/job.ts';
import type { ReadingOptions } from '../../formats/layout.ts';
import type { SourceFile } from '../../formats/marked.ts';
import type { Decision } from '../../text/decision.ts';
import type { HouseStyle } from '../../text/house-style.ts';
import { DEFAULT_MARK_STYLE, type MarkStyle } from '../../text/insertion.ts';
import type { Language } from '../../text/language.ts';
import type { ReferenceOptions } from '../../text/references.ts';
import type { Exchange } from '../second-reader/exchange.ts';
import type { FormPair, Witness } from './witness.ts';

/** A text and what a person has decided about it. Decisions are kept in the order of `compareDecisions`. */
export interface DecidedText {
  readonly source: string;
  readonly decisions: readonly Decision[];
}

/** How a text is read, decoded and written. */
export interface Options extends ReferenceOptions {
  /** The person's choice; detected when left out. */
  readonly language?: Language;
  readonly reading: ReadingOptions;
  readonly settings: LanguageSettings;
  readonly style: MarkStyle;
  /** A text that is not from a Word file, as it was before it was first edited. */
  readonly received?: string;
  readonly witnesses?: readonly Witness[];
  /** In a book, the book's are used too. */
  readonly forms?: readonly FormPair[];
  readonly exchange?: Exchange;
}

/** All that a person has put into a document, on the desk and in storage alike. Predictions are no part of it. */
export interface Content extends DecidedText, Options {
  readonly file?: SourceFile;
}

export const EMPTY_CONTENT: Content = {
  source: '',
  decisions: [],
  reading: {},
  settings: {},
  style: DEFAULT_MARK_STYLE,
};

/** What the engine is told that belongs to no one document, or that can be made again. */
export interface Shared extends Pick<Job, 'glossary' | 'learnt'> {
  readonly houseStyle?: HouseStyle;
  /** What the document's book has for all its juan. */
  readonly book?: { readonly id: string; readonly glossary?: string; readonly reading?: ReadingOptions };
}

/** All that the model's results depend on. The rest of a document, such as a Word file's bytes, is left behind. */
export function jobOf(content: Content, { glossary = '', learnt, houseStyle, book }: Shared = {}): Job {
  const { source, language, reading, decisions, settings, like } = content;
  return {
    ...{ source, language, decisions, like },
    reading: book?.reading ? { ...reading, ...book.reading } : reading,
    settings: houseStyle ? { ...settings, ur: { ...settings.ur, houseStyle } } : settings,
    glossary: (!content.withoutGlossary && glossary + (book?.glossary ?? '')) || undefined,
    learnt: content.withoutLearning ? undefined : learnt,
  };
}

/** These are made afresh for each job, and are small. */
const OPTIONS: readonly (keyof Job)[] = ['settings', 'reading'];

/** The fields in which two jobs differ. */
export function jobChanges(a: Job, b: Job): (keyof Job)[] {
  return (Object.keys(a) as (keyof Job)[]).filter(
    (field) =>
      a[field] !== b[field] &&
      !(OPTIONS.includes(field) && JSON.stringify(a[field]) === JSON.stringify(b[field])),
  );
}
