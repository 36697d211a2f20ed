import { review, selectMark } from '../../desk/commands/navigation.ts';
import { targetOf } from '../../desk/places/target.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { pointAt } from '../../text/span.ts';
import { isSecondPress } from '../ui/double-press.ts';
import { focusPage } from '../session/page.ts';
import { dispatch, perform, useDesk } from '../session/store.ts';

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
  const added = element.closest('.mark');
  const written = element.closest('.candidate, .finding, .dismissed');
  const isSecond =
    desk.reviewing && targetOf(desk)?.type === 'gap' && (event.detail === 2 || element.closest('.current'));
  // Where the marks are the writer's own, a double click is how a date or a word is selected.
  const mayToggle = rulesOf(desk).addsMarks || !isSecondPress();
  if (mayToggle && (isSecond || isOnHandle(element, event))) perform('toggle');
  else if (added)
    dispatch(selectMark(desk, offsetOf(added), added.getAttribute('data-proposal') ?? added.textContent));
  // A word with a finding on it can still be clicked into and typed in.
  else if (written && !/\p{L}/u.test(written.textContent))
    dispatch(review(pointAt(offsetOf(written) + written.textContent.length)));
  else return false;
  focusPage();
  return true;
}
