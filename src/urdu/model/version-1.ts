// Migrates an Urdu model of format 1. It knows terminators alone, so it gives no findings on commas, pairs or letters.
import type { FeedForward } from '../../network/feed-forward.ts';
import type { MarkClassifier } from './mark-classifier.ts';
import type { UrduTuning } from './model.ts';
import type { Calibration } from './odds.ts';

export interface Version1Tuning extends Pick<UrduTuning, 'threshold' | 'findingThreshold'> {
  readonly calibration: Record<'blind' | 'informed' | 'question', Calibration>;
}

/** Its classifier's inputs, in order. Where a feature is no longer made, its usual value or its nearest kin stands. */
const INPUTS = `
  belief probability 0 hyphenBelief disbelief stop dot question exclamation hyphen pair ellipsis 0 0 stopsElsewhere 0 0
  pauseBeside closesQuote 0 opensQuote 0 0 inBrackets initial doubtfulInitial abbreviation initialBefore initialAfter
  letterAfter tightInitial number betweenNumbers decimal 0 0 rareAfterInitial 0 latin 0 0 0 finite finite unfinished 0 call
  dependent 0 0 length 0 hasVerb opensText shortCry shortCry 0 verblessRun opensWithCall introduced embedded nextLength 1
  citationFollows nextAlike reportFollows reportLeadsOn bareReportFollows oddlyTight doubtfulBelief 0 rareAfter`
  .trim()
  .split(/\s+/);

const NEVER: Calibration = { scale: 0, shift: -20 };

const isFeature = (input: string): boolean => Number.isNaN(Number(input));

export function migrateClassifier({ networks, tags }: Omit<MarkClassifier, 'inputs'>): MarkClassifier {
  const inputs = INPUTS.slice(0, networks[0].hidden[0].length - 1);
  const withoutConstants = (weights: readonly number[]): number[] => [
    ...weights.filter((_, index) => index < inputs.length && isFeature(inputs[index])),
    inputs.reduce(
      (bias, input, index) => bias + (Number(input) || 0) * weights[index],
      weights[inputs.length],
    ),
  ];
  return {
    inputs: inputs.filter(isFeature),
    networks: networks.map(({ hidden, output }): FeedForward => ({
      hidden: hidden.map(withoutConstants),
      output,
    })),
    tags,
  };
}

export function migrateTuning({ threshold, findingThreshold, calibration }: Version1Tuning): UrduTuning {
  const { blind, informed, question } = calibration;
  return {
    threshold,
    findingThreshold,
    commaThreshold: findingThreshold,
    blind,
    questions: { opens: question, asks: question, tells: question, idiom: question, unclear: question },
    doubts: {
      'missing-terminator': informed,
      'mid-sentence-terminator': { scale: 1, shift: 0 },
      list: NEVER,
      call: NEVER,
      'stray-comma': NEVER,
      quotation: NEVER,
      bracket: NEVER,
    },
  };
}
