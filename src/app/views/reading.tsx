import './views.css';
import { memo, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { leavesOf } from '../../desk/shown/edition.ts';
import type { Outline } from '../../engine/analysis.ts';
import type { Span } from '../../text/span.ts';
import { registerPage } from '../session/page.ts';
import { usePreferences } from '../session/preferences.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { copySelection } from '../editor/clipboard.ts';
import { useMessages } from '../ui/translate.ts';
import { classes } from '../marks/drawn.ts';
import { pressText } from '../marks/press.ts';
import { useNearby } from '../ui/use-nearby.ts';
import { bearsOn, leafDrawer } from './draw-leaf.ts';

/** For the size of a leaf that is not drawn: about how many characters fill a line. */
const LINE = 26;

const linesIn = ({ runs }: Outline): number =>
  runs.reduce(
    (sum, { from, to, reads, opens }) => sum + (reads?.length ?? to - from) / LINE + (opens ? 0.5 : 0),
    0,
  );

/** A few thousand characters of the edition, drawn only while they are near the screen or hold the cursor. */
const Leaf = memo(function Leaf({ from, to, outline }: Span & { outline: Outline }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const holdsCursor = useDesk(({ selection: { head } }) => from <= head && head <= to);
  const isDrawn = useNearby(element) || holdsCursor;

  useLayoutEffect(() => {
    const leaf = element.current as HTMLElement;
    if (!isDrawn) return;
    const draw = leafDrawer(leaf, { from, to });
    draw();
    leaf.style.blockSize = '';
    const subscriptions = [
      useDesk.subscribe((desk, before) => bearsOn({ from, to }, desk, before) && draw()),
      usePreferences.subscribe(draw),
    ];
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      leaf.style.blockSize = getComputedStyle(leaf).blockSize;
      leaf.replaceChildren();
    };
  }, [from, to, isDrawn]);

  return <div ref={element} className="leaf" style={{ ['--lines' as string]: linesIn(outline) }} />;
});

function offsetAt(node: Node | null, within: number): number | undefined {
  if (node instanceof Element) {
    // A triple click, or a press beside a short line, lands between elements.
    const next = node.childNodes[within] as Node | undefined;
    const inside =
      next instanceof HTMLElement &&
      (next.matches('[data-offset]') ? next : next.querySelector<HTMLElement>('[data-offset]'));
    const last = [...node.querySelectorAll<HTMLElement>('[data-end]')].at(-1);
    const offset = inside ? inside.dataset.offset : last?.dataset.end;
    return offset !== undefined && node.closest('.leaf') ? Number(offset) : undefined;
  }
  const { offset, end = offset } = node?.parentElement?.dataset ?? {};
  if (!(node instanceof Text) || offset === undefined) return undefined;
  const standsIn = Number(end) - Number(offset) !== node.length;
  return standsIn && within > 0 ? Number(end) : Number(offset) + within;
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

/** How far into the page an element's near and far edges lie, as lines follow one another, and the page's depth. */
function depthsOf(page: HTMLElement, element: Element): [near: number, far: number, depth: number] {
  const [place, box] = [element.getBoundingClientRect(), page.getBoundingClientRect()];
  return page.matches('.columns')
    ? [box.right - place.right, box.right - place.left, box.width]
    : [place.top - box.top, place.bottom - box.top, box.height];
}

function reveal(page: HTMLElement): void {
  const { lit, selection } = useDesk.getState();
  const runs = [...page.querySelectorAll<HTMLElement>('[data-end]')];
  const [first, last] = (lit ? [lit.from + 1, lit.to] : [selection.head, selection.head]).map((end) =>
    runs.findLast(({ dataset }) => Number(dataset.offset) < end),
  );
  if (!first || !last) return;
  const [[near], [, far, depth]] = [depthsOf(page, first), depthsOf(page, last)];
  const margin = Math.min(60, depth / 5);
  if (near > margin && far < depth - margin) return;
  const distance = near - (lit ? margin + 1 : depth / 3);
  page.scrollBy(page.matches('.columns') ? { left: -distance } : { top: distance });
}

function visible(page: HTMLElement): Span | undefined {
  const isInSight = (element: Element): boolean => {
    const [near, far, depth] = depthsOf(page, element);
    return far > 0 && near < depth;
  };
  const runs = [...page.querySelectorAll('.block')]
    .filter(isInSight)
    .flatMap((block) => [...block.querySelectorAll<HTMLElement>('[data-end]')].filter(isInSight));
  const [first, last] = [runs.at(0), runs.at(-1)];
  return first && last && { from: Number(first.dataset.offset), to: Number(last.dataset.end) };
}

/** The edition, across or in columns. It cannot be typed in, but everything in it can be decided. */
export default function Reading({ inColumns }: { inColumns: boolean }): ReactNode {
  const t = useMessages();
  const blocks = useDesk((desk) => desk.blocks);
  const leaves = useMemo(() => leavesOf(blocks), [blocks]);
  const showsPages = usePreferences(({ typesetting }) => typesetting.pages);
  const element = useRef<HTMLDivElement>(null);
  const wasHandled = useRef(false);

  useEffect(() => {
    const page = element.current as HTMLElement;
    if (document.activeElement === document.body) page.focus({ preventScroll: true });
    // Lines are set afresh whenever their length changes, as columns are when the bar for Find opens or closes.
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
      className={classes('edition reading', inColumns && 'columns', showsPages && 'with-pages')}
      lang="lzh"
      dir="ltr"
      role="region"
      aria-label={t(inColumns ? 'views.columns' : 'views.reading')}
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
        inColumns && deltaX === 0 && !ctrlKey && currentTarget.scrollBy({ left: -deltaY })
      }
    >
      {leaves.map((leaf, index) => (
        <Leaf key={index} {...leaf} outline={blocks[index].outline} />
      ))}
    </div>
  );
}
