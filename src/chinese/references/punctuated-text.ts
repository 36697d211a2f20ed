// Reading a text that somebody else has punctuated, as another edition or as a lesson.
import { ANY_BREAK, UNSAID } from '../../text/references.ts';
import { NO_MARK, OTHER_PUNCTUATION, readCharacters, SPACE, type Characters } from '../input/characters.ts';
import { DOT, FULL_STOP } from '../decoding/known-gaps.ts';

/** A longer run with no mark has not been punctuated. */
const LONGEST_CLAUSE = 40;
/** Spaces that stand for breaks come at least this often. In a text with fewer they are blanks, as between entries. */
const CHARACTERS_PER_SPACE = 12;
/** A text with a smaller share of marks besides 。 and 、 has only circles, and so has a line with this many and none. */
const OLD_STYLE = { modernShare: 0.1, circlesInLine: 12 };

export interface PunctuatedLine {
  readonly characters: Characters;
  /** What it says of the gap after each character. */
  readonly said: Int8Array;
  readonly isModern: boolean;
}

function countMarks({ marks }: Characters): { all: number; modern: number } {
  let [all, modern] = [0, 0];
  for (const mark of marks) {
    if (mark === NO_MARK) continue;
    all++;
    if (mark !== FULL_STOP && mark !== DOT) modern++;
  }
  return { all, modern };
}

const isSpacedIn = ({ flags, foreign }: Characters, index: number): boolean =>
  (flags[index] & SPACE) !== 0 && !foreign[index] && !foreign[index + 1];

function countSpaces(characters: Characters): number {
  let spaces = 0;
  for (let index = 0; index < characters.count - 1; index++) spaces += Number(isSpacedIn(characters, index));
  return spaces;
}

/** Whether spaces part the clauses of these lines. A short line with none, such as a heading, is no evidence. */
function areSpaced(lines: readonly Characters[]): boolean {
  let surplus = 0;
  for (const line of lines) {
    const spaces = countSpaces(line);
    // Spaces that only set a line's characters apart count for nothing.
    if (spaces < line.count / 2 && (spaces > 0 || line.count > CHARACTERS_PER_SPACE))
      surplus += CHARACTERS_PER_SPACE * spaces + CHARACTERS_PER_SPACE / 2 - line.count;
  }
  return surplus >= 0;
}

/** `parting` is what parts the line's clauses, if anything does. */
function saidIn(characters: Characters, isModern: boolean, parting?: 'marks' | 'spaces'): Int8Array {
  const { text, count, starts, ends, marks, flags } = characters;
  if (!parting) return new Int8Array(count).fill(UNSAID);
  const said = new Int8Array(count);
  // A dash or an ellipsis may stand for a break, but the dot in a name or a title does not.
  const isDashed = (index: number): boolean =>
    (flags[index] & OTHER_PUNCTUATION) !== 0 && !/[·‧・•]/.test(text.slice(ends[index], starts[index + 1]));
  let clauseStart = 0;
  for (let index = 0; index < count; index++) {
    const isLast = index === count - 1;
    if (marks[index] !== NO_MARK) said[index] = isModern ? marks[index] : ANY_BREAK;
    else if (parting === 'spaces' && !isLast && isSpacedIn(characters, index)) said[index] = ANY_BREAK;
    else said[index] = isLast || isDashed(index) ? UNSAID : NO_MARK;
    if (said[index] === NO_MARK) continue;
    if (index - clauseStart >= LONGEST_CLAUSE) said.fill(UNSAID, clauseStart, index);
    clauseStart = index + 1;
  }
  return said;
}

/** The lines that hold any characters, of a text with a paragraph a line. */
export function readPunctuated(text: string): PunctuatedLine[] {
  const lines = text
    .split('\n')
    .map(readCharacters)
    .filter(({ count }) => count > 0)
    .map((characters) => ({ characters, ...countMarks(characters) }));
  const total = (field: 'all' | 'modern'): number => lines.reduce((sum, line) => sum + line[field], 0);
  const isTextModern = total('modern') > OLD_STYLE.modernShare * total('all');
  const isTextSpaced = areSpaced(lines.filter(({ all }) => all === 0).map(({ characters }) => characters));
  return lines.map(({ characters, all, modern }) => {
    const spaces = all === 0 && isTextSpaced ? countSpaces(characters) : 0;
    const isSpaced = spaces > 0 && spaces < characters.count / 2 && areSpaced([characters]);
    const isModern = isTextModern && (modern > 0 || (all > 0 && all < OLD_STYLE.circlesInLine));
    return {
      characters,
      isModern,
      said: saidIn(characters, isModern, all > 0 ? 'marks' : isSpaced ? 'spaces' : undefined),
    };
  });
}
