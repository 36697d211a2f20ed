import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

export interface Toast {
  /** Already translated. */
  readonly text: string;
  readonly tone?: 'info' | 'error';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const BRIEF_MS = 4000;
const WITH_ACTION_MS = 15_000;

const useToasts = create<readonly Toast[]>(() => []);

function dismiss(toast: Toast): void {
  useToasts.setState((toasts) => toasts.filter((other) => other !== toast), true);
}

/** Shows a passing message. An error stays until it is closed. */
export function notify(toast: Toast): void {
  useToasts.setState((toasts) => [...toasts.filter(({ text }) => text !== toast.text), toast], true);
  if (toast.tone !== 'error') setTimeout(() => dismiss(toast), toast.action ? WITH_ACTION_MS : BRIEF_MS);
}

export function Toasts(): ReactNode {
  return (
    <div className="toasts" aria-live="polite" data-react-aria-top-layer>
      {useToasts().map((toast) => (
        <Notice
          key={toast.text}
          tone={toast.tone}
          onDismiss={() => dismiss(toast)}
          actions={
            toast.action && (
              <Button
                onPress={() => {
                  dismiss(toast);
                  toast.action?.run();
                }}
              >
                {toast.action.label}
              </Button>
            )
          }
        >
          {toast.text}
        </Notice>
      ))}
    </div>
  );
}
