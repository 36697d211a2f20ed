import type { StyleMatter } from './house-style.ts';
import type { Span } from './span.ts';
import type { SpellingPair } from './spelling.ts';

export const FINDING_KINDS = [
  // Urdu
  'missing-terminator',
  'mid-sentence-terminator',
  'wrong-terminator',
  'missing-comma',
  'stray-comma',
  'comma-for-stop',
  'unclosed-pair',
  'latin-mark',
  'spacing',
  'doubled-mark',
  'letter',
  'style',
  'spelling',
  // Chinese
  'missing-break',
  'spurious-break',
  'wrong-mark',
  'old-mark',
] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** Which of its kind's rules raised a finding: of a missing comma, of an unclosed pair, of a doubled mark, or of style. */
export type Cause = 'list' | 'call' | 'quotation' | 'bracket' | 'mismatch' | 'ellipsis' | StyleMatter;

/** A change to the source: the span's text gives way to `replacement`. */
export interface Edit extends Span {
  readonly replacement: string;
  /** Whether the marks that stand at the span's end come after the replacement, whatever it adds or takes away. */
  readonly keepsMarks?: boolean;
}

/** A doubt about the writer's own punctuation. Its edit is applied only when a person asks. */
export interface Finding extends Edit {
  readonly kind: FindingKind;
  readonly confidence: number;
  readonly cause?: Cause;
  /** Whether it takes no judgement: a slip of typing, a breach of house style, or a mark for text that has none. */
  readonly isRoutine?: boolean;
  /** For a quotation that has a finding on each of its marks. The two are settled together. */
  readonly half?: 'opening' | 'closing';
  /** For a word that the document spells in two ways. This one finding stands for all their uses. */
  readonly spellings?: SpellingPair;
}

/** Applies edits, which must be in order and must not overlap. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  const parts: string[] = [];
  let copied = 0;
  for (const { from, to, replacement } of edits) {
    parts.push(source.slice(copied, from), replacement);
    copied = to;
  }
  parts.push(source.slice(copied));
  return parts.join('');
}
