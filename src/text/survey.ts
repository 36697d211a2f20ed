import type { Passage, PlainText } from './passage.ts';
import type { Excerpt } from './segmentation.ts';
import type { Span } from './span.ts';

/** A passage, or a part of a long one with some text on either side of its `core`. */
export interface Part {
  readonly passage: Passage;
  readonly text: string;
  readonly core: Span;
  /** Whether `text` reaches the passage's end. */
  readonly endsPassage: boolean;
}

export interface SurveyedText {
  readonly source: string;
  /** In order, as a person has ruled them. */
  readonly passages: readonly Passage[];
  readonly plain: PlainText;
  /** The spellings whose findings a person has turned down. */
  readonly dismissedSpellings?: readonly string[];
}

/** What the rest of a document says of one part. */
export type Surroundings = Pick<
  Excerpt,
  'isLeftAlone' | 'isAmidFinished' | 'wantsParagraphs' | 'introducesVerse' | 'isCutShort' | 'context'
>;

/**
 * A model reads each part alone, so its language first looks over the whole document: is it punctuated already, and
 * in what style? It is run at every edit, so it takes linear time and asks no model.
 */
export type Survey = <Each extends Part>(
  parts: readonly Each[],
  whole: SurveyedText,
) => (Each & Surroundings)[];
