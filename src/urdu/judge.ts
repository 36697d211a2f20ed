import type { Model } from '../network/manifest.ts';
import type { Tagger } from '../network/tagger.ts';
import type { GapDecision } from '../text/decision.ts';
import type { Excerpt } from '../text/segmentation.ts';
import type { UrduSettings } from '../text/settings.ts';
import { withConventions } from './conventions.ts';
import { GapTagger, sigmoid } from './gap-tagger.ts';
import { neighbourOf } from './identify.ts';
import { classifyMarks } from './mark-classifier.ts';
import { missingEnds } from './missing-ends.ts';
import { decodeUrduModel, type Calibration, type UrduModel } from './model.ts';
import { paperOutput } from './paper/network.ts';
import { Neighbours } from './paper/neighbours.ts';
import { blankTags, isTagged, readTokens, type Token } from './paper/tagged-text.ts';
import { readText, type Candidate, type Reading } from './reading.ts';

/** A candidate with its verdict. */
export interface JudgedMark extends Candidate {
  readonly isEnd: boolean;
  /** The probability that a sentence ends here: the chosen classifier's, or 1 or 0 by a person's decision. */
  readonly confidence: number;
  /** The default classifier's probability, or a person's. Findings rest on it whichever classifier is chosen. */
  readonly editorialConfidence: number;
  readonly isDecided: boolean;
}

/** All that the models believe about one excerpt. */
export interface Judged {
  readonly excerpt: Excerpt;
  readonly reading: Reading;
  /** Present for `word<TAG>` text. */
  readonly tokens?: readonly Token[];
  /** False for a paragraph of Persian or Arabic, say, which keeps its own marks. */
  readonly isUrdu: boolean;
  readonly neighbours: Neighbours;
  readonly marks: readonly JudgedMark[];
  /** By word, the probability of an end in each gap that has no mark. */
  readonly missing: ReadonlyMap<number, number>;
  /** By word, the probability that a sentence ending there is a question. */
  readonly questions: Float32Array;
  /** A person's decisions on the gaps that have no mark, by word. */
  readonly decided: ReadonlyMap<number, GapDecision>;
}

type MarksJudged = Omit<Judged, 'missing' | 'questions'>;

const calibrate = (logOdds: Float32Array, { scale, shift }: Calibration): Float32Array =>
  logOdds.map((value) => scale * value + shift);

/** A decision stays with its mark however the quotation marks after it come to be read. */
function decisionOn(
  { from, to, marksTo }: Candidate,
  text: string,
  decisions: ReadonlyMap<number, GapDecision>,
): GapDecision | undefined {
  if (decisions.size === 0) return undefined;
  let reach = marksTo;
  while (/["'\p{Pi}\p{Pf}\p{Ps}\p{Pe}]/u.test(text.charAt(reach))) reach++;
  for (let offset = Math.max(reach, to); offset > from; offset--) {
    if (decisions.has(offset)) return decisions.get(offset);
  }
  return undefined;
}

export class Judge {
  readonly model: UrduModel;
  private readonly gapTagger: GapTagger;
  private readonly tags: ReadonlyMap<string, string>;

  constructor(model: Model, tagger: Tagger) {
    this.model = decodeUrduModel(model);
    this.gapTagger = new GapTagger(tagger, model.manifest.shape, this.model.vocabulary);
    this.tags = new Map(this.model.classifier.tags);
  }

  /** The probability from which a mark ends a sentence. */
  thresholdOf({ classifier, threshold }: UrduSettings): number {
    return (
      threshold ??
      (classifier === 'paper' ? (this.model.paper.threshold + 1) / 2 : this.model.tuning.threshold)
    );
  }

  async judge(excerpts: readonly Excerpt[], settings: UrduSettings): Promise<Judged[]> {
    const { calibration, habits } = this.model.tuning;
    const tokens = excerpts.map(({ text }) => (isTagged(text) ? readTokens(text) : undefined));
    const readings = excerpts.map(({ text }, index) => readText(tokens[index] ? blankTags(text) : text));
    const blind = await this.gapTagger.blind(readings);
    const withMarks = excerpts.map((excerpt, index) =>
      this.judgeMarks(excerpt, readings[index], tokens[index], blind[index].end, settings),
    );
    const ends = withMarks.map(({ marks, decided }) => {
      const added = [...decided].filter(([, { mark }]) => mark !== null).map(([word]) => word);
      const marked = marks
        .filter(({ editorialConfidence }) => editorialConfidence >= 0.5)
        .map(({ word }) => word);
      return { marked: new Set(marked), all: new Set([...marked, ...added]) };
    });
    const known = ends.map(({ all }) => all);
    const informed = await this.gapTagger.informed(readings, known);
    return withMarks.map((judged, index) => {
      const isProse = judged.isUrdu && !judged.tokens && ['prose', 'note'].includes(judged.excerpt.role);
      const evidence = {
        reading: judged.reading,
        markedEnds: ends[index].marked,
        blind: calibrate(blind[index].end, calibration.blind),
        informed: calibrate(informed[index].end, calibration.informed),
      };
      const { question } = (known[index].size > 0 ? informed : blind)[index];
      return {
        ...judged,
        missing: isProse ? missingEnds(habits, evidence) : new Map(),
        questions: calibrate(question, calibration.question).map(sigmoid),
      };
    });
  }

  private judgeMarks(
    excerpt: Excerpt,
    reading: Reading,
    tokens: readonly Token[] | undefined,
    endLogOdds: Float32Array,
    settings: UrduSettings,
  ): MarksJudged {
    const { words, gaps, candidates } = reading;
    const neighbours = new Neighbours(reading, tokens);
    const tagOf = (word: number): string | undefined =>
      neighbours.givenTag(words[word]) ?? this.tags.get(words[word].key);
    const probabilities = classifyMarks(this.model.classifier, {
      reading,
      endLogOdds,
      tagOf,
      vocabulary: this.model.vocabulary,
    });
    const threshold = this.thresholdOf(settings);
    const decisions = new Map(
      excerpt.decisions.flatMap((decision) =>
        decision.type === 'gap' ? [[decision.offset, decision] as const] : [],
      ),
    );
    const marks = candidates.map((candidate, index): JudgedMark => {
      const decision = tokens
        ? decisions.get(candidate.marksTo)
        : decisionOn(candidate, reading.text, decisions);
      if (decision) {
        const isEnd = decision.mark !== null;
        return {
          ...candidate,
          isEnd,
          confidence: Number(isEnd),
          editorialConfidence: Number(isEnd),
          isDecided: true,
        };
      }
      const standsAlone =
        !candidate.isInner && !candidate.isLeading && !neighbours.isInWord(candidate.marksTo);
      const editorialConfidence = standsAlone
        ? withConventions(reading, index, probabilities[index], endLogOdds)
        : 0;
      const confidence =
        standsAlone && settings.classifier === 'paper'
          ? (paperOutput(this.model.paper, neighbours.around(candidate)) + 1) / 2
          : editorialConfidence;
      return {
        ...candidate,
        isEnd: standsAlone && confidence >= threshold,
        confidence,
        editorialConfidence,
        isDecided: false,
      };
    });

    const marked = new Set(marks.filter(({ isInner }) => !isInner).map(({ word }) => word));
    const decided = new Map<number, GapDecision>();
    gaps.forEach(({ offset }, word) => {
      const decision = decisions.get(offset) ?? decisions.get(words[word].to);
      if (decision && !marked.has(word)) decided.set(word, decision);
    });
    const isUrdu = neighbourOf(reading.text) === undefined;
    return { excerpt, reading, tokens, isUrdu, neighbours, marks, decided };
  }
}
