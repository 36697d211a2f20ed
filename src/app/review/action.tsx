import type { ReactNode } from 'react';
import type { PressEvent } from 'react-aria-components';
import { commandFor, type CommandName, COMMANDS } from '../../desk/commands/index.ts';
import type { Desk } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import { focusPage } from '../session/page.ts';
import { act, useDesk } from '../session/store.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';
import { spendPress } from '../ui/double-press.ts';
import { shortKeyLabel } from './key-label.ts';

function press(event: PressEvent, run: (desk: Desk) => Transaction | undefined): void {
  act((desk) => {
    const transaction = run(desk);
    if (transaction?.goesOn) spendPress();
    return transaction;
  });
  if (event.pointerType === 'mouse') focusPage();
}

/** A review button. After a click it hands the focus to the text, so that the keys carry on from there. */
export function Action({
  run,
  ...button
}: ButtonProps & { run: (desk: Desk) => Transaction | undefined }): ReactNode {
  return <Button {...button} onPress={(event) => press(event, run)} />;
}

interface CommandProps extends ButtonProps {
  command: CommandName;
  /** Which of the command's keys it stands for, if not the first. */
  keyName?: string;
}

/** A command of the table as a button: off while it does not apply, and showing its key while that works. */
export function CommandButton({ command, keyName, ...button }: CommandProps): ReactNode {
  const { anywhere, reviewing, readingThrough, run } = COMMANDS[command];
  const meant = keyName ?? (reviewing ?? readingThrough)?.[0] ?? '';
  const key = useDesk((desk) => (commandFor(desk, meant) === command ? meant : anywhere?.[0]));
  const isDisabled = useDesk((desk) => button.isDisabled ?? run(desk, meant) === undefined);
  return (
    <Action
      shortcut={key && shortKeyLabel(key)}
      {...button}
      isDisabled={isDisabled}
      run={(desk) => run(desk, meant)}
    />
  );
}
