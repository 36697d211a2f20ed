import type { Span } from '../../text/span.ts';

/** A quotation mark or a bracket. */
export interface Enclosure extends Span {
  readonly kind: 'double' | 'single' | 'bracket';
  readonly opens: boolean;
  /** An opening bracket whose partner was forgotten encloses nothing. */
  readonly isUnclosed: boolean;
}

export const DOUBLE = `’’|‘‘|''|["“”„«»]`;
const SINGLE = `(?<![A-Za-z])['‘’]|['‘’](?![a-z])`;

/** The cost of a quotation mark that has no partner. */
const UNPAIRED = 1.5;

/** The most characters that brackets are believed to hold. */
const LONGEST_BRACKET = 400;

/** The glyphs on whose side most publishers agree. */
const USUAL_SIDES = { '’’': 2, '‘‘': -2, '«': 2, '»': -2, '”': 0.5, '“': -0.5 };

/** How much the neighbouring characters speak for an opening mark; below zero, for a closing one. */
function openingEvidence(text: string, { from, to }: Span): number {
  const before = text.slice(Math.max(0, from - 4), from).replace(/\p{Cf}/gu, '');
  const after = text.slice(to, to + 4).replace(/\p{Cf}/gu, '');
  if (from === 0 || /[:：]\s*$/.test(before)) return 3;
  if (to === text.length || /^\s*(?:[،,](?![،,])|[؛)])|^[۔؟!](?![۔.])/.test(after)) return -3;
  const spacing = Number(/[\s(]$/.test(before)) - Number(/^\s/.test(after));
  // Set apart on both sides, after a finished sentence, it more often opens the next.
  return spacing === 0 && /[۔؟!]\s+$/.test(before) ? 0.8 : spacing;
}

/** The same for each mark, with what the text's other uses of its glyph say, unless that is a straight one. */
function weighQuotes(text: string, quotes: readonly Span[]): number[] {
  const glyphs = quotes.map(({ from, to }) => text.slice(from, to));
  const own = quotes.map((quote) => openingEvidence(text, quote));
  const totals = new Map(Object.entries(USUAL_SIDES));
  glyphs.forEach((glyph, index) => totals.set(glyph, (totals.get(glyph) ?? 0) + own[index]));
  return glyphs.map(
    (glyph, index) => own[index] + (/["'،,]/.test(glyph) ? 0 : 0.7 * Math.tanh(totals.get(glyph) ?? 0)),
  );
}

/**
 * Publishers disagree on which glyph opens a quotation, and typists on where the space goes. So the marks of
 * one kind are read together, in the way that best respects both their spacing and their pairing.
 */
function orient(text: string, quotes: readonly Span[]): boolean[] {
  // The least cost of the marks so far, if the last one closes and if it opens.
  let [closed, open] = [0, Infinity];
  const followsOpening = weighQuotes(text, quotes).map((evidence) => {
    const choices = { closing: open <= closed + UNPAIRED, opening: open + UNPAIRED < closed };
    [closed, open] = [
      Math.min(open, closed + UNPAIRED) + evidence,
      Math.min(closed, open + UNPAIRED) - evidence,
    ];
    return choices;
  });
  let opens = open + UNPAIRED < closed;
  const result = quotes.map(() => false);
  for (let index = quotes.length - 1; index >= 0; index--) {
    result[index] = opens;
    opens = followsOpening[index][opens ? 'opening' : 'closing'];
  }
  return result;
}

/** Two commas, which typists use for a quotation mark that their keyboard lacks. */
const COMMA_QUOTES = /(?<![،,])(?:،،|,,)(?![،,])/g;
const [ENCLOSURE, WITH_COMMA_QUOTES] = [DOUBLE, `${DOUBLE}|${COMMA_QUOTES.source}`].map(
  (double) => new RegExp(String.raw`(${double})|(${SINGLE})|[()\[\]{}﴾﴿]`, 'g'),
);

/** Whether a text's doubled commas are quotation marks: one has another kind for a partner, or stands where no comma could. */
function quotesWithCommas(text: string): boolean {
  const count = text.match(COMMA_QUOTES)?.length ?? 0;
  if (count === 0) return false;
  const others = text.match(new RegExp(DOUBLE, 'g'))?.length ?? 0;
  if (others % 2 === 1 || /(?:^|[۔؟!:]\s?)[،,]{2}|\s[،,]{2}\p{L}/u.test(text)) return true;
  return (count === 1 ? /[،,]{2}[۔؟!]?$/ : /(?:^|\s)(?:کہ|کہا) ?[،,]{2}/).test(text);
}

/** Marks that also stand for feet and inches, or minutes and seconds, each with the glyphs that it may close. */
const PRIME_OPENERS: Record<string, string> = { '"': '"', '”': '“”„', "'": "'", '’': '‘’', "''": "'" };

/** Leaves out the marks of 12" or 5' 6". After a figure, a mark is a quotation's only if one wants it. */
function withoutPrimes<Mark extends Span & Pick<Enclosure, 'kind'>>(text: string, marks: Mark[]): Mark[] {
  const mayBePrime = ({ from, to }: Span): boolean =>
    /\p{Nd}|[¼½¾]/u.test(text.charAt(from - 1)) && text.slice(from, to) in PRIME_OPENERS;
  if (!marks.some(mayBePrime)) return marks;
  const open = new Map<Enclosure['kind'], Mark>();
  // Any one of these signs may be a typist's way. Two show that the open quotation is not this mark's.
  const isForeign = (mark: Mark, opening: Mark): boolean => {
    const other = open.get(mark.kind === 'double' ? 'single' : 'double');
    const isOtherShape = !PRIME_OPENERS[text.slice(mark.from, mark.to)].includes(text[opening.from]);
    const isClosedAmiss = other !== undefined && other.from > opening.from;
    const isLaterSentence = /[۔؟!]/.test(text.slice(opening.to, mark.from));
    return [isOtherShape, isClosedAmiss, isLaterSentence].filter(Boolean).length > 1;
  };
  return marks.filter((mark, index) => {
    if (mayBePrime(mark)) {
      const next = marks.find((other, at) => at > index && other.kind === mark.kind && !mayBePrime(other));
      const closesLater = next !== undefined && openingEvidence(text, next) < 0;
      const opensHere = closesLater && /\p{L}/u.test(text.charAt(mark.to));
      const opening = open.get(mark.kind);
      if (opening ? closesLater || isForeign(mark, opening) : !opensHere) return false;
    }
    if (!open.delete(mark.kind)) open.set(mark.kind, mark);
    return true;
  });
}

export function findEnclosures(text: string): Enclosure[] {
  const pattern = quotesWithCommas(text) ? WITH_COMMA_QUOTES : ENCLOSURE;
  const marks = Array.from(text.matchAll(pattern), (match) => ({
    from: match.index,
    to: match.index + match[0].length,
    kind: match[1] ? ('double' as const) : match[2] ? ('single' as const) : ('bracket' as const),
    opens: '([{﴿'.includes(match[0]),
    isUnclosed: false,
  }));
  const found = withoutPrimes(text, marks);
  for (const kind of ['double', 'single']) {
    const quotes = found.filter((enclosure) => enclosure.kind === kind);
    orient(text, quotes).forEach((opens, index) => (quotes[index].opens = opens));
  }
  found
    .filter(({ kind }) => kind === 'bracket')
    .forEach((bracket, index, brackets) => {
      const next = brackets.at(index + 1);
      bracket.isUnclosed = !next || next.opens || next.from - bracket.to > LONGEST_BRACKET;
    });
  return found;
}

/** A quotation or a bracket. Either end may be wanting. */
export interface Enclosed {
  readonly kind: Enclosure['kind'];
  readonly opening?: Enclosure;
  closing?: Enclosure;
  /** The one of its kind within which it lies. */
  readonly outer?: Enclosed;
}

/** Gives each closing mark to the last of its kind that is open. They are in the order of their first marks. */
export function pairUp(enclosures: readonly Enclosure[]): Enclosed[] {
  const all: Enclosed[] = [];
  const innermost: Partial<Record<Enclosure['kind'], Enclosed>> = {};
  for (const mark of enclosures) {
    const { kind } = mark;
    const open = innermost[kind];
    if (mark.opens) all.push((innermost[kind] = { kind, opening: mark, outer: open }));
    else if (open) [open.closing, innermost[kind]] = [mark, open.outer];
    else all.push({ kind, closing: mark });
  }
  return all;
}
