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
    // On a touch screen the focus would raise the keyboard unasked.
    if (document.activeElement === document.body && matchMedia('(pointer: fine)').matches) created.focus();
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

  return <div className="editor" ref={parent} />;
}
