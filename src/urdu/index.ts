import type { Model } from '../network/manifest.ts';
import type { Tagger } from '../network/tagger.ts';
import type { TaggedWord, UrduInspection } from '../text/inspection.ts';
import type { Gap } from '../text/mark.ts';
import { REPORTED_CONFIDENCE, type Segmentation } from '../text/segmentation.ts';
import type { Segmenter } from '../text/segmenter.ts';
import type { UrduSettings } from '../text/settings.ts';
import { Analyser, type Analysis, type JudgedMark } from './analysis.ts';
import { filterOf } from './findings/fault.ts';
import { findingsOf } from './findings/index.ts';
import { unigramTag, type Lexicon } from './paper/lexicon.ts';
import type { Token } from './paper/tagged-text.ts';

interface Verdict {
  readonly gap: Gap;
  readonly isEnd: boolean;
}

/** The verdict on a writer's mark. In tagged text each token of a run has its own, and only the last can end. */
function markVerdicts({ reading, tokens, neighbours, questions }: Analysis, judged: JudgedMark): Verdict[] {
  const { marks, word, confidence, isEnd } = judged;
  // Most hyphens join words, and are not worth listing.
  if (marks === '-' && !tokens && !judged.isDecided && !isEnd && confidence < REPORTED_CONFIDENCE) return [];
  const question = questions[word] ?? 0;
  const gap: Gap = {
    offset: judged.to,
    mark: marks,
    confidence,
    markConfidence: /[؟?]/.test(marks) ? question : 1 - question,
    origin: 'source',
  };
  if (!tokens) return [{ gap, isEnd }];
  return Array.from(reading.text.slice(judged.from, judged.marksTo).matchAll(/[۔؟!.?…-]+/g), (match) => {
    const offset = judged.from + match.index + match[0].length;
    const isLast = offset === judged.marksTo;
    return {
      gap: { ...gap, offset, mark: match[0], confidence: isLast ? confidence : 0 },
      isEnd: isLast && isEnd,
    };
  }).filter(({ gap }) => !neighbours.isInWord(gap.offset));
}

/** Verdicts on the gaps that have no mark. Turning down a missing terminator rules out its break. */
function bareVerdicts(
  { excerpt, reading, missing, questions, decided }: Analysis,
  threshold: number,
): Verdict[] {
  const dismissed = new Set(
    excerpt.decisions.flatMap((decision) =>
      decision.type === 'dismissal' && decision.kind === 'missing-terminator' ? [decision.from] : [],
    ),
  );
  return reading.gaps.flatMap(({ offset }, word): Verdict[] => {
    const decision =
      decided.get(word) ?? (dismissed.has(offset) && missing.has(word) ? { offset, mark: null } : undefined);
    const confidence = missing.get(word) ?? 0;
    if (!decision && confidence < REPORTED_CONFIDENCE) return [];
    const mark = questions[word] > 0.5 ? '؟' : '۔';
    const markConfidence = Math.max(questions[word], 1 - questions[word]);
    if (!decision)
      return [
        {
          gap: { offset, mark, confidence, markConfidence, origin: 'model' },
          isEnd: confidence >= threshold,
        },
      ];
    const isEnd = decision.mark !== null;
    const gap = {
      offset: decision.offset,
      mark: decision.mark ?? mark,
      confidence: Number(isEnd),
      markConfidence: 1,
    };
    return [{ gap: { ...gap, origin: 'person' }, isEnd }];
  });
}

function segmentationOf(
  analysis: Analysis,
  { model: { tuning } }: Analyser,
  settings: UrduSettings,
): Segmentation {
  const bare = bareVerdicts(analysis, settings.threshold ?? tuning.threshold);
  const verdicts = [...analysis.marks.flatMap((mark) => markVerdicts(analysis, mark)), ...bare];
  verdicts.sort((a, b) => a.gap.offset - b.gap.offset);
  const dismissals = analysis.excerpt.decisions.filter((decision) => decision.type === 'dismissal');
  const isWanted = filterOf(dismissals, settings.findingThreshold ?? tuning.findingThreshold);
  const bareGaps = bare.map(({ gap }) => gap);
  return {
    breaks: verdicts.filter(({ isEnd }) => isEnd).map(({ gap }) => gap),
    declined: verdicts.filter(({ isEnd }) => !isEnd).map(({ gap }) => gap),
    pairs: [],
    findings: findingsOf(analysis, bareGaps, tuning, isWanted),
  };
}

function inspectionOf(
  { excerpt, marks, neighbours }: Analysis,
  offset: number,
  lexicon: Lexicon,
): UrduInspection | undefined {
  const mark = marks.find(({ from, to }) => from <= offset && offset <= to);
  if (!mark) return undefined;
  const tagged = (token: Token | undefined): TaggedWord | undefined =>
    token && {
      from: token.from,
      to: token.to,
      word: excerpt.text.slice(token.from, token.to),
      tag: token.tag ?? unigramTag(lexicon, token.key),
    };
  const { before, after } = neighbours.around(mark);
  return {
    language: 'ur',
    candidate: { from: mark.from, to: mark.to },
    verdict: mark.isEnd ? 'SM' : 'PM',
    confidence: mark.confidence,
    before: tagged(before),
    after: tagged(after),
  };
}

export function createUrduSegmenter(model: Model, tagger: Tagger): Segmenter<UrduSettings> {
  const analyser = new Analyser(model, tagger);
  return {
    async segment(excerpts, settings) {
      const analyses = await analyser.analyse(excerpts, settings);
      return analyses.map((analysis) => segmentationOf(analysis, analyser, settings));
    },
    async inspect(excerpt, offset, settings) {
      const [analysis] = await analyser.analyse([excerpt], settings);
      return inspectionOf(analysis, offset, analyser.model.paper.lexicon);
    },
  };
}
