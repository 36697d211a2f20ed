// Review keys act only while the text is closed to typing. No input method is engaged then, so they work
// whichever is on; and while the text is open, no key that types is ever taken.
import { redo, undo } from '../desk/history.ts';
import { focusPage } from '../desk/page.ts';
import { type Desk, languageOf, useDesk } from '../desk/store.ts';
import { translator } from '../i18n/messages.ts';
import { adoptReadingAt } from '../inspector/inspection.ts';
import { showPanel } from '../shell/panels.ts';
import { notify } from '../ui/toasts.tsx';
import { nudgeBreaks } from './break-rate.ts';
import { accept, move, release, remove, setMark, setPair, startParagraph } from './decide.ts';
import { settleKind } from './findings.ts';
import { keyName, MARKS_BY_KEY } from './key-map.ts';
import english from './messages/en.ts';
import { goToDoubt, stepCursor, toggleReviewing } from './navigate.ts';
import { takeOffer } from './offer.ts';
import { targetOf } from './target.ts';

type Command = () => void;

/** After a stray letter, the spaces, digits and marks that follow are taken for typing too, and do nothing. */
const STRAY_TYPING_MS = 1200;
let strayAt = -Infinity;

function settleAll(action: 'accept' | 'dismiss'): void {
  const target = targetOf(useDesk.getState());
  if (target?.type === 'finding') {
    settleKind(target.finding.kind, action);
    goToDoubt(1);
  } else if (action === 'accept') takeOffer();
}

function anywhereCommand(
  name: string,
  { shiftKey, altKey }: KeyboardEvent,
  held: boolean,
): Command | undefined {
  const review = (direction: 1 | -1) => (): void => {
    goToDoubt(direction);
    focusPage();
  };
  if (name === 'F1' || (held && name === '/')) return () => showPanel('shortcuts');
  if (useDesk.getState().status === 'empty') return undefined;
  if (name === 'F8') return review(shiftKey ? -1 : 1);
  if (altKey && !shiftKey && (name === 'ArrowDown' || name === 'ArrowUp'))
    return review(name === 'ArrowUp' ? -1 : 1);
  if (held && name === 'f') return () => showPanel('find');
  return held && name === 'g' ? () => showPanel('go-to') : undefined;
}

function reviewCommand(desk: Desk, name: string, shiftKey: boolean): Command | undefined {
  const language = languageOf(desk) ?? 'lzh';
  const mark = (MARKS_BY_KEY[language] as Record<string, string | undefined>)[name];
  if (mark) return () => setMark(mark);
  if (/^[1-4]$/.test(name)) return () => adoptReadingAt(Number(name) - 1);
  // The arrows along the line step through it, and those across it go from doubt to doubt.
  const [onward, back, next, previous] =
    desk.view === 'columns'
      ? ['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight']
      : [
          ...(language === 'ur' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft']),
          'ArrowDown',
          'ArrowUp',
        ];
  const commands: Record<string, Command | undefined> = {
    [onward]: () => stepCursor(1, shiftKey),
    [back]: () => stepCursor(-1, shiftKey),
    [next]: () => goToDoubt(1),
    [previous]: () => goToDoubt(-1),
    ' ': () => goToDoubt(shiftKey ? -1 : 1),
    Enter: shiftKey ? startParagraph : accept,
    Backspace: remove,
    Delete: remove,
    '[': () => move(-1),
    ']': () => move(1),
    "'": () => setPair('quote'),
    '"': () => setPair('quote'),
    '<': () => setPair('title'),
    '0': release,
    '-': () => nudgeBreaks(-1),
    '=': () => nudgeBreaks(1),
    '+': () => nudgeBreaks(1),
  };
  return commands[name];
}

function commandFor(event: KeyboardEvent, focused: Element): Command | undefined {
  const desk = useDesk.getState();
  // AltGr, which some layouts need for [ ] and \, is reported as Ctrl and Alt together.
  const held = (event.ctrlKey || event.metaKey) && !event.altKey;
  const name = held ? keyName(event).replace(/^[A-Z]$/, (letter) => letter.toLowerCase()) : keyName(event);
  const onPage = focused === document.body || focused.closest('[data-page]') !== null;
  if (focused.matches('select') && event.altKey) return undefined;
  const anywhere = anywhereCommand(name, event, held);
  if (anywhere || focused.matches('input:not([type=range], [type=checkbox], [type=radio]), textarea'))
    return anywhere;

  if (held && (name === 'z' || name === 'y')) return name === 'y' || event.shiftKey ? redo : undo;
  if (focused.matches('select')) return undefined;
  if (name === 'Escape' && (onPage || desk.reviewing) && desk.status !== 'empty') return toggleReviewing;
  // A focused control keeps the keys that work it.
  const isControls = !onPage && !held && (focused.matches('input') ? /^(Arrow| )/ : /^(Enter| )/).test(name);
  if (!desk.reviewing || isControls) return undefined;
  if (held)
    return {
      Enter: () => settleAll('accept'),
      Backspace: () => settleAll('dismiss'),
      Delete: () => settleAll('dismiss'),
    }[name];

  if (name.length === 1 && (/[a-z]/i.test(name) || event.timeStamp - strayAt < STRAY_TYPING_MS)) {
    return () => {
      strayAt = event.timeStamp;
      notify({ text: translator(english)('review.notTyping') });
    };
  }
  return event.altKey && name.length > 1 ? undefined : reviewCommand(desk, name, event.shiftKey);
}

function onKeyDown(event: KeyboardEvent): void {
  const focused = event.target instanceof HTMLElement ? event.target : document.body;
  // Safari ends a composition before it reports the key that ended it, so only the key code tells.
  const forInputMethod = event.isComposing || (event.keyCode === 229 && focused.isContentEditable);
  if (forInputMethod || focused.closest('[role=dialog], [role=alertdialog]')) return;
  const command = commandFor(event, focused);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command();
  if (focused.matches('[type=range], [type=checkbox], [type=radio]')) focusPage();
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onKeyDown, { capture: true });
}
