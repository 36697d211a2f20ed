import { sigmoid, squash } from './odds.ts';
import { partsOf } from '../input/glued-words.ts';
import { hasSpaceAfter, type Candidate, type Reading } from '../input/reading.ts';
import type { Vocabulary } from './vocabulary.ts';
import {
  ABBREVIATIONS,
  AMBIGUOUS_LETTER_NAMES,
  CALLS,
  DEPENDENT_WORDS,
  FINITE_VERBS,
  isLetterName,
  LINKING_WORDS,
  SPEECH_VERBS,
} from '../input/word-lists.ts';
import type { Word } from '../input/words.ts';

/** What the default classifier knows of a text. */
export interface Evidence {
  readonly reading: Reading;
  /** The tagger's log odds of an end, and of a comma, after each word, with the terminators hidden. */
  readonly endLogOdds: Float32Array;
  readonly commaLogOdds: Float32Array;
  /** The tagger's words. One outside them is likely a name. */
  readonly vocabulary: Vocabulary;
  /** The general tag of the word at an index. */
  readonly tagOf: (word: number) => string | undefined;
}

export type Features = Record<string, number | boolean>;

export type Shape = 'stop' | 'dot' | 'question' | 'exclamation' | 'hyphen' | 'pair' | 'ellipsis';

export function shapeOf(marks: string): Shape {
  if (/[؟?]/.test(marks)) return 'question';
  if (marks.includes('!')) return 'exclamation';
  if (marks.length > 2 || marks.includes('…')) return 'ellipsis';
  if (marks.length === 2) return 'pair';
  return marks === '۔' ? 'stop' : marks === '.' ? 'dot' : 'hyphen';
}

/** Clauses are measured up to this many words. */
const REACH = 24;

export const isShortening = (word: Word | undefined): boolean =>
  word !== undefined && (isLetterName(word.key) || ABBREVIATIONS.has(word.key));

/** Turns each candidate of one text into the classifier's inputs. */
export class MarkFeatures {
  private readonly reading: Reading;
  /** The shape of the first mark after each word that has one. */
  private readonly shapes = new Map<number, Shape>();
  /** How many ۔ follow a finished clause. A writer who types them means something else by a dot or a hyphen. */
  private stops = 0;
  /** How many of those marks have a space after them, and how many touch the next word. */
  private readonly spacing = { spaced: 0, tight: 0 };

  constructor(private readonly evidence: Evidence) {
    this.reading = evidence.reading;
    const { text, words, candidates } = this.reading;
    for (const { word, marks, to, isInner, isLeading } of candidates) {
      if (isInner || isLeading) continue;
      const shape = shapeOf(marks);
      this.shapes.set(word, shape);
      if (evidence.endLogOdds[word] <= 0) continue;
      if (shape === 'stop') this.stops++;
      if (word < words.length - 1) this.spacing[hasSpaceAfter(text, to) ? 'spaced' : 'tight']++;
    }
  }

  /** By name, which is how a stored classifier asks for its inputs. */
  of(candidate: Candidate): Features {
    return Object.assign(
      this.mark(candidate),
      this.neighbours(candidate),
      this.before(candidate),
      this.after(candidate),
      this.inName(candidate),
    );
  }

  private mark({ word, marks, closes, inBrackets }: Candidate): Features {
    const { gaps } = this.reading;
    const shape = shapeOf(marks);
    const logOdds = this.evidence.endLogOdds[word];
    return {
      belief: 2 * squash(logOdds, 12),
      probability: sigmoid(logOdds),
      hyphenBelief: shape === 'hyphen' ? squash(logOdds, 5) : 0,
      disbelief: squash(Math.min(0, logOdds + 4), 4),
      commaBelief: squash(this.evidence.commaLogOdds[word], 8),
      stop: shape === 'stop',
      dot: shape === 'dot',
      question: shape === 'question',
      exclamation: shape === 'exclamation',
      hyphen: shape === 'hyphen',
      pair: shape === 'pair',
      ellipsis: shape === 'ellipsis',
      stopsElsewhere: shape === 'stop' ? 0 : squash(this.stops, 5),
      pauseBeside: gaps[word].pause !== undefined,
      closesQuote: closes?.kind === 'quote',
      opensQuote: gaps[word].opens === 'quote',
      inBrackets: inBrackets && !closes,
    };
  }

  private neighbours({ word, marks, to }: Candidate): Features {
    const { words, gaps, text } = this.reading;
    const [before, after] = [words[word], words[word + 1]];
    const isAmbiguous = AMBIGUOUS_LETTER_NAMES.has(before.key);
    const isShort = this.isDotted(word);
    // A number in brackets, as in [18]۔, is a reference and has nothing to do with the mark.
    const isBare = gaps[word].closes === undefined;
    return {
      initial: isShort && !isAmbiguous && !ABBREVIATIONS.has(before.key),
      doubtfulInitial: isShort && isAmbiguous,
      abbreviation: isShort && ABBREVIATIONS.has(before.key),
      initialBefore: isShort && this.isDotted(word - 1),
      initialAfter: isShort && this.isDotted(word + 1),
      letterAfter: isShort && isLetterName(after.key),
      tightInitial: isShort && !hasSpaceAfter(text, to),
      number: before.kind === 'number' || (before.key.length === 1 && words[word - 1]?.kind === 'number'),
      betweenNumbers: isBare && before.kind === 'number' && after.kind === 'number',
      decimal: before.kind === 'number' && after.kind === 'number' && marks === '.',
      rareAfterInitial: isShort && this.isRare(word + 1),
      latin: before.kind === 'latin',
      finite: FINITE_VERBS.has(before.key),
      unfinished:
        (this.evidence.tagOf(word) === 'CM' && before.key !== 'کی') || LINKING_WORDS.has(before.key),
      call: (marks.length > 1 || /[!…]/.test(marks)) && CALLS.has(before.key),
      dependent: DEPENDENT_WORDS.has(after.key) && !this.isDotted(word + 1),
    };
  }

  /** The clause that the mark closes, and what led into the quotation or bracket that closes with it. */
  private before({ word, marks, closes }: Candidate): Features {
    const { words, gaps } = this.reading;
    const isEdge = (index: number): boolean =>
      index < 0 || this.stopsAt(index) || gaps[index].pause === 'colon' || gaps[index].opens === 'quote';
    let [first, phrase] = [word, word];
    while (word - first < REACH && !isEdge(first - 1)) first--;
    while (phrase > first && !gaps[phrase - 1].pause && !SPEECH_VERBS.has(words[phrase - 1].key)) phrase--;
    const length = word - first + 1;
    const hasVerb = this.hasVerb(first, word);
    const exclaims = marks.includes('!');
    const lead = closes?.openedAfter ?? -1;
    const isIntroduced =
      lead >= 0 &&
      !this.stopsAt(lead) &&
      (gaps[lead].pause === 'colon' || SPEECH_VERBS.has(words[lead].key) || words[lead].key === 'کہ');
    return {
      length: Math.log(length) / Math.log(REACH),
      hasVerb,
      opensText: first === 0 && !hasVerb,
      shortCry: exclaims && word - phrase < 3 && !this.hasVerb(phrase, word),
      verblessRun: /^(?:[۔.]{2,}|…+)$/.test(marks) && !hasVerb,
      opensWithCall: exclaims && word - phrase < 8 && CALLS.has(words[phrase].key),
      introduced: isIntroduced,
      embedded: lead >= 0 && !isIntroduced && !this.stopsAt(lead),
    };
  }

  /** The clause that follows the mark. */
  private after({ word, marks, closes }: Candidate): Features {
    const { words, gaps } = this.reading;
    const isEdge = (index: number): boolean =>
      index === words.length - 1 ||
      this.stopsAt(index) ||
      gaps[index].pause === 'colon' ||
      gaps[index].opens === 'quote';
    let last = word + 1;
    while (last - word < REACH && !isEdge(last)) last++;
    const keys = words.slice(word + 1, last + 1).map(({ key }) => key);
    const [lastButOne, lastKey] = [keys.at(-2) ?? '', keys[keys.length - 1]];
    const endsInSpeech = SPEECH_VERBS.has(lastKey) || (SPEECH_VERBS.has(lastButOne) && this.isVerb(last));
    const reports = keys.length < 16 && !keys.includes('کہ') && endsInSpeech && !gaps[word].opens;
    const leadsOn = gaps[last].pause === 'colon' || (last < words.length - 1 && !this.stopsAt(last));
    const isSpeech = closes?.kind === 'quote';
    return {
      nextLength: Math.log(keys.length) / Math.log(REACH),
      citationFollows:
        gaps[word].opens === 'bracket' && gaps[last].closes === 'bracket' && !this.hasVerb(word + 1, last),
      nextAlike: shapeOf(marks) !== 'stop' && this.shapes.get(last) === shapeOf(marks),
      reportFollows: isSpeech && reports && !leadsOn,
      reportLeadsOn: isSpeech && reports && leadsOn,
      bareReportFollows: !isSpeech && /[؟?]/.test(marks) && reports && !leadsOn && keys.length < 8,
    };
  }

  /** Signs that a mark is part of a name: its middle initial's dot, or a stop typed for its hyphen. */
  private inName({ word, to }: Candidate): Features {
    const { words, text } = this.reading;
    const logOdds = this.evidence.endLogOdds[word];
    const isShort = this.isDotted(word);
    const isOnlyTight = !hasSpaceAfter(text, to) && this.spacing.tight === Number(logOdds > 0);
    return {
      oddlyTight: isOnlyTight ? squash(this.spacing.spaced, 4) : 0,
      doubtfulBelief: isShort && AMBIGUOUS_LETTER_NAMES.has(words[word].key) ? squash(logOdds, 8) : 0,
      rareAfter: this.isRare(word + 1),
    };
  }

  private isDotted(word: number): boolean {
    return ['stop', 'dot'].includes(this.shapes.get(word) ?? '') && isShortening(this.reading.words[word]);
  }

  private isRare(word: number): boolean {
    const { key, kind } = this.reading.words[word];
    return (
      kind === 'urdu' &&
      !partsOf(key, this.evidence.vocabulary).every((part) => this.evidence.vocabulary.has(part))
    );
  }

  /** Whether a mark after the word closes a clause, as an initial's dot or a compound's hyphen does not. */
  private stopsAt(word: number): boolean {
    const shape = this.shapes.get(word);
    const isDoubtful = shape === 'hyphen' || isShortening(this.reading.words[word]);
    return shape !== undefined && (!isDoubtful || this.evidence.endLogOdds[word] > 0);
  }

  private isVerb(word: number): boolean {
    const tag = this.evidence.tagOf(word);
    return tag === 'VB' || tag === 'AUX' || FINITE_VERBS.has(this.reading.words[word].key);
  }

  private hasVerb(first: number, last: number): boolean {
    for (let word = first; word <= last; word++) if (this.isVerb(word)) return true;
    return false;
  }
}
