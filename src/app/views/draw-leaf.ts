import { editionIn } from '../../desk/shown/edition.ts';
import { OVERHANG } from '../../desk/shown/shown.ts';
import { spanOf } from '../../desk/state.ts';
import { targetOf } from '../../desk/places/target.ts';
import { withCornerQuotes, type EditionBlock, type Inline } from '../../formats/edition/edition.ts';
import { overlaps, type Span } from '../../text/span.ts';
import { annotate } from '../marks/annotations.ts';
import { textPainter } from '../marks/draw-text.ts';
import { type DrawnMark, styledElement, type Tint } from '../marks/drawn.ts';
import { usePreferences } from '../session/preferences.ts';
import type { SessionState } from '../session/state.ts';
import { useDesk } from '../session/store.ts';

type Mark = DrawnMark & { readonly mark: string };

function element(tag: string, className: string, children: readonly Node[] = []): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  for (const child of children) made.append(child);
  return made;
}

function drawBlock(
  { kind, level, isContinued, lines }: EditionBlock<Mark>,
  tints: readonly Tint[],
  inColumns: boolean,
): HTMLElement {
  const paint = textPainter(tints);
  const turned = <Item extends { text: string }>(item: Item): Item =>
    inColumns ? { ...item, text: withCornerQuotes(item.text) } : item;
  function draw(inline: Inline<Mark>): HTMLElement | HTMLElement[] {
    if (inline.type === 'text') return paint(turned(inline));
    if (inline.type === 'sign') return [];
    if ('content' in inline) return element('span', inline.type, inline.content.flatMap(draw));
    const drawn =
      inline.type === 'mark' ? styledElement(turned(inline.added)) : element('span', 'source-page');
    Object.assign(
      drawn.dataset,
      inline.type === 'mark' ? { offset: inline.added.offset } : { label: inline.label },
    );
    return drawn;
  }
  const drawn = lines.map((line) => element('div', 'line', line.flatMap(draw)));
  const block = element('div', `block ${kind}${isContinued ? ' continued' : ''}`, drawn);
  // The page's own name is the first level.
  if (level) Object.assign(block, { role: 'heading', ariaLevel: level + 1 });
  return block;
}

function reachOf(inlines: readonly Inline<Mark>[]): number[] {
  return inlines.flatMap((inline) =>
    inline.type === 'text' ? [inline.from, inline.to] : 'content' in inline ? reachOf(inline.content) : [],
  );
}

/** What changes with most keys, and bears on a leaf only near the cursor or not at all. */
const OF_THE_CURSOR: readonly string[] = ['selection', 'lit'];
const UNDRAWN: readonly string[] = [
  'inspected',
  'offer',
  'walked',
  'gesture',
  'status',
  'shared',
  'hindrances',
  'learning',
];

export function bearsOn(span: Span, desk: SessionState, before: SessionState): boolean {
  const changed = (Object.keys(desk) as (keyof SessionState)[]).filter(
    (field) => desk[field] !== before[field] && !UNDRAWN.includes(field),
  );
  const around = { from: span.from - OVERHANG, to: span.to + OVERHANG };
  const isNear = ({ selection }: SessionState): boolean => overlaps(around, spanOf(selection));
  return changed.some((field) => !OF_THE_CURSOR.includes(field) || isNear(desk) || isNear(before));
}

/** Gives the function that brings a leaf up to date with the desk. It redraws only the paragraphs that have changed. */
export function leafDrawer(leaf: HTMLElement, span: Span): () => void {
  let drawn = new Map<string, HTMLElement>();
  return () => {
    const desk = useDesk.getState();
    const { marks, tints } = annotate(desk, usePreferences.getState(), span, targetOf(desk));
    const shown = tints.filter(({ className }) => className !== 'markup' && className !== 'note');
    const placed = marks.map((mark) => ({ ...mark, mark: mark.proposal ?? mark.text }));
    const inColumns = leaf.closest('.columns') !== null;
    const before = drawn;
    drawn = new Map();
    for (const block of editionIn(desk, span, placed)) {
      const reach = reachOf(block.lines.flat());
      const own = shown.filter(({ from, to }) => to > reach[0] && from < reach[reach.length - 1]);
      const picture = JSON.stringify([block, own, inColumns]);
      drawn.set(picture, before.get(picture) ?? drawBlock(block, own, inColumns));
    }
    const wanted = new Set<Element>(drawn.values());
    for (const child of [...leaf.children]) if (!wanted.has(child)) child.remove();
    // What stays is left in place, so that a selection being made in it is not lost.
    [...wanted].forEach((block, index) => {
      if (leaf.children[index] !== block) leaf.insertBefore(block, leaf.children[index] ?? null);
    });
  };
}
