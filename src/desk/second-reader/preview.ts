// A change in its context, as our text reads now and as it would read.
import type { Decision } from '../../text/decision.ts';
import { blocksAt, outlineOf } from '../../engine/analysis.ts';
import { spanOfName } from '../../text/mark.ts';
import { holds, overlapping, overlaps, type Span } from '../../text/span.ts';
import { pairRuling, sortDecisions } from '../content/decisions.ts';
import { rulesOf } from '../rules/index.ts';
import { markedText } from '../shown/marked-text.ts';
import { shownAround } from '../shown/shown.ts';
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

const CONTEXT = { characters: 7, words: 4 };
/** How far context is looked for, past markup. */
const REACH = 300;
const LONGEST_SHARED = 60;

/** Leaves out the middle of a long text. */
function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length <= most
    ? text
    : [...characters.slice(0, most / 2), '…', ...characters.slice(-most / 2)].join('');
}

/** The stretches of the source that show a change in its context. Markup is left out, unless it may be what is changed. */
function stretchesAround(desk: Desk, change: Change): Span[] {
  const { source } = desk.content;
  const isSpaced = !rulesOf(desk).addsMarks;
  const near = { from: Math.max(0, change.from - REACH), to: Math.min(source.length, change.to + REACH) };
  const hidden = outlineOf(blocksAt(desk.blocks, near)).markup.filter(
    (markup) =>
      overlaps(markup, near) &&
      !change.hunks.some(({ was }) => was.from <= markup.to && markup.from <= was.to),
  );
  // Counted in words or whole characters, so that neither is cut.
  const units = Array.from(
    source.slice(near.from, near.to).matchAll(isSpaced ? /\S+/g : /\S/gu),
    (match) => ({
      from: near.from + match.index,
      to: near.from + match.index + match[0].length,
    }),
  ).filter((unit) => !overlapping(hidden, unit).some((markup) => holds(markup, unit)));
  const count = isSpaced ? CONTEXT.words : CONTEXT.characters;
  const from =
    units
      .filter((unit) => unit.from < change.from)
      .slice(-count)
      .at(0)?.from ?? change.from;
  const to =
    units
      .filter((unit) => unit.to > change.to)
      .slice(0, count)
      .at(-1)?.to ?? change.to;
  const cuts = overlapping(hidden, { from, to }).flatMap((markup) => [
    Math.max(from, markup.from),
    Math.min(to, markup.to),
  ]);
  return [from, ...cuts, to].flatMap((end, index, all) =>
    index % 2 ? [{ from: all[index - 1], to: end }] : [],
  );
}

export function sideOf(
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
      index % 2
        ? run.replace(/\r?\n/g, '↵')
        : shortened(run.replace(/(?<=\p{sc=Han})\r?\n/gu, '').replace(/\r?\n/g, ' '), 2 * LONGEST_SHARED),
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
  const stretches = stretchesAround(desk, change);
  const grown = (offset: number, isEnd: boolean): number =>
    revision.edits
      .filter(({ from, to }) => (isEnd ? to <= offset : from < offset))
      .reduce((sum, { from, to, replacement }) => sum + replacement.length - (to - from), offset);
  const changed = apply(desk, revision);
  const ours = stretches.map((span) => markedText(desk, span)).join('');
  const theirs = stretches
    .map(({ from, to }) => markedText(changed, { from: grown(from, false), to: grown(to, true) }))
    .join('');
  const hunks = hunksBetween(ours, theirs);
  // A mark that is laid over the text can be seen in it. A verdict on the writer's own cannot.
  const isUnseen = (decision: Decision): boolean => decision.type !== 'gap' || hunks.length === 0;
  // The model's names are not drawn in the text here, so one that would give way is told of.
  const names =
    revision.edits.length > 0
      ? []
      : revision.make.flatMap((made) =>
          made.type === 'pair' && made.kind === 'name'
            ? overlapping(shownAround(desk, made).names ?? [], made)
            : [],
        );
  const own = sortDecisions([...names.map((name) => pairRuling(spanOfName(name), true)), ...change.drop]);
  return {
    ours: sideOf(
      ours,
      hunks.map(({ was }) => was),
      source,
      own.filter(isUnseen),
    ),
    theirs: sideOf(
      theirs,
      hunks.map(({ now }) => now),
      comparison.theirs.source,
      change.make.filter(isUnseen),
    ),
  };
}
