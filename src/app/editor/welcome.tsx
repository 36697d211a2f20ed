import './welcome.css';
import type { ReactNode } from 'react';
import { LANGUAGES } from '../../text/language.ts';
import { focusPage } from '../session/page.ts';
import { dispatch } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { EXAMPLES } from './examples.ts';

/** The page's Urdu font has yet to be fetched, and a device may lack letters such as ہ and ے. */
const PREVIEWS = { lzh: EXAMPLES.lzh.slice(0, 60), ur: 'اردو' };

/** What an empty page offers. It lies over the text box, which takes a click anywhere else. */
export function Welcome({ onOpen, onOpenFolder }: Record<'onOpen' | 'onOpenFolder', () => void>): ReactNode {
  const t = useMessages();
  return (
    <div className="welcome">
      <h2>{t('editor.welcome')}</h2>
      <p className="muted">{t('editor.promise')}</p>
      <div className="examples">
        {LANGUAGES.map((language) => (
          <Button
            key={language}
            className="example"
            onPress={({ pointerType }) => {
              dispatch({ edits: [{ from: 0, to: 0, replacement: EXAMPLES[language] }] });
              if (pointerType !== 'touch') focusPage();
            }}
          >
            <span className="example-text" lang={language} dir="auto" aria-hidden="true">
              {PREVIEWS[language]}
            </span>
            {t(`editor.example.${language}`)}
          </Button>
        ))}
      </div>
      <p className="muted">{t('editor.files')}</p>
      <div className="row welcome-files">
        <Button icon="open" onPress={onOpen}>
          {t('editor.open')}
        </Button>
        <Button icon="book" onPress={onOpenFolder}>
          {t('book.openFolder')}
        </Button>
      </div>
    </div>
  );
}
