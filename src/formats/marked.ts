import type { BookDetails } from '../text/book.ts';
import type { Decision } from '../text/decision.ts';
import type { Finding } from '../text/finding.ts';
import type { MarkStyle } from '../text/insertion.ts';
import type { Collation } from '../text/references.ts';
import type { Language } from '../text/language.ts';
import type { Reasons } from '../text/reasons.ts';
import type { Segmentation } from '../text/segmentation.ts';
import type { Typesetting } from './edition/typesetting.ts';
import type { ReadingOptions } from './layout.ts';
import type { ResultWitness } from './write/json.ts';

export type NameList = Pick<BookDetails, 'aliases' | 'readings'>;

/** A source and what was found in it, at offsets into the source: all that a writer needs. */
export interface Marked {
  readonly source: string;
  readonly language: Language;
  readonly reading?: ReadingOptions;
  readonly segmentation: Segmentation;
  /** @internal A person's. Writers follow those on structure and paragraphs; the others are in `segmentation` already. */
  readonly decisions?: readonly Decision[];
  readonly style?: MarkStyle;
  /** Whether the edition is wanted, in place of the source with its marks. */
  readonly isClean?: boolean;
  readonly typesetting?: Partial<Typesetting>;
  /** For the index of a single document. */
  readonly nameList?: NameList;
  /** For an edition whose text names itself nowhere. */
  readonly title?: string;
  /** Findings to apply as it is written. In the app, accepting one edits the source instead. */
  readonly fixes?: readonly Finding[];
  /** What still wants a person's judgement once `fixes` are made. */
  readonly unfixed?: readonly Finding[];
  readonly passedOver?: PassedOver;
  readonly collation?: Collation;
  /** For a result's `witnesses`. */
  readonly variantsByWitness?: readonly ResultWitness[];
  /** The text before a person edited it, against which changes are tracked where there is no Word file. */
  readonly received?: string;
  /** Whether a Word file with tracked changes goes without a comment on each open finding. */
  readonly omitsFindings?: boolean;
  /** The wording of comments on findings. English unless given. */
  readonly reasons?: Reasons;
}

/** Paragraphs that got nothing, because a document is read in one language and they are in the other. */
export interface PassedOver {
  readonly language: Language;
  readonly paragraphs: number;
  /** Where the first of them starts in the source. */
  readonly offset: number;
}

/** What is kept of an opened file, beside its text, so that the same file can be given back. */
export interface SourceFile {
  readonly name: string;
  /** What the file calls itself, which its document is first listed by. */
  readonly title?: string;
  /** Whether it began with a byte order mark, which is no part of the text. */
  readonly byteOrderMark?: boolean;
  /** A Word file's own bytes. The document's text is a view of them, and may be edited freely. */
  readonly original?: Uint8Array;
  /** The version of that view. Documents saved with the first have none. */
  readonly wordView?: number;
}

/** A file's name without its extension. */
export const stemOf = ({ name }: SourceFile): string => name.replace(/(?<=.)\.\w{1,8}$/, '');
