// Review keys act only while the text is closed to typing. No input method is engaged then, so they work
// whichever is on; and while the text is open, no key that types is ever taken.
import { useLayoutEffect } from 'react';
import { commandFor, type CommandName, COMMANDS } from '../../desk/commands/index.ts';
import { chordOf } from '../../desk/commands/key-map.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { focusPage } from '../session/page.ts';
import { dispatch, perform, useDesk } from '../session/store.ts';

/** After a stray letter, the spaces, digits and marks that follow are taken for typing too, and do nothing. */
const STRAY_TYPING_MS = 1200;
let strayAt = -Infinity;

const FIELD = 'input:not([type=range], [type=checkbox], [type=radio]), textarea';
const HISTORY: readonly (CommandName | undefined)[] = ['undo', 'redo'];

/** Whether the focused control has its own use for a key. */
function isControls(focused: Element, key: string, name: CommandName | undefined): boolean {
  if (focused === document.body || focused.closest('[data-page]')) return false;
  // Tab moves within a sentence only from the text, so that the rest of the page can still be reached.
  if (key.endsWith('Tab')) return true;
  const isAnywhere = name !== undefined && name !== 'mode' && COMMANDS[name].anywhere?.includes(key);
  if (focused.matches(FIELD)) return !isAnywhere || HISTORY.includes(name);
  if (focused.matches('select')) return !isAnywhere || key.startsWith('Alt+');
  if (name === 'mode') return !useDesk.getState().reviewing;
  return (
    focused.matches('input') ? /^(Shift\+)?(Onward|Back|Below|Above|Space)$/ : /^(Shift\+)?(Enter|Space)$/
  ).test(key);
}

/** The keys of the bar that is open. In review they come before the commands. */
let barKeys: Readonly<Record<string, (() => void) | undefined>> = {};

export function useBarKeys(keys: typeof barKeys): void {
  useLayoutEffect(() => {
    barKeys = keys;
    return () => void (barKeys = {});
  });
}

function onKeyDown(event: KeyboardEvent): void {
  const focused = event.target instanceof HTMLElement ? event.target : document.body;
  // Safari ends a composition before it reports the key that ended it, so only the key code tells.
  const forInputMethod = event.isComposing || (event.keyCode === 229 && focused.isContentEditable);
  if (forInputMethod || focused.closest('[role=dialog], [role=alertdialog]')) return;

  const desk = useDesk.getState();
  const key = chordOf(event, desk.view === 'columns' ? 'columns' : rulesOf(desk).direction);
  const own = desk.reviewing && event.timeStamp - strayAt >= STRAY_TYPING_MS && barKeys[key];
  if (own && !isControls(focused, key, undefined)) {
    event.preventDefault();
    event.stopPropagation();
    return own();
  }
  const name = commandFor(desk, key);
  const types = key.length === 1 || key === 'Space';
  const isStray =
    desk.reviewing && types && (/^[a-z]$/i.test(key) || event.timeStamp - strayAt < STRAY_TYPING_MS);
  if (!(name || isStray) || isControls(focused, key, name)) return;
  event.preventDefault();
  event.stopPropagation();
  if (isStray) {
    strayAt = event.timeStamp;
    dispatch({ objection: 'reviewing' });
  } else if (name && perform(name, key) && !HISTORY.includes(name)) {
    // A button that was reached by Tab keeps the focus, unless the key is one that leads to the text.
    if (!focused.matches('button, summary') || COMMANDS[name].anywhere?.includes(key)) focusPage();
  }
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onKeyDown, { capture: true });
}
