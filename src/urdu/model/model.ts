import type { Model } from '../../network/manifest.ts';
import type { FindingKind } from '../../text/finding.ts';
import { spellingsOf, type Spellings } from '../findings/letter.ts';
import { decodeJson } from './json-file.ts';
import type { MarkClassifier } from './mark-classifier.ts';
import type { Calibration } from './odds.ts';
import { decodePaperModel, type PaperModel } from '../paper/network.ts';
import type { Wording } from '../judging/questions.ts';
import type { Slip } from './slip-rates.ts';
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
  /** For a comma missing from a list, which is seldom sure. It moves in step with `findingThreshold`. */
  readonly commaThreshold: number;
  /** For the kinds of judgement that are common enough to be choosy about. They too move in step. */
  readonly thresholds?: Readonly<Partial<Record<FindingKind, number>>>;
  /** For an end in text that has no terminators. */
  readonly blind: Calibration;
  readonly questions: Readonly<Record<Wording, Calibration>>;
  /** A model without `question` or `statement` takes its chance as `questions` gives it. One without `comma-for-stop` finds none. */
  readonly doubts: Readonly<
    Record<FittedDoubt, Calibration> &
      Partial<Record<'question' | 'statement' | 'comma-for-stop', Calibration>>
  >;
  /** From the rate at which a slip was planted to its rate in real copy. Its cues are the writer's habits. */
  readonly rates?: Readonly<Partial<Record<Slip, Calibration>>>;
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
