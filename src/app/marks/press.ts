import { blocksAt, segmentationOf } from '../../engine/analysis.ts';
import { focusPage } from '../desk/page.ts';
import { OVERHANG } from '../desk/shown-blocks.ts';
import { useDesk } from '../desk/store.ts';
import { toggleBreak } from '../review/decide.ts';
import { targetOf } from '../review/target.ts';
import { isOpening, isPaired } from './placement.ts';

function selectMark(offset: number, text: string): void {
  const { pairs } = segmentationOf(
    blocksAt(useDesk.getState().blocks, { from: offset - 10 * OVERHANG, to: offset }),
  );
  const kind = /[《》]/.test(text) ? 'title' : 'quote';
  const pair = isPaired(text)
    ? pairs.find((each) => each.kind === kind && offset === (isOpening(text) ? each.from : each.to))
    : undefined;
  useDesk.setState({
    reviewing: true,
    selection: { anchor: pair?.from ?? offset, head: pair?.to ?? offset },
  });
}

/** The ＋ above the cursor is a pseudo-element, so it is told from its character by where the press fell. */
function isOnHandle(element: Element, { clientX, clientY }: MouseEvent): boolean {
  const box = element.closest('.cursor.vacant')?.getBoundingClientRect();
  return (
    box !== undefined &&
    (clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom)
  );
}

/**
 * Acts on a mouse press or a tap on the text: the first on a mark selects it, and the second adds or removes
 * the break. Returns false if the press only places the caret.
 */
export function pressText(event: MouseEvent, offsetOf: (mark: Element) => number): boolean {
  if (event.button !== 0 || event.shiftKey || !(event.target instanceof Element)) return false;
  const desk = useDesk.getState();
  const element = event.target;
  const mark = element.closest('.mark');
  const isSecond =
    desk.reviewing && targetOf(desk)?.type === 'gap' && (event.detail === 2 || element.closest('.current'));
  if (isSecond || isOnHandle(element, event)) toggleBreak();
  else if (mark) selectMark(offsetOf(mark), mark.textContent);
  else return false;
  focusPage();
  return true;
}
