// How prone the writer of a text is to each slip. To be quick, it counts with patterns and reads no words.
import type { SlipHabits } from '../../text/segmentation.ts';
import { LINKING_WORDS, QUESTION_WORDS } from './word-lists.ts';

const anyOf = (words: Iterable<string>): string => `(?:${[...words].join('|')})`;

/** The commonest last words of a sentence. */
const VERB = anyOf('ہے ہیں تھا تھی تھے گا گی گے گیا گئی گئے دیا لیا'.split(' '));
/** The commonest first words. */
const OPENER = anyOf('اس ان انہوں انھوں یہ وہ ہم اب اگر ایک'.split(' '));
const ASKING = `${anyOf(QUESTION_WORDS)} [^۔؟،.?]{0,30}`;

interface Signs {
  /** What a writer who slips types, and what one who does not. */
  readonly slipped: RegExp;
  readonly kept: RegExp;
  /** The share of the first in published prose. */
  readonly usual: number;
}

const STOPPED = new RegExp(`${VERB} ?[۔.]`, 'g');

const SIGNS: Readonly<Record<keyof SlipHabits, Signs>> = {
  'missing-terminator': { slipped: new RegExp(`${VERB} ${OPENER} `, 'g'), kept: STOPPED, usual: 0.07 },
  'comma-for-stop': {
    slipped: new RegExp(`${VERB} ?[،,](?! ?${anyOf(LINKING_WORDS)} )`, 'g'),
    kept: STOPPED,
    usual: 0.15,
  },
  question: { slipped: new RegExp(`${ASKING}[۔.]`, 'g'), kept: /[؟?]/g, usual: 0.4 },
};

/** A text starts with this many marks at the usual share, so that a short one says little. */
const PRESUMED = 8;

/** Habits go in whole steps, since a change in one has the whole document read again. */
export function habitsOf(text: string): SlipHabits {
  const habitOf = ({ slipped, kept, usual }: Signs): number => {
    const [slips, others] = [slipped, kept].map((pattern) => text.match(pattern)?.length ?? 0);
    const odds = (slips + PRESUMED * usual) / (others + PRESUMED * (1 - usual));
    return Math.round(Math.max(-2, Math.min(2, Math.log2(odds / (usual / (1 - usual)))))) || 0;
  };
  return {
    'missing-terminator': habitOf(SIGNS['missing-terminator']),
    'comma-for-stop': habitOf(SIGNS['comma-for-stop']),
    question: habitOf(SIGNS.question),
  };
}
