import type { Model } from '../network/manifest.ts';
import type { Tagger } from '../network/tagger.ts';
import type { TaggedWord, UrduInspection } from '../text/inspection.ts';
import type { GapDecision } from '../text/decision.ts';
import type { Gap } from '../text/mark.ts';
import { REPORTED_CONFIDENCE, type Segmentation } from '../text/segmentation.ts';
import type { Segmenter } from '../text/segmenter.ts';
import type { UrduSettings } from '../text/settings.ts';
import type { JudgedMark } from './judging/judge-marks.ts';
import { Judge, type BareEnd, type Judged } from './judging/judge.ts';
import { filterOf, thresholdsOf } from './findings/fault.ts';
import { findingsOf } from './findings/index.ts';
import { unigramTag, type Lexicon } from './paper/lexicon.ts';
import type { Token } from './paper/tagged-text.ts';
import { recallingSegmenter, recallingTagger } from './recent.ts';

interface Verdict {
  readonly gap: Gap;
  readonly isEnd: boolean;
}

/** The verdict on a writer's mark. In tagged text each token of a run has its own, and only the last can end. */
function markVerdicts({ reading, tokens, neighbours, questions }: Judged, candidate: JudgedMark): Verdict[] {
  const { marks, word, confidence, isEnd } = candidate;
  // Most hyphens join words, and are not worth listing.
  if (marks === '-' && !tokens && !candidate.isDecided && !isEnd && confidence < REPORTED_CONFIDENCE)
    return [];
  const question = questions.get(word) ?? 0;
  const gap: Gap = {
    offset: candidate.to,
    mark: marks,
    confidence,
    markConfidence: /[؟?]/.test(marks) ? question : 1 - question,
    origin: 'source',
  };
  if (!tokens) return [{ gap, isEnd }];
  return Array.from(
    reading.text.slice(candidate.from, candidate.marksTo).matchAll(/[۔؟!.?…-]+/g),
    (match) => {
      const offset = candidate.from + match.index + match[0].length;
      const isLast = offset === candidate.marksTo;
      return {
        gap: { ...gap, offset, mark: match[0], confidence: isLast ? confidence : 0 },
        isEnd: isLast && isEnd,
      };
    },
  ).filter(({ gap }) => !neighbours.isInWord(gap.offset));
}

function bareVerdict(
  { offset, confidence, question }: BareEnd,
  decision: GapDecision | undefined,
  threshold: number,
): Verdict[] {
  const mark = question > 0.5 ? '؟' : '۔';
  if (decision) {
    const isEnd = decision.mark !== null;
    const gap = {
      offset: decision.offset,
      mark: decision.mark ?? mark,
      confidence: Number(isEnd),
      markConfidence: 1,
    };
    return [{ gap: { ...gap, origin: 'person' }, isEnd }];
  }
  if (confidence < REPORTED_CONFIDENCE) return [];
  const markConfidence = Math.max(question, 1 - question);
  return [
    { gap: { offset, mark, confidence, markConfidence, origin: 'model' }, isEnd: confidence >= threshold },
  ];
}

/** Verdicts on the places that have no mark. Turning down a missing terminator rules out its break. */
function bareVerdicts(
  { excerpt, reading, missing, joints, questions, decided }: Judged,
  threshold: number,
): Verdict[] {
  const dismissed = new Map(
    excerpt.decisions.flatMap((decision): [number, GapDecision][] =>
      decision.type === 'dismissal' && decision.kind === 'missing-terminator'
        ? [[decision.to, { type: 'gap', offset: decision.to, mark: null }]]
        : [],
    ),
  );
  const inGaps = [...new Set([...missing.keys(), ...decided.keys()])].flatMap((word) => {
    const { offset } = reading.gaps[word];
    const end = { offset, confidence: missing.get(word) ?? 0, question: questions.get(word) ?? 0 };
    return bareVerdict(end, decided.get(word) ?? dismissed.get(offset), threshold);
  });
  return [
    ...inGaps,
    ...joints.flatMap((joint) => bareVerdict(joint, dismissed.get(joint.offset), threshold)),
  ];
}

function segmentationOf(judged: Judged, settings: UrduSettings): Segmentation {
  const { tuning } = judged.model;
  const bare = bareVerdicts(judged, settings.threshold ?? tuning.threshold);
  const verdicts = [...judged.marks.flatMap((mark) => markVerdicts(judged, mark)), ...bare];
  verdicts.sort((a, b) => a.gap.offset - b.gap.offset);
  const dismissals = judged.excerpt.decisions.filter((decision) => decision.type === 'dismissal');
  const isWanted = filterOf(dismissals, thresholdsOf(tuning, settings));
  // Text that has no marks is given those that end its sentences, and no lesser doubts.
  const bareGaps = bare.filter(({ isEnd }) => isEnd || !judged.isUnmarked).map(({ gap }) => gap);
  return {
    breaks: verdicts.filter(({ isEnd }) => isEnd).map(({ gap }) => gap),
    declined: verdicts.filter(({ isEnd }) => !isEnd).map(({ gap }) => gap),
    pairs: [],
    findings: findingsOf(judged, bareGaps, settings.houseStyle ?? {}, isWanted),
  };
}

function inspectionOf(
  { excerpt, marks, neighbours }: Judged,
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
  const judge = new Judge(model, recallingTagger(tagger));
  return recallingSegmenter({
    async segment(excerpts, settings) {
      const all = await judge.judge(excerpts, settings);
      return all.map((judged) => segmentationOf(judged, settings));
    },
    async inspect(excerpt, offset, settings) {
      const [judged] = await judge.judge([excerpt], settings);
      return inspectionOf(judged, offset, judge.model.paper.lexicon);
    },
  });
}
