// What another witness says of our text, once the two are aligned.
import { ANY_BREAK, UNSAID, type Borrowed, type GivenPair, type Variant } from '../../text/references.ts';
import { firstIndex } from '../../text/span.ts';
import { NO_MARK, type Characters } from '../input/characters.ts';
import type { Enclosure } from '../input/enclosures.ts';
import { align, between, scoreOf, type Chain } from './align.ts';
import { join, type Joined, type Witness } from './witness.ts';

/** Unrelated books share formulae, so a chain must score this, or be most of a paragraph or of a whole text. */
const BELIEVED = { score: 24, ofParagraph: 12, ofText: 4, share: 0.75 };
/** Marks are carried over a difference of up to this many characters. */
const SLIGHT = 3;
/** A longer difference is other text, and not another reading of this one. */
const LONGEST_VARIANT = 20;

/** One end of a quotation or title of theirs, at an offset into our text. */
export interface PairEnd {
  readonly pair: Enclosure;
  readonly offset: number;
}

export interface Collated extends Borrowed {
  /** 1 for each character that they have too. */
  readonly matched: Uint8Array;
  /** The openings that this text does not close, and all its closings. */
  readonly unclosed: readonly PairEnd[];
  readonly closings: readonly PairEnd[];
}

/** Which of the joined texts holds a character. */
const textAt = ({ starts }: Joined, index: number): number =>
  firstIndex(starts.length, (text) => starts[text] > index) - 1;

const isLast = (joined: Joined, index: number): boolean =>
  joined.starts[textAt(joined, index) + 1] === index + 1;

function isBelieved(chain: Chain, sides: Record<'ours' | 'theirs', Joined>): boolean {
  if (scoreOf(chain) >= BELIEVED.score) return true;
  const length = chain.reduce((sum, run) => sum + run.length, 0);
  return (['ours', 'theirs'] as const).some((side) => {
    const { codes, starts } = sides[side];
    if (length >= Math.max(BELIEVED.ofText, BELIEVED.share * codes.length)) return true;
    if (length < BELIEVED.ofParagraph) return false;
    const middle = chain[chain.length >> 1];
    const text = textAt(sides[side], middle[side] + (middle.length >> 1));
    const [from, to] = [starts[text], starts[text + 1]];
    const inside = chain.reduce(
      (sum, run) => sum + Math.max(0, Math.min(to, run[side] + run.length) - Math.max(from, run[side])),
      0,
    );
    return inside >= Math.max(BELIEVED.ofParagraph, BELIEVED.share * (to - from));
  });
}

/** What is said of our one gap, given all theirs around the characters that only they have. */
function saidAcross(theirs: Int8Array): number {
  const isSlight = theirs.length <= SLIGHT;
  const around = isSlight ? [...theirs] : [theirs[0], theirs[theirs.length - 1]];
  const marks = around.filter((said) => said >= 0);
  if (around.includes(UNSAID) || (!isSlight && marks.length < 2)) return UNSAID;
  if (marks.length === 0) return NO_MARK;
  return marks.every((mark) => mark === marks[0]) ? marks[0] : ANY_BREAK;
}

/** For each of our characters: what they say of the gap after it, and which of theirs stands for it, or −1. */
function carryOver(chains: readonly Chain[], ours: Joined, witness: Witness) {
  const gaps = new Int8Array(ours.codes.length).fill(UNSAID);
  const partners = new Int32Array(ours.codes.length).fill(-1);
  for (const chain of chains) {
    chain.forEach((run, index) => {
      const [ourSkip, theirSkip] =
        index + 1 < chain.length ? between(run, chain[index + 1]) : [Infinity, Infinity];
      const isReplaced = ourSkip === theirSkip && ourSkip <= SLIGHT;
      const length = run.length + (isReplaced ? ourSkip : 0);
      for (let step = 0; step < length; step++) partners[run.ours + step] = run.theirs + step;
      gaps.set(witness.said.subarray(run.theirs, run.theirs + length - Number(!isReplaced)), run.ours);
      if (isReplaced) return;

      const [last, theirLast] = [run.ours + length - 1, run.theirs + length - 1];
      const theirGaps = witness.said.subarray(theirLast, theirLast + theirSkip + 1);
      if (ourSkip === 0) gaps[last] = saidAcross(theirGaps);
      else if (Math.max(ourSkip, theirSkip) <= SLIGHT) {
        if (theirGaps.every((said) => said === NO_MARK)) gaps.fill(NO_MARK, last, last + ourSkip + 1);
        return;
      }
      if (theirGaps[0] >= 0 && (isLast(ours, last) || (gaps[last] === UNSAID && isLast(witness, theirLast))))
        gaps[last] = theirGaps[0];
    });
  }
  return { gaps, partners };
}

/** Their characters `from` to `to` as they are written, or nothing if those are not Chinese within one line. */
function readingOf(witness: Witness, from: number, to: number): string | undefined {
  if (from === to) return '';
  const line = textAt(witness, from);
  const { text, starts, ends, foreign } = witness.lines[line].characters;
  const [first, end] = [from - witness.starts[line], to - witness.starts[line]];
  if (end > starts.length || !foreign.subarray(first, end).includes(0)) return undefined;
  return Array.from(starts.subarray(first, end), (start, index) =>
    text.slice(start, ends[first + index]),
  ).join('');
}

function variantsOf(
  chains: readonly Chain[],
  texts: readonly Characters[],
  ours: Joined,
  witness: Witness,
): Variant[][] {
  const variants = texts.map((): Variant[] => []);
  for (const chain of chains) {
    chain.slice(1).forEach((next, index) => {
      const [ourSkip, theirSkip] = between(chain[index], next);
      if (ourSkip + theirSkip === 0 || Math.max(ourSkip, theirSkip) > LONGEST_VARIANT) return;
      // What only they have is shown after the character before it.
      const text = textAt(ours, next.ours - 1);
      const { starts, ends, count } = texts[text];
      const end = next.ours - ours.starts[text];
      const reads = readingOf(witness, next.theirs - theirSkip, next.theirs);
      const isBetweenTexts =
        ourSkip > end ||
        ((ourSkip === 0 || ourSkip === end) && end === count && ourSkip + theirSkip > SLIGHT);
      if (reads === undefined || isBetweenTexts) return;
      variants[text].push({
        from: ourSkip > 0 ? starts[end - ourSkip] : ends[end - 1],
        to: ends[end - 1],
        reads,
      });
    });
  }
  return variants.map((own) => own.sort((a, b) => a.from - b.from));
}

function pairsOf({ count, starts, ends }: Characters, partners: Int32Array, { opening, closing }: Witness) {
  const open = new Map<Enclosure, number>();
  const pairs: GivenPair[] = [];
  const closings: PairEnd[] = [];
  /** A pair may begin or end on a character that we lack, between two that we have. */
  const reach = (from: number, to: number): number =>
    from >= 0 && to > from && to - from <= SLIGHT ? to - from : 1;
  for (let index = 0; index < count; index++) {
    const partner = partners[index];
    if (partner < 0) continue;
    for (let back = reach(partners[index - 1], partner) - 1; back >= 0; back--) {
      for (const pair of opening.get(partner - back) ?? [])
        if (pair.last >= partner) open.set(pair, starts[index]);
    }
    for (let on = 0; on < reach(partner, partners[index + 1]); on++) {
      for (const pair of closing.get(partner + on) ?? []) {
        const from = open.get(pair);
        open.delete(pair);
        closings.push({ pair, offset: ends[index] });
        if (from !== undefined)
          pairs.push({ kind: pair.kind, from, to: ends[index], holdsMark: pair.holdsMark });
      }
    }
  }
  return { pairs, closings, unclosed: Array.from(open, ([pair, offset]) => ({ pair, offset })) };
}

/** What the witness has for each of our texts, if anything. They are aligned end to end, so that a short one is placed by its neighbours. */
export function collate(witness: Witness, texts: readonly Characters[]): (Collated | undefined)[] {
  const ours = join(texts);
  const chains = align(ours.codes, witness.codes, witness.anchorsIn(ours.codes), (chain) =>
    isBelieved(chain, { ours, theirs: witness }),
  );
  const { gaps, partners } = carryOver(chains, ours, witness);
  const variants = variantsOf(chains, texts, ours, witness);
  return texts.map((characters, text) => {
    const [from, to] = [ours.starts[text], ours.starts[text + 1]];
    const own = partners.subarray(from, to);
    const matched = new Uint8Array(to - from).map((_, index) =>
      Number(witness.codes[own[index]] === characters.codes[index]),
    );
    if (!matched.includes(1)) return undefined;
    const { isModern } = witness;
    return {
      gaps: gaps.slice(from, to),
      matched,
      variants: variants[text],
      isModern,
      ...pairsOf(characters, own, witness),
    };
  });
}
