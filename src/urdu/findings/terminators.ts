import type { Finding } from '../../text/finding.ts';
import type { Judged, JudgedMark } from '../judge.ts';
import { isSectionNumber, verblessPhrase } from '../conventions.ts';
import { isShortening } from '../mark-features.ts';
import type { UrduTuning } from '../model.ts';
import { blankStart } from '../reading.ts';
import { SPEECH_VERBS } from '../word-lists.ts';
import { endsInUrdu } from '../words.ts';
import { findingAt, type Fault, type Filter } from './fault.ts';
import { questionEvidence, type QuestionEvidence } from './questions.ts';

const URDU_FORMS: Readonly<Record<string, string>> = { '.': '۔', '-': '۔', '?': '؟' };
const inUrduForms = (marks: string): string => marks.replace(/[.?-]/g, (mark) => URDU_FORMS[mark]);

/** A caption or a label may be meant, so its stop is never surely wrong. */
const AFTER_VERBLESS_PHRASE = 0.9;

/** A lone ۔ or ؟ that ends nothing, and is no part of an initial, a number, a citation or a quotation. */
function midSentence({ reading }: Judged, mark: JudgedMark, index: number): Fault | undefined {
  const { words, gaps } = reading;
  const { word, marks } = mark;
  if (mark.isEnd || mark.isDecided || mark.closes || mark.inBrackets || !/^[۔؟]$/.test(marks))
    return undefined;
  const isYear = words[word - 1]?.kind === 'number' && words[word].key.length === 1;
  if (words[word].kind !== 'urdu' || isYear || gaps[word].pause) return undefined;
  const isInitial =
    isShortening(words[word]) &&
    (words[word].key !== 'کے' || isShortening(words[word + 1]) || isShortening(words[word - 1]));
  const isReported =
    marks === '؟' && words.slice(word + 1, word + 8).some(({ key }) => SPEECH_VERBS.has(key));
  if (isInitial || isReported) return undefined;
  const most = verblessPhrase(reading, index) ? AFTER_VERBLESS_PHRASE : 1;
  return {
    kind: 'mid-sentence-terminator',
    confidence: Math.min(most, 1 - mark.editorialConfidence),
    mark: '',
  };
}

/** A question that ends in ۔ or a statement that ends in ؟. */
function wrongTerminator(
  mark: JudgedMark,
  { wording, probability }: QuestionEvidence,
  tuning: UrduTuning,
): Fault | undefined {
  const typed = inUrduForms(mark.marks);
  if (!mark.isEnd || mark.isDecided || !/^[۔؟]$/.test(typed)) return undefined;
  const slips = tuning.slips[wording];
  const [other, slip] =
    typed === '۔' ? [probability, slips.stopForQuestion] : [1 - probability, slips.questionForStop];
  const confidence = (mark.editorialConfidence * other * slip) / (other * slip + 1 - other);
  return { kind: 'wrong-terminator', confidence, mark: typed === '۔' ? '؟' : '۔' };
}

/** Two stops, or a repeated ؟ or !, or a comma before the mark. Three dots are an ellipsis, and ؟! is meant. */
function doubled(mark: JudgedMark, typed: string): Fault | undefined {
  const marks = inUrduForms(typed.replace(/[\s\p{Cf}]/gu, ''));
  const isDoubled = /^(?:[،,]?[۔؟]{2}|[،,][۔؟!]|؟{3,}|!{2,}|۔!|!۔)$/.test(marks);
  if (!isDoubled || !(mark.isEnd || /[؟!]/.test(marks))) return undefined;
  const kept = /[؟!]/.exec(marks)?.[0];
  return { kind: 'doubled-mark', confidence: kept ? 1 : mark.editorialConfidence, mark: kept ?? '۔' };
}

function latin({ marks, isEnd, editorialConfidence }: JudgedMark, typed: string): Fault | undefined {
  if (marks.includes('?')) return { kind: 'latin-mark', confidence: 1, mark: typed.replaceAll('?', '؟') };
  if (!isEnd || !/^[.-]$/.test(marks)) return undefined;
  return { kind: 'latin-mark', confidence: editorialConfidence, mark: '۔' };
}

/** Findings on the marks that may end a sentence. */
export function terminatorFindings(judged: Judged, tuning: UrduTuning, isWanted: Filter): Finding[] {
  const { text, words, gaps } = judged.reading;
  let nextFirst = 0;
  return judged.marks.flatMap((mark, index) => {
    const first = nextFirst;
    // A quoted question has its own mark, and the reporting clause after it is read alone.
    if (mark.isEnd || /[؟?!]/.test(mark.marks)) nextFirst = mark.word + 1;
    if (mark.isInner || mark.isLeading || !endsInUrdu(words, mark.word)) return [];
    if (/^[.۔]$/.test(mark.marks) && isSectionNumber(judged.reading, mark.word)) return [];
    const comma = blankStart(text, mark.from) - 1;
    const followsComma = gaps[mark.word].pause !== undefined && /[،,]/.test(text[comma]);
    const from = mark.isEnd && mark.marks.length === 1 && followsComma ? comma : mark.from;
    const typed = text.slice(from, mark.marksTo);
    const faults = [
      midSentence(judged, mark, index),
      wrongTerminator(
        mark,
        questionEvidence(judged.reading, first, mark.word, judged.questions[mark.word]),
        tuning,
      ),
      doubled(mark, typed),
      latin(mark, typed),
    ].filter((fault) => fault !== undefined);
    // An initial, a pause or an ellipsis is spaced as its writer pleases.
    const isSpaced = /[؟?!]/.test(mark.marks) || (mark.isEnd && mark.marks.length < 3 && mark.marks !== '…');
    const spacingConfidence = !isSpaced ? 0 : /^[۔.-]+$/.test(mark.marks) ? mark.editorialConfidence : 1;
    const site = { from, to: mark.marksTo, closedAt: mark.to };
    return findingAt(text, site, faults, spacingConfidence, isWanted) ?? [];
  });
}
