import type { ReactNode } from 'react';
import { focusPage } from '../desk/page.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';

/** A review button. After a click it hands the focus to the text, so that the keys carry on from there. */
export function Action({ run, ...button }: ButtonProps & { run: () => void }): ReactNode {
  return (
    <Button
      {...button}
      onPress={({ pointerType }) => {
        run();
        if (pointerType === 'mouse') focusPage();
      }}
    />
  );
}
