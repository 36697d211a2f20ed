import type { Model } from '../../network/manifest.ts';
import type { Tagger } from '../../network/tagger.ts';
import type { Excerpt, SlipHabits } from '../../text/segmentation.ts';
import type { UrduSettings } from '../../text/settings.ts';
import { GapTagger, type GapBeliefs, type Rereading } from '../model/gap-tagger.ts';
import { habitsOf } from '../input/habits.ts';
import { jointOffset, partsOf } from '../input/glued-words.ts';
import { neighbourOf } from '../input/identify.ts';
import { commaEndSuspicions, doubtedCommas } from './comma-ends.ts';
import { judgeMarks, type JudgedMarks, type ReadExcerpt } from './judge-marks.ts';
import {
  bareGaps,
  endSuspicions,
  jointEnd,
  missingEnds,
  unmarkedChance,
  type EndEvidence,
} from './missing-ends.ts';
import { decodeUrduModel, type UrduModel, type UrduTuning } from '../model/model.ts';
import { confidenceOf, type Suspicion } from '../model/odds.ts';
import { blankTags, isTagged, readTokens } from '../paper/tagged-text.ts';
import { isIndirect, wordingOf } from './questions.ts';
import { readText } from '../input/reading.ts';

/** A place with no mark where a sentence may end. */
export interface BareEnd {
  readonly offset: number;
  readonly confidence: number;
  /** The probability that the sentence is a question. */
  readonly question: number;
}

/** All that the models believe about one excerpt. */
export interface Judged extends ReadExcerpt, JudgedMarks {
  readonly model: UrduModel;
  readonly tuning: UrduTuning;
  readonly habits: SlipHabits;
  readonly beliefs: GapBeliefs;
  /** False for a paragraph of Persian or Arabic, say, which keeps its own marks. */
  readonly isUrdu: boolean;
  /** Whether it is running Urdu text, which wants all its marks, as a heading or a line of verse does not. */
  readonly isProse: boolean;
  /** Whether it was written with no terminators, as dictation is. */
  readonly isUnmarked: boolean;
  /** The words after which the writer or a person has ended a sentence. */
  readonly ends: ReadonlySet<number>;
  /** By word, the evidence for an end at each comma that may be one. */
  readonly commaEnds: ReadonlyMap<number, Suspicion>;
  /** By word, the probability of an end in the gaps that have no mark. One that is left out has next to none. */
  readonly missing: ReadonlyMap<number, number>;
  /** What those rest on, if the text is a punctuated one. */
  readonly suspicions: ReadonlyMap<number, Suspicion>;
  /** Ends between words that have no space between them either. */
  readonly joints: readonly BareEnd[];
  /** By word, the probability that a sentence which may end there is a question. */
  readonly questions: ReadonlyMap<number, number>;
}

/** What one pass of the tagger has settled. */
interface FirstPass extends Omit<
  Judged,
  'isUnmarked' | 'commaEnds' | 'missing' | 'suspicions' | 'joints' | 'questions'
> {
  readonly evidence: EndEvidence;
  readonly bare: readonly number[];
  readonly commas: readonly number[];
  readonly unmarked: number;
}

/** A bare gap whose log odds of an end are over this is worth a second look, as is every doubted comma. */
const WORTH_REREADING = 0.5;

/** Whether a text has no pause, and so few stops that it may have been written with no marks at all. */
function mayLackPauses({ excerpt, reading: { gaps, candidates } }: ReadExcerpt): boolean {
  const stops = candidates.filter(({ isInner, marks }) => !isInner && /^[۔.]/.test(marks)).length;
  return stops <= Number(!excerpt.context?.isPunctuated) && gaps.every(({ pause }) => !pause);
}

/** The sentences, as the writer or a person has ended them, within which another may end. */
function doubtfulSentences({ beliefs, ends, bare, commas, unmarked }: FirstPass): Rereading[] {
  if (ends.size === 0 || unmarked >= 0.95) return [];
  const doubtful = [...bare.filter((word) => beliefs.end[word] >= WORTH_REREADING), ...commas];
  const sentences: Rereading[] = [];
  for (const word of doubtful.sort((a, b) => a - b)) {
    if (word < (sentences.at(-1)?.to ?? 0)) continue;
    let [from, last] = [word, word];
    while (from > 0 && !ends.has(from - 1)) from--;
    while (last < beliefs.end.length - 1 && !ends.has(last)) last++;
    sentences.push({ input: beliefs.input, ends, from, to: last + 1 });
  }
  return sentences;
}

/** The tagger's belief in a question is weighed with the wording of the sentence, so each is read from its start. */
function questionsOf(
  { reading, marks, decided, beliefs, model }: FirstPass,
  missing: Judged['missing'],
): Map<number, number> {
  const closes = new Map<number, boolean>();
  for (const [word, probability] of missing) if (probability > 0.01) closes.set(word, probability >= 0.5);
  for (const [word, { mark }] of decided) closes.set(word, mark !== null);
  // A quoted question has its own mark, and the reporting clause after it is read alone.
  for (const { word, isEnd, marks: typed } of marks)
    if (word >= 0) closes.set(word, closes.get(word) === true || isEnd || /[؟?!]/.test(typed));
  const asked = new Set(marks.filter(({ marks: typed }) => /[؟?]/.test(typed)).map(({ word }) => word));
  const questions = new Map<number, number>();
  let first = 0;
  for (const word of [...closes.keys()].sort((a, b) => a - b)) {
    const chance = confidenceOf(
      beliefs.question[word],
      model.tuning.questions[wordingOf(reading, first, word)],
    );
    // A writer who types ؟ after کہ may be quoting the question as it was put.
    questions.set(word, asked.has(word) || !isIndirect(reading, first, word) ? chance : 0);
    if (closes.get(word)) first = word + 1;
  }
  return questions;
}

function jointsOf({ reading, beliefs, model: { tuning, vocabulary }, unmarked }: FirstPass): BareEnd[] {
  return beliefs.joints.flatMap(({ word, parts, end, question }) => {
    const offset = jointOffset(reading.text, reading.words[word], parts, vocabulary);
    const [first, second] = partsOf(reading.words[word].key, vocabulary).slice(parts - 1);
    // Within a word ے reads as ی, but a ی that was typed as one joins the next letter and ends nothing.
    if (first.endsWith('ے') && /[یي]/.test(reading.text[offset - 1])) return [];
    return {
      offset,
      confidence: jointEnd(end, second, unmarked, tuning),
      question: confidenceOf(question, tuning.questions.unclear),
    };
  });
}

function concluded(pass: FirstPass, informed: ReadonlyMap<number, number>): Judged {
  const { evidence, bare, commas, unmarked, ...judged } = pass;
  const suspicions = endSuspicions(evidence, bare, informed);
  const missing = judged.isProse
    ? missingEnds(evidence, bare, unmarked, suspicions)
    : new Map<number, number>();
  const joints = judged.isProse ? jointsOf(pass) : [];
  // In a punctuated document, one sentence with no mark may as well be a heading or a caption.
  const ends = [...missing.values()].filter((probability) => probability >= 0.5).length;
  const isUnmarked = unmarked > 0.5 && ends > Number(evidence.isPunctuated);
  return {
    ...judged,
    isUnmarked,
    commaEnds: commaEndSuspicions(evidence, commas, informed),
    missing,
    suspicions,
    joints,
    questions: questionsOf(pass, missing),
  };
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

  async judge(excerpts: readonly Excerpt[], settings: UrduSettings): Promise<Judged[]> {
    const read = excerpts.map((excerpt): ReadExcerpt => {
      const tokens = isTagged(excerpt.text) ? readTokens(excerpt.text) : undefined;
      return { excerpt, tokens, reading: readText(tokens ? blankTags(excerpt.text) : excerpt.text) };
    });
    const beliefs = await this.gapTagger.blind(
      read.map(({ reading }) => reading),
      read.map(mayLackPauses),
    );
    const passes = read.map((each, index) => this.firstPass(each, beliefs[index], settings));
    const doubtful = passes.map(doubtfulSentences);
    const reread = await this.gapTagger.informed(doubtful.flat());
    let next = 0;
    return passes.map((pass, index) => {
      const informed = new Map<number, number>();
      for (const { from } of doubtful[index])
        reread[next++].forEach((logOdds, word) => informed.set(from + word, logOdds));
      return concluded(pass, informed);
    });
  }

  private firstPass(read: ReadExcerpt, beliefs: GapBeliefs, settings: UrduSettings): FirstPass {
    const { model } = this;
    const { excerpt, reading, tokens } = read;
    const judged = judgeMarks(read, beliefs, model, this.tags, settings);
    const isUrdu = neighbourOf(reading.text) === undefined;
    const isProse = isUrdu && !tokens && ['prose', 'note'].includes(excerpt.role);
    const markedEnds = new Set(
      judged.marks.filter(({ editorialConfidence }) => editorialConfidence >= 0.5).map(({ word }) => word),
    );
    const added = [...judged.decided].filter(([, { mark }]) => mark !== null).map(([word]) => word);
    const isPunctuated = excerpt.context?.isPunctuated ?? false;
    const { tuning } = model;
    const habits = excerpt.context?.habits ?? habitsOf(reading.text);
    const evidence = { reading, markedEnds, beliefs, isPunctuated, tuning, habits };
    const bare = isProse ? bareGaps(evidence) : [];
    return {
      ...read,
      ...judged,
      model,
      tuning,
      habits,
      beliefs,
      isUrdu,
      isProse,
      ends: new Set([...markedEnds, ...added]),
      evidence,
      bare,
      commas: isProse ? doubtedCommas(evidence) : [],
      unmarked: unmarkedChance(evidence, bare),
    };
  }
}
