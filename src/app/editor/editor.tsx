import './editor.css';
import { EditorView } from '@codemirror/view';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { RULES } from '../../desk/rules/index.ts';
import { registerPage } from '../session/page.ts';
import { languageOf, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { DeskEditor } from './desk-editor.ts';

export function Editor(): ReactNode {
  const label = useMessages()('editor.label');
  const language = useDesk(languageOf);
  const reviewing = useDesk((desk) => desk.reviewing);
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<DeskEditor>(null);

  useLayoutEffect(() => {
    const created = (editor.current = new DeskEditor(parent.current as HTMLElement));
    const unregister = registerPage(created);
    const frame = requestAnimationFrame(() => created.reveal());
    return () => {
      cancelAnimationFrame(frame);
      unregister();
      created.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    editor.current?.configure([
      EditorView.editable.of(!reviewing),
      EditorView.editorAttributes.of({ dir: language ? RULES[language].direction : 'auto' }),
      EditorView.contentAttributes.of({
        class: 'reading',
        lang: language ?? '',
        tabindex: '0',
        'aria-label': label,
        'aria-readonly': String(reviewing),
        'data-page': '',
      }),
    ]);
  }, [label, language, reviewing]);

  // It comes after the text has been made editable or not, which would lose the focus.
  useLayoutEffect(() => {
    // On a touch screen, text that can be typed in would raise the keyboard unasked.
    const isWelcome = useDesk.getState().reviewing || matchMedia('(pointer: fine)').matches;
    if (isWelcome && document.activeElement === document.body) editor.current?.focus();
  }, []);

  return <div className="editor" ref={parent} />;
}
