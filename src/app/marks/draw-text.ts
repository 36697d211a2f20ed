import type { Span } from '../../text/span.ts';
import type { Annotations } from './annotations.ts';
import { styledElement, type Tint } from './drawn.ts';
import { drawable } from './long-runs.ts';

/**
 * A stretch of the source as plain elements, for the views that CodeMirror cannot draw. Each run of text and each
 * mark says in `data-offset` where it starts.
 */
export function drawText(source: string, span: Span, { marks, tints }: Annotations): DocumentFragment {
  const cuts = new Set([
    span.from,
    span.to,
    ...marks.map(({ offset }) => offset),
    ...tints.flatMap(({ from, to }) => [from, to]),
  ]);
  const offsets = [...cuts].sort((a, b) => a - b);
  const waiting = tints.toSorted((a, b) => b.from - a.from);
  const fragment = document.createDocumentFragment();
  const add = (element: HTMLElement, offset: number): void => {
    element.dataset.offset = String(offset);
    fragment.append(element);
  };
  let open: Tint[] = [];
  let mark = 0;
  for (const [index, offset] of offsets.entries()) {
    for (; marks.at(mark)?.offset === offset; mark++) add(styledElement(marks[mark]), offset);
    if (offset === span.to) break;
    open = open.filter(({ to }) => to > offset);
    while (waiting.at(-1)?.from === offset) open.push(...waiting.splice(-1));
    const text = drawable(source.slice(offset, offsets[index + 1])).replace(/\r(?!\n)/g, '\n');
    const className = open.map((tint) => tint.className).join(' ');
    add(styledElement({ ...open.findLast(({ percent }) => percent), text, className }), offset);
  }
  return fragment;
}
