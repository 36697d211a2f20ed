import type { Finding } from '../../text/finding.ts';
import { wordBefore, type Reading } from '../input/reading.ts';
import { CALLS } from '../input/word-lists.ts';
import { endsInUrdu } from '../input/words.ts';

/** Four dots may be an ellipsis and a full stop. */
const LONG_ELLIPSIS = /(?<![۔.\u2024…])(?:[۔.\u2024]{5,}|…{2,})(?![۔.\u2024…])/g;
/** More dots than this may be a blank to fill in, so a person must look. */
const MOST_ROUTINE = 9;

/** The dots of a leader, with which some typists make an ellipsis. The models do not read them as marks. */
const LEADER = /[\u2024\u2025\u22EF]/;

/** Whether such dots stand in the gap that `offset` lies in, which then wants no other mark. */
export function touchesLeader(reading: Reading, offset: number): boolean {
  const { text, words } = reading;
  const word = wordBefore(reading, offset);
  return (
    word >= 0 && offset >= words[word].to && LEADER.test(text.slice(words[word].to, words[word + 1]?.from))
  );
}

/** An ellipsis has three dots. Those that lead to a page number, or stand for a form's answer, are no ellipsis. */
export function longEllipses(reading: Reading): Finding[] {
  const { text, words } = reading;
  return Array.from(text.matchAll(LONG_ELLIPSIS)).flatMap(({ index: from, 0: dots }): Finding[] => {
    const to = from + dots.length;
    const word = Math.max(0, wordBefore(reading, from));
    if (words.length === 0 || words[word].kind === 'address' || !endsInUrdu(words, word)) return [];
    if (/: ?$/.test(text.slice(Math.max(0, from - 2), from)) || /^\s*\p{Nd}+\s*$/u.test(text.slice(to)))
      return [];
    // A newspaper sets off its dateline with as many as it likes.
    if (words[word].from === 0 && words[word].to <= from && !CALLS.has(words[word].key)) return [];
    const isOneSign = dots[0] === '…';
    const isRoutine = dots.length * (isOneSign ? 3 : 1) <= MOST_ROUTINE;
    const replacement = dots[0].repeat(isOneSign ? 1 : 3);
    const confidence = isRoutine ? 1 : 0.6;
    return [{ kind: 'doubled-mark', cause: 'ellipsis', from, to, replacement, confidence, isRoutine }];
  });
}
