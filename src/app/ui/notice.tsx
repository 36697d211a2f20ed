import type { ReactNode } from 'react';
import { useMessages } from './translate.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

interface NoticeProps {
  tone?: 'info' | 'error';
  actions?: ReactNode;
  onDismiss?: () => void;
  children: ReactNode;
}

/** A line of news that stays for as long as it is rendered. */
export function Notice({ tone = 'info', actions, onDismiss, children }: NoticeProps): ReactNode {
  const t = useMessages();
  return (
    <div className={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {tone === 'error' && <Icon name="warning" />}
      <div className="notice-text">{children}</div>
      {actions}
      {onDismiss && (
        <Button variant="quiet" icon="close" iconOnly onPress={onDismiss}>
          {t('ui.close')}
        </Button>
      )}
    </div>
  );
}
