import type { Finding } from '../../text/finding.ts';
import { endsQuotation, isSectionNumber } from '../conventions.ts';
import type { Judged } from '../judge.ts';
import type { UrduTuning } from '../model.ts';
import { blankStart } from '../reading.ts';
import { endsInUrdu } from '../words.ts';
import { doubledTerminator } from './doubled-mark.ts';
import { findingAt, type Filter } from './fault.ts';
import { latinTerminator } from './latin-mark.ts';
import { midSentence } from './mid-sentence-terminator.ts';
import { questionEvidence } from './questions.ts';
import { trailingSite } from './spacing.ts';
import { wrongTerminator } from './wrong-terminator.ts';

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
    // How sure it is that a dot or a hyphen is meant as a full stop.
    const asStop = endsQuotation(judged.reading, mark) ? 1 : mark.isEnd ? mark.editorialConfidence : 0;
    const faults = [
      midSentence(judged, mark, index),
      wrongTerminator(
        mark,
        questionEvidence(judged.reading, first, mark.word, judged.questions[mark.word]),
        tuning,
      ),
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
