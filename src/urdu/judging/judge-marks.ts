import type { GapDecision } from '../../text/decision.ts';
import type { Excerpt } from '../../text/segmentation.ts';
import type { UrduSettings } from '../../text/settings.ts';
import { withConventions } from './conventions.ts';
import type { GapBeliefs } from '../model/gap-tagger.ts';
import { classifyMarks } from '../model/mark-classifier.ts';
import type { UrduModel } from '../model/model.ts';
import { paperOutput } from '../paper/network.ts';
import { Neighbours } from '../paper/neighbours.ts';
import type { Token } from '../paper/tagged-text.ts';
import type { Candidate, Reading } from '../input/reading.ts';

/** A candidate with its verdict. */
export interface JudgedMark extends Candidate {
  readonly isEnd: boolean;
  /** The probability that a sentence ends here: the chosen classifier's, or 1 or 0 by a person's decision. */
  readonly confidence: number;
  /** The default classifier's probability, or a person's. Findings rest on it whichever classifier is chosen. */
  readonly editorialConfidence: number;
  readonly isDecided: boolean;
}

export interface ReadExcerpt {
  readonly excerpt: Excerpt;
  readonly reading: Reading;
  /** Present for `word<TAG>` text. */
  readonly tokens?: readonly Token[];
}

export interface JudgedMarks {
  readonly neighbours: Neighbours;
  readonly marks: readonly JudgedMark[];
  /** A person's decisions on the gaps that have no mark, by word. */
  readonly decided: ReadonlyMap<number, GapDecision>;
}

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

/** The probability from which a mark ends a sentence. */
const thresholdOf = ({ paper, tuning }: UrduModel, { classifier, threshold }: UrduSettings): number =>
  threshold ?? (classifier === 'paper' ? (paper.threshold + 1) / 2 : tuning.threshold);

/** Judges the writer's own marks. `tags` are the classifier's, by word. */
export function judgeMarks(
  { excerpt, reading, tokens }: ReadExcerpt,
  { end: endLogOdds, comma: commaLogOdds }: GapBeliefs,
  model: UrduModel,
  tags: ReadonlyMap<string, string>,
  settings: UrduSettings,
): JudgedMarks {
  const { words, gaps, candidates } = reading;
  const neighbours = new Neighbours(reading, tokens);
  const tagOf = (word: number): string | undefined =>
    neighbours.givenTag(words[word]) ?? tags.get(words[word].key);
  const probabilities = classifyMarks(model.classifier, {
    reading,
    endLogOdds,
    commaLogOdds,
    tagOf,
    vocabulary: model.vocabulary,
  });
  const threshold = thresholdOf(model, settings);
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
    const standsAlone = !candidate.isInner && !candidate.isLeading && !neighbours.isInWord(candidate.marksTo);
    const editorialConfidence = standsAlone
      ? withConventions(reading, index, probabilities[index], endLogOdds)
      : 0;
    const confidence =
      standsAlone && settings.classifier === 'paper'
        ? (paperOutput(model.paper, neighbours.around(candidate)) + 1) / 2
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
  if (decisions.size === 0) return { neighbours, marks, decided };
  gaps.forEach(({ offset }, word) => {
    const decision = decisions.get(offset) ?? decisions.get(words[word].to);
    if (decision && !marked.has(word)) decided.set(word, decision);
  });
  return { neighbours, marks, decided };
}
