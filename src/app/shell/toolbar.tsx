import { lazy, type ReactNode, type SyntheticEvent, useRef } from 'react';
import { redo, undo } from '../desk/history.ts';
import { focusPage } from '../desk/page.ts';
import { languageOf, useDesk, type View } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { Action } from '../review/action.tsx';
import { MODIFIER } from '../review/key-map.ts';
import { setReviewing } from '../review/navigate.ts';
import { Button } from '../ui/button.tsx';
import { Segmented, Select } from '../ui/fields.tsx';
import { PopoverButton } from '../ui/popover.tsx';
import english from './messages/en.ts';
import { showPanel } from './panels.ts';

const DisplaySettings = lazy(() => import('./display-settings.tsx'));

function showView(view: View): void {
  useDesk.setState(({ reviewing }) => ({
    view,
    reviewing: view === 'text' ? reviewing : view === 'columns',
  }));
}

function Modes(): ReactNode {
  const t = useMessages(english);
  const reviewing = useDesk((desk) => desk.reviewing);
  const view = useDesk((desk) => desk.view);
  const views: View[] =
    useDesk(languageOf) === 'lzh' ? ['text', 'columns', 'sentences'] : ['text', 'sentences'];
  const byMouse = useRef(false);
  // A click here is a step on the way to the text. A view that has yet to load takes the focus if nothing has it.
  const returnToPage = ({ target }: SyntheticEvent): void => {
    if (!byMouse.current) return;
    (target as HTMLElement).blur();
    setTimeout(focusPage);
  };
  return (
    <div
      className="modes"
      onPointerDown={({ pointerType }) => (byMouse.current = pointerType === 'mouse')}
      onKeyDown={() => (byMouse.current = false)}
      onChange={returnToPage}
    >
      <Segmented
        label={t('shell.mode')}
        hideLabel
        value={view === 'sentences' ? 'neither' : reviewing ? 'review' : 'edit'}
        onChange={(mode) => setReviewing(mode === 'review')}
        options={(['edit', 'review'] as const).map((value) => ({ value, label: t(`shell.mode.${value}`) }))}
      />
      <Select
        label={t('shell.view')}
        hideLabel
        value={view}
        onChange={showView}
        options={views.map((value) => ({ value, label: t(`shell.view.${value}`) }))}
      />
    </div>
  );
}

export function Toolbar(): ReactNode {
  const t = useMessages(english);
  const isEmpty = useDesk((desk) => desk.status === 'empty');
  const canUndo = useDesk((desk) => desk.undoable.length > 0);
  const canRedo = useDesk((desk) => desk.redoable.length > 0);
  return (
    <div className="toolbar">
      {!isEmpty && <Modes />}
      <span className="spacer" />
      <Action variant="quiet" icon="undo" iconOnly shortcut={`${MODIFIER}Z`} isDisabled={!canUndo} run={undo}>
        {t('shell.undo')}
      </Action>
      <Action
        variant="quiet"
        icon="redo"
        iconOnly
        shortcut={`${MODIFIER}Shift+Z`}
        isDisabled={!canRedo}
        run={redo}
      >
        {t('shell.redo')}
      </Action>
      <Button
        variant="quiet"
        icon="find"
        iconOnly
        shortcut={`${MODIFIER}F`}
        isDisabled={isEmpty}
        onPress={() => showPanel('find')}
      >
        {t('shell.find')}
      </Button>
      <PopoverButton label={t('shell.display')} icon="settings" iconOnly="on-phone">
        {(close) => <DisplaySettings close={close} />}
      </PopoverButton>
    </div>
  );
}
