import type { Decision } from './decision.ts';
import type { Finding } from './finding.ts';
import type { Usage } from './house-style.ts';
import { Lists } from './lists.ts';
import type { References, Variant } from './references.ts';
import type { Gap, Name, Pair, ParagraphEnd } from './mark.ts';
import type { Restraints, Role } from './passage.ts';
import type { Span } from './span.ts';
import type { SpellingPair } from './spelling.ts';

/** Gaps less likely than this to be a break are not reported. */
export const REPORTED_CONFIDENCE = 0.05;

/** A word that a document spells in two ways, at the first use of the rarer. */
export interface MixedSpelling extends Span {
  readonly spellings: SpellingPair;
}

/** How many times a writer's odds of each slip are doubled, against those of published prose. From −2 to 2. */
export type SlipHabits = Readonly<Record<'missing-terminator' | 'comma-for-stop' | 'question', number>>;

/** What the rest of an Urdu document says about one excerpt. */
export interface DocumentContext {
  readonly usage: Usage;
  /** Whether its writer ends sentences with marks. */
  readonly isPunctuated: boolean;
  readonly habits: SlipHabits;
  /** Whether a quotation or bracket that is open at the excerpt's end may close after it. */
  readonly goesOn: boolean;
  readonly mixedSpellings?: readonly MixedSpelling[];
}

/** What a language is given: a passage's text, or a long passage's stretch, with decisions at its offsets. */
export interface Excerpt extends Restraints {
  readonly text: string;
  readonly role: Role;
  /** @internal */
  readonly decisions: readonly Decision[];
  readonly references?: References;
  readonly context?: DocumentContext;
}

/** What is found in a text. Each list is in order of position. */
export interface Segmentation {
  /** Pause marks (Chinese) or sentence ends (Urdu). */
  readonly breaks: readonly Gap[];
  /** Other gaps at `REPORTED_CONFIDENCE` or more, gaps a person ruled out, and Urdu marks that end nothing. */
  readonly declined: readonly Gap[];
  readonly pairs: readonly Pair[];
  /** Chinese only. None overlaps another or holds a break. */
  readonly names?: readonly Name[];
  /** Chinese only. They shape the edition, and are never written into the source. */
  readonly paragraphEnds?: readonly ParagraphEnd[];
  /** Where another edition reads otherwise. */
  readonly variants?: readonly Variant[];
  readonly findings: readonly Finding[];
}

export const SEGMENTATION = new Lists<Segmentation>({
  breaks: 'points',
  declined: 'points',
  pairs: 'spans',
  findings: 'spans',
  variants: 'spans',
  names: 'spans',
  paragraphEnds: 'points',
});

export const joinSegmentations = (parts: readonly Segmentation[]): Segmentation =>
  SEGMENTATION.join(parts, { breaks: [], declined: [], pairs: [], findings: [] });
