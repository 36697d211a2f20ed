import { type ReactNode, Suspense } from 'react';
import { Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { Button, type ButtonProps } from './button.tsx';

interface PopoverButtonProps extends Omit<ButtonProps, 'children'> {
  label: string;
  /** Rendered only while the panel is open, so it may be a `lazy` component. */
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** A button that opens a small panel of controls beside itself. */
export function PopoverButton({ label, children, ...button }: PopoverButtonProps): ReactNode {
  return (
    <DialogTrigger>
      <Button variant="quiet" {...button}>
        {label}
      </Button>
      <Popover className="popover" placement="bottom end">
        <Dialog aria-label={label} className="stack">
          {({ close }) => <Suspense>{typeof children === 'function' ? children(close) : children}</Suspense>}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
