// An edition's lines taken apart, so that something can be put between any two characters, and put together again.
import { firstIndex } from '../../../text/span.ts';
import type { EditionBlock, Inline, Text } from '../edition.ts';

type Holder = Extract<Inline, { content: unknown }>;

export interface Leaf {
  readonly inline: Inline;
  /** The commentary, title and name that hold it, from the outside in. */
  readonly around: readonly Holder[];
  /** Counted through the whole edition. */
  readonly line: number;
}

function cutAt(source: string, text: Text, cuts: readonly number[]): Text[] {
  let next = firstIndex(cuts.length, (index) => cuts[index] > text.from);
  // What stands for something is never cut.
  if (!(cuts[next] < text.to) || text.text !== source.slice(text.from, text.to)) return [text];
  const pieces: Text[] = [];
  for (let { from } = text, to; from < text.to; from = to) {
    to = Math.min(cuts[next++] ?? Infinity, text.to);
    if (from < to) pieces.push({ ...text, from, to, text: source.slice(from, to) });
  }
  return pieces;
}

/** Text is cut at each of `cuts`, which are in order. */
export function leavesOf(source: string, blocks: readonly EditionBlock[], cuts: readonly number[]): Leaf[] {
  const leaves: Leaf[] = [];
  function add(inlines: readonly Inline[], around: readonly Holder[], line: number): void {
    for (const inline of inlines) {
      if ('content' in inline) add(inline.content, [...around, inline], line);
      else if (inline.type !== 'text') leaves.push({ inline, around, line });
      else for (const piece of cutAt(source, inline, cuts)) leaves.push({ inline: piece, around, line });
    }
  }
  blocks.flatMap(({ lines }) => lines).forEach((inlines, line) => add(inlines, [], line));
  return leaves;
}

/** The blocks with these leaves in place of their own. */
export function withLeaves(blocks: readonly EditionBlock[], leaves: readonly Leaf[]): EditionBlock[] {
  const lines = blocks.flatMap((block) => block.lines).map((): Inline[] => []);
  const open: { holder: Holder; content: Inline[] }[] = [];
  for (const { inline, around, line } of leaves) {
    let depth = 0;
    while (depth < open.length && open[depth].holder === around[depth]) depth++;
    for (open.length = depth; depth < around.length; depth++) {
      const [holder, content] = [around[depth], [] as Inline[]];
      (open.at(-1)?.content ?? lines[line]).push({ ...holder, content });
      open.push({ holder, content });
    }
    (open.at(-1)?.content ?? lines[line]).push(inline);
  }
  let next = 0;
  return blocks.map((block) => ({ ...block, lines: block.lines.map(() => lines[next++]) }));
}
