import type { Language } from '../../text/language.ts';
import type { Line } from './line.ts';
import { countLetters } from './scanner.ts';

const LONGEST_LINE = 60;
const LONG_PHRASE = /[\u3400-\u9FFF]{10}/;
const INNER_MARK = /[，。、；：？！,.;:?!]\p{P}*[^\s\p{P}]/u;

/** The length of a Chinese line's phrases if they are all alike and could be verse, or else 0. */
function metreOf({ text, runs, role }: Line): number {
  if (role !== undefined || text.length > LONGEST_LINE || runs.length === 0) return 0;
  if (LONG_PHRASE.test(text) || INNER_MARK.test(text)) return 0;
  const [first, ...others] = text.split(/\s+/).map(countLetters);
  if (first < 3 || first > 7 || others.some((length) => length !== first)) return 0;
  // Notes fill out a line of prose whose main text is short.
  return others.length === 0 && runs.some(({ note }) => note !== 0) ? 0 : first;
}

function markChineseVerse(lines: readonly Line[]): void {
  const metres = lines.map(metreOf);
  for (let from = 0, to = 1; from < lines.length; from = to++) {
    while (metres[to] === metres[from]) to++;
    const fewestLines = [5, 7].includes(metres[from]) ? 2 : 4;
    if (metres[from] === 0 || to - from < fewestLines) continue;
    for (const line of lines.slice(from, to)) line.role = 'verse';
  }
}

/** The two halves of a couplet are short, of about one length, and end in no terminator. */
function markUrduVerse(lines: readonly Line[]): void {
  const isHalf = ({ text, role, continues }: Line): boolean =>
    role !== 'heading' && !continues && text.length > 0 && text.length <= LONGEST_LINE && !/[۔.]/.test(text);
  for (let index = 1; index < lines.length; index++) {
    const [first, second] = [lines[index - 1], lines[index]];
    const ratio = first.text.length / second.text.length;
    if (isHalf(first) && isHalf(second) && ratio > 0.7 && ratio < 1.4) first.role = second.role = 'verse';
  }
}

export function markVerse(lines: readonly Line[], language: Language): void {
  (language === 'lzh' ? markChineseVerse : markUrduVerse)(lines);
}
