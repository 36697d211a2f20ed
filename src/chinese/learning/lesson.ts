import { UNSAID } from '../../text/references.ts';
import { OPENS_QUOTE, OPENS_TITLE } from '../input/characters.ts';
import { isOtherLanguage } from '../input/other-language.ts';
import { readPunctuated, type PunctuatedLine } from '../references/punctuated-text.ts';
import type { Evidence } from '../model/targets.ts';
import { endOf, MOST_CHARACTERS } from './limits.ts';

/** A person's ruling on one gap, with some of the text around it. */
export interface Ruling {
  readonly text: string;
  readonly offset: number;
  /** Empty for a break with any mark. */
  readonly mark: string | null;
}

/** What there is to learn from. */
export interface Lesson {
  /** Punctuated, a paragraph a line. Each may be in a style of its own. The last is what the person has confirmed. */
  readonly texts: readonly string[];
  readonly rulings: readonly Ruling[];
  /** The names and titles that a person has marked or unmarked more than once, as a glossary. */
  readonly terms: string;
}

export interface LessonLine extends PunctuatedLine {
  readonly evidence: Evidence;
  /** Whether it is from the last text. */
  readonly isConfirmed: boolean;
}

/** A line is cut at a sentence end after this many code units, so that one long paragraph is not all or nothing. */
const LONG_LINE = /[^\n]{2000}[^\n。]*。[」』”’]*(?=[^\n])/g;

/** The last `MOST_CHARACTERS` of the lines that are classical and punctuated throughout. */
export function linesOf({ texts }: Pick<Lesson, 'texts'>): LessonLine[] {
  const chosen: LessonLine[] = [];
  let room = MOST_CHARACTERS;
  for (const [fromLast, text] of texts.toReversed().entries()) {
    const lines = readPunctuated(
      endOf(text)
        .split('\n')
        .map((line) => (line.length > 4000 ? line.replace(LONG_LINE, '$&\n') : line))
        .join('\n'),
    );
    const has = (flag: number): boolean =>
      lines.some(({ characters }) => characters.flags.some((flags) => flags & flag));
    const [quotes, titles] = [has(OPENS_QUOTE), has(OPENS_TITLE)];
    for (const line of lines.toReversed()) {
      const { characters, said, isModern } = line;
      const unsaid = said.filter((each) => each === UNSAID).length;
      if (characters.count > room || unsaid > characters.count / 10 || isOtherLanguage(characters)) continue;
      room -= characters.count;
      const evidence: Evidence = { style: isModern ? 'modern' : 'judou', quotes, titles };
      chosen.push({ ...line, evidence, isConfirmed: fromLast === 0 });
    }
  }
  return chosen.reverse();
}
