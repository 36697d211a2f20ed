import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useMessages } from './translate.ts';
import { Button } from './button.tsx';
import { Toasts } from './toasts.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons for the foot of the dialog. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. Import it from lazily loaded code only. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): ReactNode {
  const t = useMessages();
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={wide ? 'modal modal-wide' : 'modal'}>
        <AriaDialog className="dialog">
          <div className="dialog-head">
            <Heading slot="title">{title}</Heading>
            <Button variant="quiet" icon="close" iconOnly onPress={onClose}>
              {t('ui.close')}
            </Button>
          </div>
          <div className="dialog-body">{children}</div>
          <Toasts />
          {actions && <div className="dialog-actions">{actions}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
