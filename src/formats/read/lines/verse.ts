import { spansOfEquals } from '../../span-lists.ts';
import { isNumberedHeading, isWordedAsHeading } from './heading-words.ts';
import { isBlank, type Line } from './line.ts';
import { countLetters } from './scanner.ts';

const LONGEST_LINE = 60;
const LONGEST_PHRASE = 9;
const PROSE_PARTICLES = /[之也者而於于其以曰矣乎則则]/g;
const LONG_PHRASE = /[\u3400-\u9FFF]{10}/;
const INNER_MARK = /[，。、；：？！,.;:?!]\p{P}*[^\s\p{P}]/u;

/** The length of a Chinese line's phrases if they are all alike and could be verse, or else 0. */
function metreOf({ text, runs, role }: Line): number {
  if (role !== undefined || text.length > LONGEST_LINE || runs.length === 0) return 0;
  if (LONG_PHRASE.test(text) || INNER_MARK.test(text)) return 0;
  // A juan's title, or the name of a county, may be as long as its neighbours by chance.
  if (/^\S{2}[縣县](?:\s|$)/u.test(text) || (/[卷巻]/.test(text) && isNumberedHeading(text))) return 0;
  const [first, ...others] = text.split(/\s+/).map(countLetters);
  if (first < 3 || first > 7 || others.some((length) => length !== first)) return 0;
  // Notes fill out a line of prose whose main text is short.
  return others.length === 0 && runs.some(({ note }) => note !== 0) ? 0 : first;
}

function inMetre(lines: readonly Line[]): Line[] {
  return [...spansOfEquals(lines.map(metreOf))].flatMap(({ from, to, key }) => {
    const run = lines.slice(from, to);
    if (run.length < ([5, 7].includes(key) ? 2 : 4)) return [];
    // A quatrain or an octet with a line too many has a title as long as its lines, or the next quatrain has.
    if (![5, 9].includes(run.length) || run.some(({ text }) => text.length !== key)) return run;
    const isUnderTitle = from > 0 && !isBlank(lines[from - 1]);
    return isUnderTitle && run.length === 5 ? run : run.toSpliced(isUnderTitle ? 4 : 0, 1);
  });
}

const isBare = ({ text, role, runs }: Line): boolean =>
  role === undefined && runs.every(({ note }) => note === 0) && /^[^\s\p{P}]+$/u.test(text);

/** Whether lines have as few of the particles of prose as verse has. */
export function lacksParticles(lines: readonly Line[]): boolean {
  const text = lines.map((line) => line.text).join('');
  return (text.match(PROSE_PARTICLES)?.length ?? 0) < text.length / 30;
}

/** The lengths of quatrains and octets. */
export const POEM_LENGTHS = [20, 28, 40, 56];

/** Whether a line could be a whole regular poem. One particle is allowed it. */
export const mayBePoem = ({ text, columnWidth, indent }: Line): boolean =>
  POEM_LENGTHS.includes(columnWidth - Math.ceil(indent)) && (text.match(PROSE_PARTICLES)?.length ?? 0) <= 1;

/** A couplet a line. Wrapped prose can be as even, but it has particles, and its last line falls short. */
function inCouplets(lines: readonly Line[]): Line[] {
  const widthOf = (line: Line): number =>
    [10, 14].includes(line.text.length) && isBare(line) ? line.text.length : 0;
  const runs = [...spansOfEquals(lines.map(widthOf))].filter(({ from, to }) => to - from > 1);
  const poems = runs.filter(({ from, to }) => {
    const isWhole = to === lines.length || isBlank(lines[to]) || lines[to].role !== undefined;
    return (to - from) % 2 === 0 && isWhole && lacksParticles(lines.slice(from, to));
  });
  // On a page that is wrapped at this width, a paragraph comes out even now and then.
  return poems.length > runs.length / 2 ? poems.flatMap(({ from, to }) => lines.slice(from, to)) : [];
}

/** Lyrics, with a phrase of any length to a line. */
function inPhrases(lines: readonly Line[]): Line[] {
  const isPhrase = (line: Line): number =>
    Number(line.text.length <= LONGEST_PHRASE && isBare(line) && !isWordedAsHeading(line.text));
  return [...spansOfEquals(lines.map(isPhrase))].flatMap(({ from, to }) => {
    const run = lines.slice(from, to);
    const lengths = new Set(run.slice(0, -1).map(({ text }) => text.length));
    // The entries of a list are as short, but many of them begin alike.
    const isVaried = new Set(run.map(({ text }) => text[0])).size >= 0.85 * run.length;
    const isLevel = run.every(({ indent }) => indent === run[0].indent);
    return run.length >= 6 && lengths.size >= 3 && isVaried && isLevel && lacksParticles(run) ? run : [];
  });
}

/** A line out of metre beside an odd number of lines in metre, which completes a couplet as a title would not. */
function inOddCouplets(lines: readonly Line[]): Line[] {
  const isPhrase = (line: Line | undefined): line is Line =>
    line !== undefined &&
    line.text.length <= 2 * LONGEST_PHRASE &&
    isBare(line) &&
    !isWordedAsHeading(line.text);
  return [
    ...spansOfEquals(
      lines.map(({ role, text }) => Number(role === 'verse' && text.length <= LONGEST_PHRASE)),
    ),
  ]
    .filter(({ from, to }) => (to - from) % 2 === 1)
    .flatMap(({ from, to }) =>
      [lines[to], lines[from - 1]].filter(isPhrase).filter(({ text }) => text.length > 4),
    );
}

/** How many Chinese lines are in a regular metre. */
export const countVerse = (lines: readonly Line[]): number => inMetre(lines).length;

export function markChineseVerse(lines: readonly Line[], columns: boolean): void {
  // A woodblock's short columns are more often a table of contents.
  for (const find of columns ? [inMetre] : [inMetre, inOddCouplets, inCouplets, inPhrases])
    for (const line of find(lines)) line.role = 'verse';
}

/** The two halves of a couplet are short, of about one length, and end in no terminator. */
export function markUrduVerse(lines: readonly Line[]): void {
  const isHalf = ({ text, role, continues }: Line): boolean =>
    role !== 'heading' && !continues && text.length > 0 && text.length <= LONGEST_LINE && !/[۔.]/.test(text);
  const areAlike = (first: Line, second: Line): boolean => {
    const ratio = first.text.length / second.text.length;
    return isHalf(first) && isHalf(second) && ratio > 0.7 && ratio < 1.4;
  };
  const markRuns = (among: readonly Line[], length: number): void => {
    for (let index = 1, alike = 1; index < among.length; index++) {
      alike = areAlike(among[index - 1], among[index]) ? alike + 1 : 1;
      if (alike >= length) for (const line of among.slice(index + 1 - length, index + 1)) line.role = 'verse';
    }
  };
  markRuns(lines, 2);
  // With a blank line after each it takes two couplets, since short paragraphs can be alike by chance.
  markRuns(
    lines.filter((line) => !isBlank(line)),
    4,
  );
}
