import type { Finding } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import { closesLastParagraph, pairCues } from '../judging/cues/pairs.ts';
import type { Enclosed, Enclosure } from '../input/enclosures.ts';
import { slipChance } from '../judging/slip-chance.ts';
import type { Judged } from '../judging/judge.ts';
import type { Suspicion } from '../model/odds.ts';
import { wordBefore, type Reading } from '../input/reading.ts';
import { FINITE_VERBS } from '../input/word-lists.ts';
import { isLabelEnd } from './spacing.ts';

const PARTNERS = ['()', '[]', '{}', '﴿﴾', '”“', '’‘', '«»'];

function partnerOf(opening: string): string {
  return opening.replace(/./g, (mark) => {
    const pair = PARTNERS.find((each) => each.includes(mark));
    return mark === '„' ? '“' : (pair?.replace(mark, '') ?? mark);
  });
}

/** Whether a mark with no partner is surely meant to open something. */
function isLeftOpen(reading: Reading, { kind, opening, closing }: Enclosed): boolean {
  if (!opening || closing) return false;
  const { text, enclosed } = reading;
  const [before, after] = [text.charAt(opening.from - 1), text.charAt(opening.to)];
  // A single mark is also an apostrophe, and in newspapers a comma. A bracket may be a sad face.
  if (kind === 'single') return !/[\p{L}\p{M}\p{Nd}]/u.test(before) && /\p{L}/u.test(after);
  if (kind === 'double') return !/\p{Nd}/u.test(before);
  const isMirrored = enclosed.some(
    (each) => each.kind === kind && !each.opening && each.closing && !isLabelEnd(reading, each.closing),
  );
  return !isMirrored && !(before === ':' && !/[\p{L}\p{Nd}]/u.test(after));
}

/** A whole sentence is closed after its terminator, and a phrase before it. */
function closingOffset(
  { reading: { words, gaps }, marks }: Judged,
  opening: Enclosure,
  first: number,
  last: number,
): number {
  const mark = marks.find(({ word, isInner }) => word === last && !isInner);
  if (!mark) return gaps[last].offset;
  const startsSentence =
    first === 0 || gaps[first - 1].pause === 'colon' || marks.some(({ word }) => word === first - 1);
  const endsSentence = FINITE_VERBS.has(words[last].key) || /[؟?!]/.test(mark.marks);
  const isWhole =
    opening.kind === 'bracket' ? startsSentence && endsSentence : startsSentence || endsSentence;
  return isWhole ? mark.to : gaps[last].offset;
}

/** A closing quotation mark within `span` that has no opening one. */
const strayClosing = ({ enclosed }: Reading, span: Span): Enclosure | undefined =>
  enclosed.find(
    ({ kind, opening, closing }) =>
      kind !== 'bracket' && !opening && closing && span.from <= closing.from && closing.to <= span.to,
  )?.closing;

/** A title, a term or a short sentence. In more, a lone single mark may be an apostrophe or a newspaper's comma. */
const SHORT_QUOTATION = /^\p{L}[\p{L}\p{M}\p{Nd} ]{0,60}[۔؟!]?$/u;

/** The quotations that have a single mark at one end and a double at the other, each as its two halves. */
function mismatches({ text, enclosed }: Reading): [opening: Enclosure, closing: Enclosure][] {
  const halves = enclosed.filter(({ kind, opening, closing }) => kind !== 'bracket' && !(opening && closing));
  return halves.flatMap(({ opening }, index): [Enclosure, Enclosure][] => {
    const [closing, after] = [halves.at(index + 1)?.closing, halves.at(index + 2)];
    if (!opening || !closing || opening.kind === closing.kind) return [];
    if (after?.kind === 'single' && after.closing && closing.kind === 'single') return [];
    // Two single marks with a space between them are a double one.
    if (/^ ?['‘’]/.test(text.slice(closing.to, closing.to + 2))) return [];
    if (/['‘’] ?$/.test(text.slice(Math.max(0, opening.from - 2), opening.from))) return [];
    const isApart = !/[\p{L}\p{M}\p{Nd}]/u.test(text.charAt(opening.from - 1));
    const inner = text.slice(opening.to, closing.from);
    return isApart && SHORT_QUOTATION.test(inner) && !/[A-Za-z]/.test(inner) ? [[opening, closing]] : [];
  });
}

/** The single mark of each becomes the partner of the double. */
export const mismatchedQuotes = (reading: Reading): Finding[] =>
  mismatches(reading).map(([opening, closing]) => {
    const [{ from, to }, double] = opening.kind === 'single' ? [opening, closing] : [closing, opening];
    const replacement = partnerOf(reading.text.slice(double.from, double.to));
    return {
      kind: 'unclosed-pair',
      cause: 'mismatch',
      from,
      to,
      replacement,
      confidence: 1,
      isRoutine: true,
    };
  });

type OpenPair = Suspicion & Omit<Finding, 'kind' | 'confidence'> & { cause: 'quotation' | 'bracket' };

/** Quotations and brackets that never close. The tagger says where each is likeliest to. */
export function pairSuspicions(judged: Judged): OpenPair[] {
  const { reading, beliefs, excerpt } = judged;
  const { text, enclosed } = reading;
  const typed = ({ from, to }: Enclosure): string => text.slice(from, to);
  const mismatched = new Set(mismatches(reading).flat());
  return enclosed.flatMap((pair, index): OpenPair[] => {
    const { opening } = pair;
    // A quotation of verse runs through its lines.
    if (!opening || excerpt.role === 'verse' || mismatched.has(opening) || !isLeftOpen(reading, pair))
      return [];
    if (closesLastParagraph(excerpt, opening)) return [];
    let next: Enclosure | undefined;
    for (let later = index + 1; !next && later < enclosed.length; later++) {
      const other = enclosed[later].opening;
      if (other && typed(other) === typed(opening)) next = other;
    }
    if (!next && excerpt.context?.goesOn) return [];
    const reach = { from: opening.from, to: next?.from ?? text.length };
    const [first, limit] = [wordBefore(reading, reach.from) + 1, wordBefore(reading, reach.to)];
    if (first > limit) return [];
    let last = first;
    for (let word = first; word <= limit; word++) if (beliefs.close[word] > beliefs.close[last]) last = word;
    const belief = beliefs.close[last];
    const offset = closingOffset(judged, opening, first, last);
    const cause = pair.kind === 'bracket' ? 'bracket' : 'quotation';
    // Where the tagger misses no mark, the writer has closed the quotation with the wrong one.
    const stray = cause === 'quotation' && belief < 0 ? strayClosing(reading, reach) : undefined;
    const { from, to } = stray ?? { from: offset, to: offset };
    // One that runs to the end of its paragraph may be meant to go on in the next.
    const logOdds = next ? 3 : 2;
    const cues = pairCues(reading, opening, belief);
    return [{ cause, from, to, replacement: partnerOf(typed(opening)), offset, logOdds, cues }];
  });
}

export const unclosedPairs = (judged: Judged): Finding[] =>
  pairSuspicions(judged).map(({ cause, from, to, replacement, logOdds, cues }) => ({
    kind: 'unclosed-pair',
    cause,
    from,
    to,
    replacement,
    confidence: slipChance(judged, cause, { logOdds, cues }),
  }));
