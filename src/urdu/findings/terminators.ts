import type { Finding } from '../../text/finding.ts';
import { endsQuotation, isSectionNumber } from '../judging/conventions.ts';
import type { Judged } from '../judging/judge.ts';
import { blankStart } from '../input/reading.ts';
import { endsInUrdu } from '../input/words.ts';
import { doubledTerminator } from './doubled-mark.ts';
import { findingAt, type Filter } from './fault.ts';
import { latinTerminator } from './latin-mark.ts';
import { midSentence } from './mid-sentence-terminator.ts';
import { trailingSite } from './spacing.ts';
import { wrongTerminator } from './wrong-terminator.ts';

/** The point of .25, which stands apart from the word before it. No fix may part it from its number. */
const opensFraction = (text: string, at: number): boolean =>
  /^[\s۔؟!][.]\p{Nd}/u.test(text.slice(at - 1, at + 2));

/** Findings on the marks that may end a sentence. */
export function terminatorFindings(judged: Judged, isWanted: Filter): Finding[] {
  const { text, words, gaps } = judged.reading;
  return judged.marks.flatMap((mark, index) => {
    if (mark.isInner || mark.isLeading || !endsInUrdu(words, mark.word)) return [];
    if (/^[.۔]$/.test(mark.marks) && isSectionNumber(judged.reading, mark.word)) return [];
    if (opensFraction(text, mark.marksTo - 1)) return [];
    const comma = blankStart(text, mark.from) - 1;
    const followsComma = gaps[mark.word].pause !== undefined && /[،,]/.test(text[comma]);
    const from = mark.isEnd && mark.marks.length === 1 && followsComma ? comma : mark.from;
    const typed = text.slice(from, mark.marksTo);
    // How sure it is that a dot or a hyphen is meant as a full stop.
    const asStop = endsQuotation(judged.reading, mark) ? 1 : mark.isEnd ? mark.editorialConfidence : 0;
    const faults = [
      midSentence(judged, mark, index),
      wrongTerminator(judged, index),
      doubledTerminator(mark, typed),
      latinTerminator(typed, asStop),
    ];
    // An initial, a pause or an ellipsis is spaced as its writer pleases.
    const isEllipsis = mark.marks.length > 2 || mark.marks.includes('…');
    const spacingConfidence = /[؟?!]/.test(mark.marks) ? 1 : isEllipsis ? 0 : asStop;
    const site = {
      ...trailingSite(text, { from, to: mark.marksTo }, mark.to > mark.marksTo),
      spacingConfidence,
    };
    return findingAt(text, site, faults, isWanted) ?? [];
  });
}
