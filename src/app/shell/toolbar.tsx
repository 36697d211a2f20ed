import { type ReactNode, type SyntheticEvent, useRef } from 'react';
import { COMMANDS } from '../../desk/commands/index.ts';
import { setMode, showView } from '../../desk/commands/navigation.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { showsEdition, type View } from '../../desk/state.ts';
import { preferTypesetting } from '../session/preferences.ts';
import { ReferencesButton } from '../references/index.ts';
import { focusPage, visibleSpan } from '../session/page.ts';
import { dispatch, perform, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { CommandButton } from '../review/action.tsx';
import { keyLabel } from '../review/key-label.ts';
import { Button } from '../ui/button.tsx';
import { Segmented, Select } from '../ui/fields.tsx';
import { useIsNarrow } from '../ui/use-narrow.ts';
import { DisplayButton } from './display-button.tsx';

/** The edition is printed and exported in the direction in which it was last read. */
function chooseView(view: View): void {
  if (showsEdition(view)) preferTypesetting({ direction: view === 'columns' ? 'columns' : 'across' });
  dispatch(showView(useDesk.getState(), view, visibleSpan()));
}

function Modes(): ReactNode {
  const t = useMessages();
  const reviewing = useDesk((desk) => desk.reviewing);
  const view = useDesk((desk) => desk.view);
  const { views } = useDesk(rulesOf);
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
        onChange={(mode) => dispatch(setMode(useDesk.getState(), mode === 'review'))}
        options={(['edit', 'review'] as const).map((value) => ({ value, label: t(`shell.mode.${value}`) }))}
      />
      <Select
        label={t('shell.view')}
        hideLabel
        value={view}
        onChange={chooseView}
        options={views.map((value) => ({ value, label: t(`shell.view.${value}`) }))}
      />
    </div>
  );
}

export function Toolbar(): ReactNode {
  const t = useMessages();
  const isNarrow = useIsNarrow();
  const isEmpty = useDesk((desk) => desk.status === 'empty');
  return (
    <div className="toolbar">
      {!isEmpty && <Modes />}
      <span className="spacer" />
      {(['undo', 'redo'] as const).map((command) => (
        <CommandButton key={command} command={command} variant="quiet" icon={command} iconOnly>
          {t(`shell.${command}`)}
        </CommandButton>
      ))}
      <Button
        variant="quiet"
        icon="find"
        iconOnly
        shortcut={keyLabel(COMMANDS.find.anywhere?.[0] ?? '')}
        isDisabled={isEmpty}
        onPress={() => perform('find')}
      >
        {t('shell.find')}
      </Button>
      <ReferencesButton />
      {!isNarrow && <DisplayButton />}
    </div>
  );
}
