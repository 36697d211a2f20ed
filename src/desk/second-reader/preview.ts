// A change in its context, as our text reads now and as it would read.
import type { Decision } from '../../text/decision.ts';
import type { Span } from '../../text/span.ts';
import { rulesOf } from '../rules/index.ts';
import { markedText } from '../shown/marked-text.ts';
import type { Desk } from '../state.ts';
import { apply } from '../transaction.ts';
import { accepting, type Change, type Comparison } from './changes.ts';
import { hunksBetween } from './hunks.ts';

export interface Side {
  /** By turns, text that the other side has too and text that it has not. */
  readonly runs: readonly string[];
  /** What it has decided here, each with the words that it is on. */
  readonly decisions: readonly { readonly decision: Decision; readonly words: string }[];
}

const CONTEXT = { characters: 10, words: 40 };
const LONGEST_SHARED = 60;

/** Leaves out the middle of a long text. */
function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length <= most
    ? text
    : [...characters.slice(0, most / 2), '…', ...characters.slice(-most / 2)].join('');
}

/** A span and its surroundings in the same line, cut neither in a word of Urdu nor in a character. */
function around(source: string, { from, to }: Span, isSpaced: boolean): Span {
  const reach = isSpaced ? CONTEXT.words : CONTEXT.characters;
  const [before, after] = [source.slice(Math.max(0, from - reach), from), source.slice(to, to + reach)];
  const cutBefore =
    from <= reach
      ? 0
      : (/^[\uDC00-\uDFFF]/.exec(before)?.[0].length ?? (isSpaced ? before.indexOf(' ') + 1 : 0));
  const cutAfter =
    to + reach >= source.length
      ? 0
      : ((isSpaced ? / \S*$/ : /[\uD800-\uDBFF]$/).exec(after)?.[0].length ?? 0);
  return { from: from - before.length + cutBefore, to: to + after.length - cutAfter };
}

function sideOf(
  text: string,
  changed: readonly Span[],
  source: string,
  decisions: readonly Decision[],
): Side {
  const cuts = [0, ...changed.flatMap(({ from, to }) => [from, to]), text.length];
  const runs = cuts.slice(1).map((to, index) => text.slice(cuts[index], to));
  return {
    // A line end matters only where it is the change.
    runs: runs.map((run, index) =>
      index % 2 ? run.replace(/\r?\n/g, '↵') : shortened(run.replace(/¶?\r?\n/g, ' '), 2 * LONGEST_SHARED),
    ),
    decisions: decisions.map((decision) => ({
      decision,
      words:
        'from' in decision
          ? shortened(source.slice(decision.from, decision.to).replace(/¶?\r?\n/g, ''), LONGEST_SHARED / 3)
          : '',
    })),
  };
}

export function previewOf(
  desk: Desk,
  comparison: Comparison,
  change: Change,
): Record<'ours' | 'theirs', Side> {
  const revision = accepting(comparison, [change]);
  const { source } = desk.content;
  const span = around(source, change, !rulesOf(desk).addsMarks);
  const growth = revision.edits.reduce(
    (sum, { from, to, replacement }) => sum + replacement.length - (to - from),
    0,
  );
  const [ours, theirs] = [
    markedText(desk, span),
    markedText(apply(desk, revision), { ...span, to: span.to + growth }),
  ];
  const hunks = hunksBetween(ours, theirs);
  // A mark that is laid over the text can be seen in it. A verdict on the writer's own cannot.
  const isUnseen = (decision: Decision): boolean => decision.type !== 'gap' || hunks.length === 0;
  return {
    ours: sideOf(
      ours,
      hunks.map(({ was }) => was),
      source,
      change.drop.filter(isUnseen),
    ),
    theirs: sideOf(
      theirs,
      hunks.map(({ now }) => now),
      comparison.theirs.source,
      change.make.filter(isUnseen),
    ),
  };
}
