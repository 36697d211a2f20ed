import { type FormEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { rewordsEmendation } from '../../desk/places/emended.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { isCollating } from '../../desk/state.ts';
import { newNoteId } from '../../documents/document.ts';
import { usePanel } from '../session/panels.ts';
import { act, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { correct, wordsToCorrect } from '../../desk/commands/respell.ts';
import { Notice } from '../ui/notice.tsx';
import { useMessages } from '../ui/translate.ts';
import { closeBar } from './bar.tsx';

const LONGEST = 200;

function Field({ words }: { words: NonNullable<ReturnType<typeof wordsToCorrect>> }): ReactNode {
  const t = useMessages();
  const input = useRef<HTMLInputElement>(null);
  const asked = usePanel((state) => state.asked);
  const { language } = useDesk(rulesOf);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [asked]);
  const hasChoice = useDesk((desk) => rulesOf(desk).addsMarks && !rewordsEmendation(desk, words));
  // Whoever collates must not lose the base text's reading by pressing Enter.
  const emendsFirst = useDesk(isCollating);
  async function change(isEmendation: boolean): Promise<void> {
    const text = input.current?.value ?? words.text;
    const verdicts = isEmendation && (await import('../../desk/collation/verdicts.ts'));
    if (
      act((desk) =>
        verdicts ? verdicts.conjecture(desk, words, text, newNoteId()) : correct(desk, words, text),
      )
    )
      closeBar();
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    void change(emendsFirst);
  }
  return (
    <form
      className="find-bar row"
      onSubmit={submit}
      onKeyDown={({ key, nativeEvent }) => key === 'Escape' && !nativeEvent.isComposing && closeBar()}
    >
      <span>
        {t('correct.label')} <bdi lang={language}>{words.text}</bdi>
      </span>
      <input
        ref={input}
        type="text"
        dir="auto"
        lang={language}
        enterKeyHint="done"
        aria-label={t('correct.field')}
        defaultValue={words.text}
      />
      <Button type="submit" variant="primary">
        {t(emendsFirst ? 'variants.emend' : 'correct.do')}
      </Button>
      {hasChoice && (
        <Button onPress={() => void change(!emendsFirst)}>
          {t(emendsFirst ? 'variants.correctOnly' : 'variants.emend')}
        </Button>
      )}
      <Button variant="quiet" icon="close" iconOnly shortcut="Esc" onPress={closeBar}>
        {t('shell.cancel')}
      </Button>
    </form>
  );
}

/** Corrects the words at the cursor without leaving the page on which they are read. */
export function CorrectBar(): ReactNode {
  const t = useMessages();
  const words = useDesk(useShallow(wordsToCorrect));
  if (words && words.text.length <= LONGEST)
    return <Field key={`${words.from} ${words.text}`} words={words} />;
  return <Notice onDismiss={closeBar}>{t('correct.select', { most: LONGEST })}</Notice>;
}
