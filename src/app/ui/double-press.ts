// The second press of a double click never acts on something that came under the pointer after the first.

const CONTROL = 'button, a, summary, label, input, select, textarea, [data-page]';
/** The browser counts a mouse's clicks, as slowly as its owner likes. Not every browser counts taps. */
const SLOWEST_CLICK_MS = 900;
const DOUBLE_TAP = { ms: 450, pixels: 32 };

interface Press {
  readonly event: MouseEvent;
  readonly control: Element | null;
  /** A button that looks or reads otherwise is another button to the person. */
  readonly face?: string;
  isSpent?: boolean;
}

/** The last press that was let through. */
let last: Press | undefined;
let isSecond = false;

function pressOf(event: MouseEvent): Press {
  const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
  return { event, control, face: control?.matches('button') ? control.className + control.textContent : '' };
}

function follows(first: MouseEvent, next: MouseEvent, byMouse: boolean): boolean {
  const ms = next.timeStamp - first.timeStamp;
  if (byMouse) return next.detail > 1 && ms < SLOWEST_CLICK_MS;
  const pixels = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
  return ms < DOUBLE_TAP.ms && pixels < DOUBLE_TAP.pixels;
}

/** Whether the press under way is the second of a double click or a double tap. */
export const isSecondPress = (): boolean => isSecond;

/** Says that the button just pressed now stands for something else, although it looks the same. */
export function spendPress(): void {
  if (last) last.isSpent = true;
}

export function guardDoublePresses(): void {
  let [byMouse, isIgnored] = [true, false];
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });
  function ignore(event: MouseEvent): void {
    // A click that counts no presses comes from a key or a screen reader.
    if (!isIgnored || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  listen('pointerdown', ({ pointerType }) => ([byMouse, isIgnored] = [pointerType === 'mouse', false]));
  // A tap sends this too, and it is the first event that has the count of clicks.
  listen('mousedown', (event) => {
    const press = pressOf(event);
    isSecond = last !== undefined && follows(last.event, event, byMouse);
    isIgnored = isSecond && (last?.isSpent || last?.control !== press.control || last.face !== press.face);
    if (!isIgnored) return void (last = press);
    // A button has already seen the pointer go down, and would act even with no click.
    event.target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true }));
    ignore(event);
  });
  for (const type of ['mouseup', 'click', 'dblclick'] as const) listen(type, ignore);
}
