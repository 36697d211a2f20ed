import { useEffect, useId, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

export interface Toast {
  /** Already translated. */
  readonly text: string;
  readonly tone?: 'info' | 'error';
  /** Whether it stays until it is closed, as an error does. */
  readonly lasting?: boolean;
  /** Whether it tells of work that is still going on. */
  readonly isBusy?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const BRIEF_MS = 4000;
const WITH_ACTION_MS = 15_000;
const NOTICEABLE_MS = 400;

const useToasts = create<readonly Toast[]>(() => []);

function dismiss(toast: Toast): void {
  useToasts.setState((toasts) => toasts.filter((other) => other !== toast), true);
}

/** For when another document is opened. Work under way and offers to undo concern no one document, so they stay. */
export function dismissNews(): void {
  useToasts.setState((toasts) => toasts.filter(({ isBusy, action }) => isBusy || action), true);
}

/** Shows a passing message. */
export function notify(toast: Toast): void {
  useToasts.setState((toasts) => [...toasts.filter(({ text }) => text !== toast.text), toast], true);
  if (toast.tone !== 'error' && !toast.lasting)
    setTimeout(() => dismiss(toast), toast.action ? WITH_ACTION_MS : BRIEF_MS);
}

/** Shows `text` for as long as `work` takes, if that is long enough to notice. */
export function notifyWhile<Value>(
  work: Promise<Value>,
  text: string,
  afterMs = NOTICEABLE_MS,
): Promise<Value> {
  const toast = { text, lasting: true, isBusy: true };
  const timer = setTimeout(() => notify(toast), afterMs);
  return work.finally(() => {
    clearTimeout(timer);
    dismiss(toast);
  });
}

/** The page and each open dialog have a place for toasts, where they cover no button. The latest shows them. */
const usePlaces = create<readonly string[]>(() => []);

export function Toasts(): ReactNode {
  const place = useId();
  useEffect(() => {
    usePlaces.setState((places) => [...places, place], true);
    return () => usePlaces.setState((places) => places.filter((other) => other !== place), true);
  }, [place]);
  const isLatest = usePlaces((places) => places.at(-1) === place);
  const toasts = useToasts();
  if (!isLatest) return null;
  return (
    <div className="toasts" aria-live="polite">
      {toasts.map((toast) => (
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
          {toast.text} {toast.isBusy && <progress aria-label={toast.text} />}
        </Notice>
      ))}
    </div>
  );
}
