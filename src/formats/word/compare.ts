// Finds what a person has left in place: first whole lines, and then words within the lines that differ.
import type { Span } from '../../text/span.ts';
import { matchesOf, numbering, slide, type Match } from './sequences.ts';
import { TELLING, weightOf, wordsOf, type Words } from './words.ts';

export type Side = 'was' | 'now';
export type Both<Value> = Readonly<Record<Side, Value>>;

/** A file's text as it was first shown and as it is now. Every line has a line end, the last too. */
export interface Texts extends Both<string> {
  /** Which offsets are within the brackets of a note in small type. */
  readonly isSmall: Both<Uint8Array>;
  /** Whether the formatting changes at an offset of the text that was. */
  readonly isSeam: (offset: number) => boolean;
  /** After this time the comparison settles for coarser changes, which give the same text. */
  readonly deadline: number;
}

function eachSide<Value>(make: (side: Side) => Value): Both<Value> {
  return { was: make('was'), now: make('now') };
}

/** Cuts matches at line ends, so that each joins one line with one line. */
function* byLine(matches: readonly Match[], { lines }: Words): Generator<Match> {
  for (const { was, now, length } of matches) {
    for (let start = 0, end = 1; end <= length; end++) {
      if (end < length && lines[now + end] === lines[now + start]) continue;
      yield { was: was + start, now: now + start, length: end - start };
      start = end;
    }
  }
}

/** Leaves out a few words that stand alone in a passage that was rewritten, and a space between two new words. */
function withoutStrays(
  matches: readonly Match[],
  { now }: Both<Words>,
  isLineEnd: (index: number) => boolean,
): Match[] {
  const kept: Match[] = [];
  const gap = (a: Match, b: Match, side: Side): number => b[side] - a[side] - a.length;
  const isStray = (before: Match, match: Match, after: Match): boolean => {
    const gaps = eachSide((side) => [gap(before, match, side), gap(match, after, side)]);
    const [left, right] = [0, 1].map((end) => Math.max(gaps.was[end], gaps.now[end]));
    const rewritten = Math.min(gaps.was[0] + gaps.was[1], gaps.now[0] + gaps.now[1]);
    if (Math.min(left, right) < match.length || rewritten < 2 * match.length) return false;
    if (now.keys.slice(match.now, match.now + match.length).some((_, index) => isLineEnd(match.now + index)))
      return false;
    const weight = weightOf(now, match.now, match.length);
    return weight === 0 || (weight < TELLING && rewritten > 3 * match.length);
  };
  for (const match of matches) {
    while (kept.length > 1 && isStray(kept[kept.length - 2], kept[kept.length - 1], match)) kept.pop();
    kept.push(match);
  }
  return kept;
}

/** Leaves out what any two paragraphs have in common, so that a new one takes nothing from one that was deleted. */
function ofRelatedLines(
  matches: readonly Match[],
  words: Both<Words>,
  lines: Both<readonly Span[]>,
): Match[] {
  const sizes = eachSide((side) => new Float64Array(lines[side].length));
  const shared = eachSide((side) => new Float64Array(lines[side].length));
  const pairs = new Map<string, number>();
  const lineOf = (match: Match, side: Side): number => words[side].lines[match[side]];
  const pairOf = (match: Match): string => `${lineOf(match, 'was')} ${lineOf(match, 'now')}`;
  const weigh = ({ now, length }: Match): number => weightOf(words.now, now, length);
  const sides = ['was', 'now'] as const;
  for (const side of sides)
    words[side].weights.forEach((weight, index) => (sizes[side][words[side].lines[index]] += weight));
  for (const match of matches) {
    pairs.set(pairOf(match), (pairs.get(pairOf(match)) ?? 0) + weigh(match));
    for (const side of sides) shared[side][lineOf(match, side)] += weigh(match);
  }
  const isAtEdge = (match: Match, side: Side): boolean => {
    const { lines: lineOfWord } = words[side];
    const line = lineOf(match, side);
    return lineOfWord[match[side] - 1] !== line || lineOfWord[match[side] + match.length + 1] !== line;
  };
  const isLineForLine = lines.was.length === lines.now.length;
  const isTelling = (match: Match): boolean => {
    const size = eachSide((side) => sizes[side][lineOf(match, side)]);
    if (weigh(match) >= TELLING || 4 * (pairs.get(pairOf(match)) ?? 0) >= size.was + size.now) return true;
    if (isLineForLine && Math.max(size.was, size.now) <= TELLING) return true;
    // A short line that was split, joined or continued.
    const isMostOfALine = sides.some((side) => shared[side][lineOf(match, side)] >= 0.75 * size[side]);
    return isMostOfALine && sides.every((side) => isAtEdge(match, side));
  };
  const related = new Set(matches.filter(isTelling).map(pairOf));
  const hasRelative = eachSide(
    (side) => new Set(matches.filter((each) => related.has(pairOf(each))).map((each) => lineOf(each, side))),
  );
  return matches.flatMap((match) => {
    if (related.has(pairOf(match))) return match;
    const last = { was: match.was + match.length - 1, now: match.now + match.length - 1, length: 1 };
    const endsLine = words.now.lines[last.now + 1] !== lineOf(match, 'now');
    const isEndKept = isLineForLine || sides.some((side) => hasRelative[side].has(lineOf(match, side)));
    return endsLine && isEndKept ? last : [];
  });
}

function compareWords(
  texts: Texts,
  lines: Both<readonly Span[]>,
  isMoved: (line: string) => boolean,
): Match[] {
  const numberOf = numbering();
  const words = eachSide((side) => {
    const moved = lines[side].map(({ from, to }) => isMoved(texts[side].slice(from, to)));
    return wordsOf(texts[side], lines[side], (word, offset, line) =>
      numberOf(moved[line] ? `\0${side}` : texts.isSmall[side][offset] ? `\0 ${word}` : word),
    );
  });
  const keys = eachSide((side) => words[side].keys);
  const matches = [
    { was: 0, now: 0, length: 0 },
    ...matchesOf(keys.was, keys.now, texts.deadline),
    { was: keys.was.length, now: keys.now.length, length: 0 },
  ];
  const solid = withoutStrays(matches, words, (index) => texts.now[words.now.starts[index]] === '\n');
  slide(solid, keys, (side, index) => {
    const offset = words[side].starts.at(index) ?? 0;
    const before = texts[side].slice(Math.max(0, offset - 2), offset);
    if (before === '' || before.endsWith('\n')) return 8;
    const ofText = /[\p{Po}\p{Pe}] ?$/u.test(before) ? 1 : 0;
    return ofText + (texts[side][offset] === '\n' ? 4 : side === 'was' && texts.isSeam(offset) ? 2 : 0);
  });
  return ofRelatedLines([...byLine(solid, words.now)], words, lines).map(({ was, now, length }) => ({
    was: words.was.starts[was],
    now: words.now.starts[now],
    length: words.now.ends[now + length - 1] - words.now.starts[now],
  }));
}

/** What these lines have in common, in order, as offsets. No match goes past a line end. */
export function compareLines(texts: Texts, lines: Both<readonly Span[]>): Match[] {
  const numberOf = numbering();
  const keys = eachSide((side) => lines[side].map(({ from, to }) => numberOf(texts[side].slice(from, to))));
  const blank = numberOf('\n');
  // Blank lines are all alike, so they alone say nothing of which paragraph is which.
  const same = matchesOf(keys.was, keys.now, texts.deadline).filter(({ now, length }) =>
    keys.now.slice(now, now + length).some((key) => key !== blank),
  );
  const left = eachSide((side) => {
    const others = [...keys[side]];
    for (const match of same) others.fill(blank, match[side], match[side] + match.length);
    return new Set(others);
  });
  const isMoved = (line: string): boolean =>
    line !== '\n' && left.was.has(numberOf(line)) && left.now.has(numberOf(line));

  const matches: Match[] = [];
  let reached = { was: 0, now: 0 };
  for (const match of [...same, { was: keys.was.length, now: keys.now.length, length: 0 }]) {
    const between = eachSide((side) => lines[side].slice(reached[side], match[side]));
    if (between.was.length > 0 && between.now.length > 0)
      for (const each of compareWords(texts, between, isMoved)) matches.push(each);
    for (let index = 0; index < match.length; index++) {
      const { from, to } = lines.now[match.now + index];
      matches.push({ was: lines.was[match.was + index].from, now: from, length: to - from });
    }
    reached = eachSide((side) => match[side] + match.length);
  }
  return matches;
}
