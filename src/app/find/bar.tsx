import './find.css';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { focusPage } from '../session/page.ts';
import { useMessages } from '../ui/translate.ts';
import { showPanel, usePanel } from '../session/panels.ts';
import { Button } from '../ui/button.tsx';
import { Segmented } from '../ui/fields.tsx';

export function closeBar(): void {
  showPanel(undefined);
  focusPage();
}

interface BarProps {
  panel: 'find' | 'replace' | 'go-to';
  placeholder: string;
  /** Called with what is typed, but not while an input method is still composing it. */
  onQuery: (query: string) => void;
  onEnter: (direction: 1 | -1) => void;
  children: ReactNode;
}

/** The frame that Find, Replace and Go to share. */
export function Bar({ panel, placeholder, onQuery, onEnter, children }: BarProps): ReactNode {
  const t = useMessages();
  const input = useRef<HTMLInputElement>(null);
  const asked = usePanel((state) => state.asked);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [asked]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    if (event.key === 'Escape') closeBar();
    else if (event.key === 'Enter' && event.target === input.current) onEnter(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  };

  return (
    <div className="find-bar row" role="search" onKeyDown={onKeyDown}>
      <Segmented
        label={t('find.lookFor')}
        hideLabel
        value={panel}
        onChange={showPanel}
        options={(['find', 'replace', 'go-to'] as const).map((value) => ({
          value,
          label: t(`find.${value}`),
        }))}
      />
      <input
        ref={input}
        type="text"
        dir="auto"
        enterKeyHint="search"
        aria-label={t(panel === 'go-to' ? 'find.go-to' : 'find.find')}
        placeholder={placeholder}
        onInput={({ nativeEvent, currentTarget }) => nativeEvent.isComposing || onQuery(currentTarget.value)}
        onCompositionEnd={({ currentTarget }) => onQuery(currentTarget.value)}
      />
      <Button variant="quiet" icon="close" iconOnly shortcut="Esc" className="find-close" onPress={closeBar}>
        {t('find.close')}
      </Button>
      {children}
    </div>
  );
}
