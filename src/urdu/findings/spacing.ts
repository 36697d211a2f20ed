import type { Span } from '../../text/span.ts';
import type { Enclosed, Enclosure } from '../input/enclosures.ts';
import {
  blankEnd,
  blankStart,
  hasSpaceAfter,
  hasSpaceBefore,
  wordBefore,
  type Reading,
} from '../input/reading.ts';
import { isFootnoteSignAt } from '../input/footnote-signs.ts';
import { endsInUrdu } from '../input/words.ts';
import type { Site } from './fault.ts';

const STARTS_PHRASE = /[\p{L}\p{Nd}"'“”‘’«(]/u;
const URDU_LETTER = /(?=[\p{L}\p{M}])\p{Script_Extensions=Arabic}/u;

/** Whether the next phrase begins at `offset`, with no space before it. */
export const wantsSpaceAt = (text: string, offset: number): boolean =>
  !hasSpaceAfter(text, offset) &&
  !isFootnoteSignAt(text, offset) &&
  STARTS_PHRASE.test(text.charAt(blankEnd(text, offset)));

/** A mark that stands against the word before it. If a quotation or bracket closes after it, the space is that one's. */
export function trailingSite(text: string, { from, to }: Span, isEnclosed = false): Site {
  return {
    from,
    to,
    before: blankStart(text, from) > 0 && hasSpaceBefore(text, from) ? '' : undefined,
    after: !isEnclosed && wantsSpaceAt(text, to) ? ' ' : undefined,
  };
}

/** The colon after a word, unless it is part of a reference, a name or a face, or has been lined up with a tab. */
export function colonSite({ text, words, gaps }: Reading, word: number): Site | undefined {
  if (gaps[word].pause !== 'colon' || words[word].kind !== 'urdu') return undefined;
  const from = text.indexOf(':', words[word].to);
  const isProse = !/[\t\n]/.test(text.slice(words[word].to, from)) && endsInUrdu(words, word);
  if (!isProse || /^(?:[\p{Nd}A-Za-z:)-]|\((?![\p{L}\p{Nd}]))/u.test(text.slice(from + 1, from + 3)))
    return undefined;
  return trailingSite(text, { from, to: from + 1 });
}

/** A note's number or an honorific, as in (۱) or (رض), may stand against its word. */
const ATTACHED = /^\s*(?:[\p{Nd}\s،,-]+|\S{1,2})\s*$/u;

/** The closing bracket of a list's label, as in ۱) or ب). */
export function isLabelEnd({ text }: Reading, { kind, from }: Enclosure): boolean {
  return (
    kind === 'bracket' &&
    /(?:^|\s)(?:\p{Nd}{1,3}|\p{L}|الف) ?$|[:;]-?$/u.test(text.slice(Math.max(0, from - 6), from))
  );
}

/** The kinds of which a mark has no partner. Any mark of such a kind may have been read the wrong way round. */
export function unsureKinds(reading: Reading): Set<Enclosure['kind']> {
  const isWhole = ({ opening, closing }: Enclosed): boolean =>
    closing !== undefined && (opening !== undefined || isLabelEnd(reading, closing));
  return new Set(reading.enclosed.filter((each) => !isWhole(each)).map(({ kind }) => kind));
}

/** The double quotations whose two marks differ, and face the same way wherever the paragraph has them. */
export function oneWayPairs({ text, enclosed }: Reading): Set<Enclosed> {
  const doubles = enclosed.filter(({ kind }) => kind === 'double');
  const glyph = (mark?: Span): string => (mark ? text.slice(mark.from, mark.to) : '');
  const openers = new Set(doubles.map(({ opening }) => glyph(opening)));
  const closers = new Set(doubles.map(({ closing }) => glyph(closing)));
  return new Set(
    doubles.filter(
      ({ opening, closing }) =>
        opening && closing && !closers.has(glyph(opening)) && !openers.has(glyph(closing)),
    ),
  );
}

/** These two face one way only, however they are spaced and whatever is amiss elsewhere in the paragraph. */
const isPlainPair = (text: string, opening: Span, closing: Span): boolean =>
  text.startsWith('’’', opening.from) && text.startsWith('‘‘', closing.from);

function pairedSites(reading: Reading, opening: Enclosure, closing: Enclosure): [Site, Site] | undefined {
  const { text, words } = reading;
  const [first, last] = [wordBefore(reading, opening.from), wordBefore(reading, closing.from)];
  const isInUrdu = [first, last, last + 1].some((word) => words[word] && endsInUrdu(words, word));
  // Square and curly brackets are an editor's or a program's, and a mark after a figure may be inches.
  if (first === last || !isInUrdu || /[[{﴿]/.test(text[opening.from])) return undefined;
  const previous = text.charAt(opening.from - 1);
  if (opening.kind !== 'bracket' && /\p{Nd}/u.test(previous)) return undefined;
  const isAttached = opening.kind === 'bracket' && ATTACHED.test(text.slice(opening.to, closing.from));
  const opener: Site = {
    ...opening,
    before: URDU_LETTER.test(previous) && !isAttached ? ' ' : undefined,
    after: hasSpaceAfter(text, opening.to) ? '' : undefined,
  };
  const closer = trailingSite(text, closing, !isFollowedByPhrase(reading, closing));
  if (isPlainPair(text, opening, closing)) return [opener, closer];
  const wrong = [opener.before, opener.after, closer.before, closer.after].filter(
    (side) => side !== undefined,
  );
  // A single mark is also an apostrophe, and in newspapers a comma. Too much to mend suggests a misreading.
  const isSingle = opening.kind === 'single';
  if (isSingle && text[opening.from] === text[closing.from]) return undefined;
  return wrong.length > (isSingle ? 1 : 3) ? undefined : [opener, closer];
}

/** Whether an Urdu word, or another quotation, comes straight after a closing mark. */
function isFollowedByPhrase(reading: Reading, { to }: Enclosure): boolean {
  const word = wordBefore(reading, to);
  const next = reading.words.at(word + 1);
  if (next?.from === to) return next.kind === 'urdu';
  // A second closing mark stays against the first.
  return (
    reading.gaps[word]?.opens === 'quote' &&
    reading.gaps[word].offset === to &&
    wantsSpaceAt(reading.text, to)
  );
}

/** Both marks of a quotation or bracket. Where it is not surely a pair, only a space after a sentence is asked for. */
export function enclosureSites(
  reading: Reading,
  { opening, closing }: Enclosed,
  isSure: boolean,
): [opening: Site | undefined, closing: Site | undefined] {
  const { text } = reading;
  const paired =
    opening &&
    closing &&
    (isSure || isPlainPair(text, opening, closing)) &&
    pairedSites(reading, opening, closing);
  if (paired) return paired;
  const endsSentence = closing && /[۔؟!]/.test(text.charAt(closing.from - 1));
  const after = endsSentence && isFollowedByPhrase(reading, closing) ? ' ' : undefined;
  return [opening, closing && { ...closing, after }];
}
