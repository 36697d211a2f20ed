import type { Model } from '../network/manifest.ts';
import type { Wording } from './findings/questions.ts';
import { decodeJson } from './json-file.ts';
import type { MarkClassifier } from './mark-classifier.ts';
import type { Habit } from './missing-ends.ts';
import { decodePaperModel, type PaperModel } from './paper/network.ts';
import { vocabularyOf, type Vocabulary } from './vocabulary.ts';

/** Calibrated log odds are `scale` times the tagger's, plus `shift`. */
export interface Calibration {
  readonly scale: number;
  readonly shift: number;
}

/** The manifest's `settings`. */
export interface UrduTuning {
  readonly threshold: number;
  readonly findingThreshold: number;
  readonly calibration: Readonly<Record<'blind' | 'informed' | 'question', Calibration>>;
  readonly habits: readonly Habit[];
  /** For each wording, the prior odds that a writer has typed ۔ for ؟, and ؟ for ۔. */
  readonly slips: Readonly<
    Record<Wording, { readonly stopForQuestion: number; readonly questionForStop: number }>
  >;
}

export interface UrduModel {
  readonly tuning: UrduTuning;
  readonly vocabulary: Vocabulary;
  readonly classifier: MarkClassifier;
  readonly paper: PaperModel;
}

export function decodeUrduModel({ manifest, files }: Model): UrduModel {
  return {
    tuning: manifest.settings as UrduTuning,
    vocabulary: vocabularyOf(decodeJson(files.vocabulary)),
    classifier: decodeJson(files.classifier),
    paper: decodePaperModel(files.paper),
  };
}
