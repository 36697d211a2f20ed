// Version 1's classifier reads 72 features by position. Version 2's names its inputs, and 23 of those are no longer made.
import type { FeedForward } from '../../network/feed-forward.ts';

export interface Version1Classifier {
  readonly networks: readonly FeedForward[];
  readonly tags: unknown;
}

/** A lost feature is followed by what stands in for it: a kept one that nearly always agrees with it, or its usual value. */
const INPUTS = `
  belief probability runBelief=0 hyphenBelief disbelief stop dot question exclamation hyphen pair ellipsis mixed=0 habit=0
  stopsElsewhere spacedHyphen=0 tightHyphen=0 pauseBeside closesQuote closesBracket=0 opensQuote opensBracket=citationFollows
  inQuote=0 inBrackets initial doubtfulInitial abbreviation initialBefore initialAfter letterAfter tightInitial number
  betweenNumbers decimal date=0 tightNumber=0 rareAfterInitial numberAfter=betweenNumbers latin shortLatin=0 latinAfter=0
  lowerCaseAfter=0 finite verb=finite unfinished speechVerb=0 call dependent postposition=0 linking=0 length oneWord=0 hasVerb
  opensText shortCry verblessCry=shortCry addresses=0 verblessRun opensWithCall introduced embedded nextLength nextHasVerb=1
  citationFollows nextAlike reportFollows reportLeadsOn bareReportFollows oddlyTight doubtfulBelief rareBeforeInitial=0
  rareAfter`
  .trim()
  .split(/\s+/);

const KEPT = INPUTS.filter((input) => !input.includes('='));

/** What each of a hidden unit's weights multiplies. The last is its bias. */
const FACTORS = [...INPUTS.map((input) => input.replace(/.*=/, '')), '1'];

const overKeptInputs = (weights: readonly number[]): number[] =>
  [...KEPT, '1'].map((factor) =>
    weights.filter((_, index) => FACTORS[index] === factor).reduce((sum, weight) => sum + weight),
  );

export const migrateClassifier = ({ networks, tags }: Version1Classifier): object => ({
  inputs: KEPT,
  networks: networks.map(({ hidden, output }) => ({ hidden: hidden.map(overKeptInputs), output })),
  tags,
});
