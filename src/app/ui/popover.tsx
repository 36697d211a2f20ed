import { type ReactNode, Suspense, useState } from 'react';
import { DialogTrigger, Popover } from 'react-aria-components';
import { Button, type ButtonProps } from './button.tsx';

interface PopoverButtonProps extends Omit<ButtonProps, 'children'> {
  label: string;
  /** Rendered only while the panel is open, so it may be a `lazy` component. */
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** A button that opens a small panel of controls beside itself. */
export function PopoverButton({ label, children, ...button }: PopoverButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button variant="quiet" {...button}>
        {label}
      </Button>
      <Popover className="popover stack" placement="bottom end" aria-label={label}>
        <Suspense>{typeof children === 'function' ? children(() => setOpen(false)) : children}</Suspense>
      </Popover>
    </DialogTrigger>
  );
}
