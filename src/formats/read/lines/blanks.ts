// Squares that a block cutter or a copyist left blank within a column, where the exemplar could not be read.
import { lacunaReading } from '../../lacunae.ts';
import { isHonorificGap, mayBeHonorific } from '../spacing.ts';
import { isBlank, type Line, type LinePiece } from './line.ts';

/** One blank square as often parts two sections. */
const BLANKS = /(?<=\p{sc=Han})\u3000{2,}(?=\p{sc=Han})/gu;
/** A column of a table or of verse has only short stretches between its blanks. */
const RUNNING_TEXT = /[^\s\p{P}]{8}/u;

const SINGLE_BLANK = /\p{sc=Han}\u3000\p{sc=Han}/u;
/** With this many columns that have a single blank, a book parts its sections so, and now and then leaves two. */
const HABIT = 3;
/** No more squares than this are left out of respect. */
const WIDEST_COURTESY = 3;
/** The end of a sentence or of a gazetteer's headword, and the words that open a further entry. */
const [ENDS_ENTRY, OPENS_ENTRY] = [/[也矣焉縣县]/, /^(?:[又右按案]|一[曰云])/];

/** A box would invent lost text, so blanks that may have another reason stay blanks. */
function isDeliberate(before: string, size: number, after: string, partsSections: boolean): boolean {
  if (isHonorificGap(before, after) || (partsSections && size === 2)) return true;
  return (
    size <= WIDEST_COURTESY && (mayBeHonorific(after) || ENDS_ENTRY.test(before) || OPENS_ENTRY.test(after))
  );
}

function partedAtBlanks(source: string, run: LinePiece, partsSections: boolean): LinePiece[] {
  if (run.note !== 0 || run.reads !== undefined) return [run];
  const text = source.slice(run.from, run.to);
  const parts: LinePiece[] = [];
  let { from } = run;
  for (const { index, 0: blanks } of text.matchAll(BLANKS)) {
    const end = index + blanks.length;
    if (isDeliberate(text[index - 1], blanks.length, text.slice(end, end + 2), partsSections)) continue;
    const span = { from: run.from + index, to: run.from + end };
    const lacuna = { quantity: blanks.length, unit: 'char' } as const;
    parts.push({ ...run, from, to: span.from }, { ...run, ...span, reads: lacunaReading(lacuna), lacuna });
    from = span.to;
  }
  return [...parts, { ...run, from }];
}

/** Makes a lacuna of each run of blank squares in settled lines of prose. */
export function markBlanks(source: string, lines: readonly Line[]): void {
  const written = lines.filter((line) => !isBlank(line));
  // A short or badly damaged column is known for prose by the column that it runs on from or into.
  const isRunning = (line: Line, index: number): boolean =>
    RUNNING_TEXT.test(line.text) ||
    (line.continues === true && index > 0 && RUNNING_TEXT.test(written[index - 1].text)) ||
    (written[index + 1]?.continues === true && RUNNING_TEXT.test(written[index + 1].text));
  const spaced = written.filter(
    (line, index) => !line.role && line.text.includes('\u3000') && isRunning(line, index),
  );
  const partsSections = spaced.filter(({ text }) => SINGLE_BLANK.test(text)).length >= HABIT;
  for (const line of spaced)
    line.runs = line.runs.flatMap((run) => partedAtBlanks(source, run, partsSections));
}
