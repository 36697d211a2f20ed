import { type ReactNode, useEffect, useId, useMemo, useRef, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { AS_LIST } from '../../formats/index.ts';
import { joinHouseWords, parseHouseWords } from '../../urdu/findings/spelling-list.ts';
import { openInWorker, tryReading } from '../references/text-picker.tsx';
import { prefer, usePreferences } from '../session/preferences.ts';
import { Button } from '../ui/button.tsx';
import { notify } from '../ui/toasts.tsx';
import { useMessages } from '../ui/translate.ts';

/** Each change to the list checks the document again, so it waits for a pause in the typing. */
const PAUSE_MS = 600;
const FAULTS_SHOWN = 3;

function keep(words: string): void {
  const { houseStyle } = usePreferences.getState();
  prefer({ houseStyle: { ...houseStyle, words: words || undefined } });
}

/** The house's list of spellings, to type, paste or add from a file. */
export default function HouseWords(): ReactNode {
  const t = useMessages();
  const id = useId();
  const kept = usePreferences(({ houseStyle }) => houseStyle?.words ?? '');
  const [typed, setTyped] = useState<string>();
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const { faults } = useMemo(() => parseHouseWords(kept), [kept]);

  function finish(words = typed): void {
    clearTimeout(pause.current);
    if (words !== undefined) keep(words);
    setTyped(undefined);
  }
  useEffect(() => {
    const leave = (): void => finish();
    addEventListener('pagehide', leave);
    return () => removeEventListener('pagehide', leave);
  });

  async function add(file: File): Promise<void> {
    const opened = await tryReading(file.name, openInWorker(file, AS_LIST));
    if (!opened) return;
    const added = parseHouseWords(opened.source);
    if (added.byKey.size + added.faults.length === 0)
      return void notify({ tone: 'error', text: t('inspector.houseWords.none', { name: file.name }) });
    keep(joinHouseWords(usePreferences.getState().houseStyle?.words ?? '', opened.source));
  }

  return (
    <div className="stack house-words">
      <label htmlFor={id}>{t('inspector.houseWords')}</label>
      <textarea
        id={id}
        lang="ur"
        dir="rtl"
        rows={4}
        spellCheck={false}
        placeholder={'لیے\nتوتا > طوطا'}
        aria-describedby={`${id}-about`}
        value={typed ?? kept}
        onChange={({ target: { value } }) => {
          setTyped(value);
          clearTimeout(pause.current);
          pause.current = setTimeout(() => finish(value), PAUSE_MS);
        }}
        onBlur={() => finish()}
      />
      <div role="status">
        {faults.slice(0, FAULTS_SHOWN).map(({ line, fault }) => (
          <p key={line}>{t(`inspector.houseWords.${fault}`, { line })}</p>
        ))}
      </div>
      <p id={`${id}-about`} className="muted">
        {t('inspector.houseWords.explained')}
      </p>
      <FileTrigger onSelect={(files) => files?.[0] && void add(files[0])}>
        <Button icon="open">{t('references.open')}</Button>
      </FileTrigger>
    </div>
  );
}
