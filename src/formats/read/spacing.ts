import { textOf, VERSE_LINE_END, type Piece } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import type { Script } from '../script.ts';
import { matchedSpans } from '../span-lists.ts';

/** Words that were raised out of respect, and seldom for another reason follow a space or a line end. */
const HONORIFIC =
  /^(?:[聖圣皇御詔诏敕勅勑諭谕旨㫖宸睿綸]|[欽钦][定命賜赐]|[國国本天][朝]|朝廷|陛下|今上|上[諭谕]|天[恩顏颜聽听威]|列祖)/u;
/** Words that were raised too, but that begin many an ordinary sentence. */
const SOMETIMES_HONORIFIC = /^(?:[上天帝恩命朝國国廟庙闕阙主先君制訓训殿宮宫陵神佛]|[太世高仁][祖宗后廟庙])/u;
/** What a humble writer puts just before an honorific. */
const DEFERENCE = /[奉蒙仰荷我惟呈恭承遵叩伏請请祈乞沐膺]/u;

/** Whether the space or line end between these texts is 挪抬 or 平抬, rather than a break. */
export function isHonorificGap(before: string, after: string): boolean {
  return HONORIFIC.test(after) || (DEFERENCE.test(before.slice(-1)) && SOMETIMES_HONORIFIC.test(after));
}

export const mayBeHonorific = (after: string): boolean =>
  HONORIFIC.test(after) || SOMETIMES_HONORIFIC.test(after);

const SPACE = /[\s\u200B\u2060\u00AD]+/g;
const VISIBLE_SPACE = /[^\S\uFEFF]/;
/** With fewer characters than this between spaces, they part letters or words, not clauses. */
const SHORTEST_MEAN_CLAUSE = 2;
/** With more than this, the text does not use spaces for its breaks. */
const LONGEST_MEAN_CLAUSE = 15;

const meanClauseOf = (text: string, spaces: number): number => text.replace(SPACE, '').length / (spaces + 1);

export const usesSpacesAsBreaks = (text: string): boolean =>
  meanClauseOf(text, text.match(SPACE)?.length ?? 0) <= LONGEST_MEAN_CLAUSE;

function layoutSpaces(text: string, script: Script): Span[] {
  if (script.spacesWords) {
    const from = text.length - text.trimStart().length;
    return [
      { from: 0, to: from },
      { from: Math.max(from, text.trimEnd().length), to: text.length },
    ].filter((edge) => edge.from < edge.to);
  }
  if (text.search(SPACE) < 0) return [];
  const isWithinVerse = ({ from, to }: Span): boolean =>
    from > 0 && to < text.length && text.slice(from, to).includes(VERSE_LINE_END);
  const spaces = matchedSpans(text, SPACE).filter((space) => !isWithinVerse(space));
  const meanClause = meanClauseOf(text, spaces.length);
  if (spaces.length >= 3 && meanClause < SHORTEST_MEAN_CLAUSE) return spaces;
  return spaces.filter(({ from, to }) => {
    if (from === 0 || to === text.length || !VISIBLE_SPACE.test(text.slice(from, to))) return true;
    const after = text.slice(to, to + 2);
    return (
      isHonorificGap(text[from - 1], after) ||
      (meanClause > LONGEST_MEAN_CLAUSE && SOMETIMES_HONORIFIC.test(after))
    );
  });
}

/** Leaves out the white space that is only layout: a passage's edges, honorific spaces and letter-spacing. */
export function withoutLayoutSpace(
  source: string,
  pieces: readonly Piece[],
  script: Script,
): readonly Piece[] {
  const spaces = layoutSpaces(textOf(source, pieces), script);
  if (spaces.length === 0) return pieces;
  const kept: Piece[] = [];
  let next = 0;
  let start = 0;
  for (const piece of pieces) {
    const end = start + (piece.reads?.length ?? piece.to - piece.from);
    while (next < spaces.length && spaces[next].to <= start) next++;
    if (piece.reads === undefined) {
      const shift = piece.from - start;
      let from = start;
      for (let index = next; index < spaces.length && spaces[index].from < end; index++) {
        if (spaces[index].from > from) kept.push({ from: from + shift, to: spaces[index].from + shift });
        from = spaces[index].to;
      }
      if (from < end) kept.push({ from: from + shift, to: piece.to });
    } else if (next === spaces.length || spaces[next].from > start || spaces[next].to < end) {
      kept.push(piece);
    }
    start = end;
  }
  return kept;
}
