import type { Cause, Finding, FindingKind } from '../../text/finding.ts';
import type { Insertion } from '../../text/insertion.ts';
import type { Collation, Variant } from '../../text/references.ts';
import type { Language } from '../../text/language.ts';
import type { Gap, Name, ParagraphEnd } from '../../text/mark.ts';
import type { Span } from '../../text/span.ts';
import type { SpellingPair } from '../../text/spelling.ts';
import { editionOf } from '../edition/of-marked.ts';
import { editionText } from '../edition/text.ts';
import type { Marked, PassedOver } from '../marked.ts';
import { SCRIPTS } from '../script.ts';
import { addedMarks } from './edits.ts';
import { markedText } from './text.ts';

export type ResultGap = Pick<Gap, 'offset' | 'mark' | 'confidence' | 'markConfidence' | 'origin'>;

/** A doubt about the writer's own punctuation, and the change that would settle it. */
export interface ResultFinding {
  readonly kind: FindingKind;
  /** Which rule of its kind raised it, where there are several. */
  readonly cause?: Cause;
  readonly range: Span;
  readonly replacement: string;
  readonly confidence: number;
  /** For a word that is spelt in two ways: both, the rarer first, with how often the text has each. */
  readonly spellings?: SpellingPair;
}

/** A place where a witness differs. `reads` is its whole text for the span, and the span is empty for an addition. */
export interface ResultVariant extends Span {
  readonly reads: string;
  readonly kind: 'substitution' | 'addition' | 'omission' | 'form';
  /** The witness has these words in another order or another place. */
  readonly moved?: true;
  /** The base has lost what the witness has here. */
  readonly lost?: true;
}

export interface ResultWitness {
  readonly siglum: string;
  readonly variants: readonly ResultVariant[];
}

/** What `--format json` prints. Offsets count UTF-16 code units of the text as it was given, before any fix. */
export interface Result {
  readonly language: Language;
  /** The text with its marks added, and with any fixes that were asked for. With `clean`, the edition's. */
  readonly text: string;
  /** Pause marks (Chinese) or sentence ends (Urdu). */
  readonly breaks: readonly ResultGap[];
  /** Other gaps that may be breaks, and Urdu marks that end no sentence. */
  readonly declined: readonly ResultGap[];
  /** Chinese only: every added mark in output order, quotation and title marks included. */
  readonly insertions?: readonly Insertion[];
  /** Chinese only: people, places and other proper names. */
  readonly names?: readonly Name[];
  /** Where the model would end paragraphs, if the text has none. */
  readonly paragraphEnds?: readonly ParagraphEnd[];
  readonly findings: readonly ResultFinding[];
  /** When Urdu is fixed: the changes that were made. */
  readonly fixed?: readonly ResultFinding[];
  /** When Urdu is fixed: what still wants a person's judgement. */
  readonly unfixed?: readonly ResultFinding[];
  readonly passedOver?: PassedOver;
  /** With another edition: how many characters it has too, and where it reads otherwise. */
  readonly collation?: Collation & { readonly variants: readonly Variant[] };
  /** With witnesses: where each differs. */
  readonly witnesses?: readonly ResultWitness[];
}

const round = (probability: number): number => Math.round(probability * 1e4) / 1e4;

const rounded = <Item extends { readonly confidence: number }>(item: Item): Item => ({
  ...item,
  confidence: round(item.confidence),
});

const gapOf = ({ offset, mark, confidence, markConfidence, origin }: Gap): ResultGap =>
  rounded({ offset, mark, confidence, markConfidence: round(markConfidence), origin });

const nameOf = ({ from, to, kind, confidence }: Name): Name => rounded({ from, to, kind, confidence });

const findingOf = ({ kind, cause, from, to, replacement, confidence, spellings }: Finding): ResultFinding =>
  rounded({
    kind,
    ...(cause && { cause }),
    range: { from, to },
    replacement,
    confidence,
    ...(spellings && { spellings }),
  });

export function resultOf(marked: Marked): Result {
  const { language, segmentation, fixes = [], unfixed, passedOver, collation } = marked;
  return {
    language,
    text: marked.isClean ? editionText(editionOf(marked)) : markedText(marked),
    breaks: segmentation.breaks.map(gapOf),
    declined: segmentation.declined.map(gapOf),
    ...(SCRIPTS[language].addsMarks && {
      insertions: addedMarks(marked).map(rounded),
      names: (segmentation.names ?? []).map(nameOf),
    }),
    ...(segmentation.paragraphEnds?.length && { paragraphEnds: segmentation.paragraphEnds.map(rounded) }),
    findings: segmentation.findings.map(findingOf),
    ...(unfixed && { fixed: fixes.map(findingOf), unfixed: unfixed.map(findingOf) }),
    ...(passedOver && { passedOver }),
    ...(collation && { collation: { ...collation, variants: segmentation.variants ?? [] } }),
    ...(marked.variantsByWitness && { witnesses: marked.variantsByWitness }),
  };
}
