import type { Model } from '../../network/manifest.ts';
import { spellingsOf, type Spellings } from '../findings/letter.ts';
import { decodeJson } from './json-file.ts';
import type { MarkClassifier } from './mark-classifier.ts';
import type { Calibration } from './odds.ts';
import { decodePaperModel, type PaperModel } from '../paper/network.ts';
import type { Wording } from '../judging/questions.ts';
import { vocabularyOf, type Vocabulary } from './vocabulary.ts';
import type { WordPairs } from './word-pairs.ts';

/** The doubts whose confidence is fitted on text with slips planted in it. */
export const FITTED_DOUBTS = [
  'missing-terminator',
  'mid-sentence-terminator',
  'list',
  'call',
  'stray-comma',
  'quotation',
  'bracket',
] as const;
export type FittedDoubt = (typeof FITTED_DOUBTS)[number];

/** The manifest's `settings`. */
export interface UrduTuning {
  readonly threshold: number;
  readonly findingThreshold: number;
  /** For a missing comma, which is seldom sure, since writers differ. It moves in step with `findingThreshold`. */
  readonly commaThreshold: number;
  /** For an end in text that has no terminators. */
  readonly blind: Calibration;
  readonly questions: Readonly<Record<Wording, Calibration>>;
  /** A model without `question` or `statement` takes its chance as `questions` gives it. */
  readonly doubts: Readonly<
    Record<FittedDoubt, Calibration> & Partial<Record<'question' | 'statement', Calibration>>
  >;
}

export interface UrduModel {
  readonly tuning: UrduTuning;
  readonly vocabulary: Vocabulary;
  /** A model that has no such file makes no findings on letters. */
  readonly spellings?: Spellings;
  /** Empty in a model that has no such file. */
  readonly wordPairs: WordPairs;
  readonly classifier: MarkClassifier;
  readonly paper: PaperModel;
}

export function decodeUrduModel({ manifest, files }: Model): UrduModel {
  return {
    tuning: manifest.settings as UrduTuning,
    vocabulary: vocabularyOf(decodeJson(files.vocabulary)),
    spellings: files.spellings && spellingsOf(decodeJson(files.spellings)),
    wordPairs: files.wordPairs ?? new Uint8Array(),
    classifier: decodeJson(files.classifier),
    paper: decodePaperModel(files.paper),
  };
}
