import type { Text } from '../../formats/edition/edition.ts';
import { styledElement, type Tint } from './drawn.ts';
import { drawable } from './long-runs.ts';

/**
 * Draws the edition's text as plain elements, for the views that CodeMirror cannot draw. It must be given the text
 * in order. Each element says in `data-offset` and `data-end` where in the source it stands.
 */
export function textPainter(tints: readonly Tint[]): (text: Text) => HTMLElement[] {
  const waiting = tints.toSorted((a, b) => b.from - a.from);
  let open: Tint[] = [];
  return ({ from: start, to: end, text, glyph }) => {
    // The bracket of a title that the source only tags.
    if (start === end) return [styledElement({ text, className: '' })];
    const standsIn = text.length !== end - start;
    const elements: HTMLElement[] = [];
    for (let from = start, to: number; from < end; from = to) {
      while ((waiting.at(-1)?.from ?? Infinity) <= (standsIn ? end - 1 : from))
        open.push(...waiting.splice(-1));
      open = open.filter((tint) => tint.to > from);
      to = standsIn ? end : Math.min(end, waiting.at(-1)?.from ?? end, ...open.map((tint) => tint.to));
      const element = styledElement({
        ...open.findLast(({ percent }) => percent),
        text: drawable(standsIn ? text : text.slice(from - start, to - start)),
        className: open.map((tint) => tint.className).join(' '),
      });
      Object.assign(element.dataset, { offset: from, end: to });
      if (glyph) element.title = glyph;
      elements.push(element);
    }
    return elements;
  };
}
