import './views.css';
import { memo, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { targetOf } from '../../desk/target.ts';
import type { Span } from '../../text/span.ts';
import { registerPage } from '../session/page.ts';
import { usePreferences } from '../session/preferences.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { copySelection } from '../editor/clipboard.ts';
import { useMessages } from '../ui/translate.ts';
import { annotate } from '../marks/annotations.ts';
import { drawText } from '../marks/draw-text.ts';
import { pressText } from '../marks/press.ts';
import { useNearby } from './use-nearby.ts';

/** For the width of a leaf that is not drawn: about how many characters fill a column. */
const COLUMN = 24;

/** One block of the text, drawn only while it is near the screen or holds the cursor. */
const Leaf = memo(function Leaf({ from, to }: Span): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const holdsCursor = useDesk(({ selection: { head } }) => from <= head && head <= to);
  const isDrawn = useNearby(element) || holdsCursor;

  useLayoutEffect(() => {
    const leaf = element.current as HTMLElement;
    if (!isDrawn) return;
    let drawn = '';
    const draw = (): void => {
      const desk = useDesk.getState();
      const annotations = annotate(desk, usePreferences.getState(), { from, to }, targetOf(desk));
      const picture = JSON.stringify([annotations, desk.content.source.slice(from, to)]);
      if (picture !== drawn) leaf.replaceChildren(drawText(desk.content.source, { from, to }, annotations));
      drawn = picture;
    };
    leaf.style.width = '';
    draw();
    const subscriptions = [useDesk.subscribe(draw), usePreferences.subscribe(draw)];
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      leaf.style.width = `${leaf.offsetWidth}px`;
      leaf.replaceChildren();
    };
  }, [from, to, isDrawn]);

  return (
    <div
      ref={element}
      className="leaf"
      data-from={from}
      data-to={to}
      style={{ ['--columns' as string]: (to - from) / COLUMN }}
    />
  );
});

function offsetAt(node: Node | null, within: number): number | undefined {
  const run = node?.parentElement;
  if (!(node instanceof Text) || run?.dataset.offset === undefined) return undefined;
  return Number(run.dataset.offset) + (run.matches('.mark') ? 0 : within);
}

function takeSelection(): void {
  const selection = getSelection();
  if (!selection) return;
  const anchor = offsetAt(selection.anchorNode, selection.anchorOffset);
  const head = offsetAt(selection.focusNode, selection.focusOffset);
  if (anchor === undefined || head === undefined) return;
  selection.removeAllRanges();
  dispatch({ selection: { anchor, head } });
}

function reveal(page: HTMLElement): void {
  const { head } = useDesk.getState().selection;
  const run = [...page.querySelectorAll<HTMLElement>('[data-offset]')].findLast(
    ({ dataset }) => Number(dataset.offset) <= head,
  );
  const [place, box] = [run?.getBoundingClientRect(), page.getBoundingClientRect()];
  if (place && (place.left < box.left + 60 || place.right > box.right - 60))
    page.scrollBy({ left: place.right - box.right + box.width / 3 });
}

function visible(page: HTMLElement): Span | undefined {
  const box = page.getBoundingClientRect();
  const runs = [...page.querySelectorAll<HTMLElement>('[data-offset]:not(.mark)')].filter((run) => {
    const { left, right } = run.getBoundingClientRect();
    return left < box.right && right > box.left;
  });
  const [first, last] = [runs.at(0), runs.at(-1)];
  return (
    first &&
    last && { from: Number(first.dataset.offset), to: Number(last.dataset.offset) + last.textContent.length }
  );
}

/** The text in columns from right to left. It cannot be typed in, but every gap can be corrected. */
export default function Columns(): ReactNode {
  const t = useMessages();
  const blocks = useDesk((desk) => desk.blocks);
  const element = useRef<HTMLDivElement>(null);
  const wasHandled = useRef(false);

  useEffect(() => {
    const page = element.current as HTMLElement;
    if (document.activeElement === document.body) page.focus({ preventScroll: true });
    // Columns are set afresh whenever their height changes, as when the bar for Find opens or closes.
    const resizing = new ResizeObserver(() => reveal(page));
    resizing.observe(page);
    const unregister = registerPage({
      focus: () => page.focus({ preventScroll: true }),
      // The leaf that the cursor has moved to is drawn by the next frame.
      reveal: () => requestAnimationFrame(() => reveal(page)),
      visible: () => visible(page),
    });
    return () => {
      resizing.disconnect();
      unregister();
    };
  }, []);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A finger's selection is made with handles, after the touch has ended, and is taken when a button is pressed.
    addEventListener(
      'pointerdown',
      ({ target }) => element.current?.contains(target as Node) || takeSelection(),
      { signal, capture: true },
    );
    addEventListener(
      'copy',
      (event) => document.activeElement === element.current && copySelection(event) && event.preventDefault(),
      { signal },
    );
    return () => listening.abort();
  }, []);

  return (
    <div
      ref={element}
      className="columns reading"
      lang="lzh"
      dir="ltr"
      role="region"
      aria-label={t('views.columns')}
      tabIndex={0}
      data-page
      onMouseDown={(event) => {
        wasHandled.current = pressText(event.nativeEvent, (mark) => Number(mark.getAttribute('data-offset')));
        if (wasHandled.current) event.preventDefault();
      }}
      onMouseUp={({ clientX, clientY }) => {
        if (wasHandled.current) return;
        // A tap, unlike a click, leaves no caret of its own.
        const caret = getSelection()?.isCollapsed && document.caretPositionFromPoint?.(clientX, clientY);
        if (caret) getSelection()?.collapse(caret.offsetNode, caret.offset);
        takeSelection();
      }}
      onWheel={({ currentTarget, deltaX, deltaY, ctrlKey }) =>
        deltaX === 0 && !ctrlKey && currentTarget.scrollBy({ left: -deltaY })
      }
    >
      {blocks.map(({ from, to }, index) => (
        <Leaf key={index} from={from} to={to} />
      ))}
    </div>
  );
}
