import { useEffect, useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { Summary } from '../../documents/document.ts';
import { checkSource, Refusal, type Format, type OpenedFile } from '../../formats/index.ts';
import type { SuppliedText } from '../../text/knowledge.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { engine } from '../session/engine.ts';
import { library } from '../session/library.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { translate, useMessages } from '../ui/translate.ts';

export const openInWorker = async (file: File, format?: Format): Promise<OpenedFile> =>
  (await inFileWorker((files) => files.open(file, { format }))).opened;

/** Gives what `reading` does, or else tells the person why there is nothing. */
export async function tryReading<Value>(name: string, reading: Promise<Value>): Promise<Value | undefined> {
  try {
    return await notifyWhile(reading, translate('knowledge.reading', { name }));
  } catch (error) {
    const reason = translate(error instanceof Refusal ? `files.refusal.${error.code}` : 'files.unreadable');
    notify({ tone: 'error', text: translate('knowledge.unread', { name, reason }) });
    return undefined;
  }
}

async function ofFiles(files: readonly File[]): Promise<string> {
  const texts: string[] = [];
  for (const file of files) texts.push(await engine.punctuatedText(await openInWorker(file)));
  return texts.join('');
}

const ofPaste = async (source: string): Promise<string> =>
  engine.punctuatedText({ source, reading: { format: await checkSource(source) } });

async function ofDocument(id: string): Promise<string> {
  const { content } = await library.read(id);
  return engine.punctuatedText(content, content.style.marks === 'judou');
}

/** The three ways to supply a punctuated text: files, the clipboard, and the library. */
export function TextPicker({ onPick }: { onPick: (text: SuppliedText) => void }): ReactNode {
  const t = useMessages();
  const [others, setOthers] = useState<Summary[]>([]);
  useEffect(() => {
    void library
      .list()
      .then((all) => setOthers(all.filter(({ id, deleted }) => !deleted && id !== library.opened.id)));
  }, []);

  async function take(name: string, reading: Promise<string>): Promise<void> {
    const { opened } = useDesk.getState();
    const text = await tryReading(name, reading);
    if (text === '') notify({ tone: 'error', text: t('knowledge.unpunctuated', { name }) });
    else if (text && useDesk.getState().opened === opened) onPick({ name, text });
  }
  const takeFiles = (files: readonly File[]): void => {
    if (files.length > 0) void take(files.map(({ name }) => name).join(', '), ofFiles(files));
  };
  const options = others.map(({ id, title, opening }) => ({ value: id, label: title || opening }));

  return (
    <div className="picker">
      <FileTrigger allowsMultiple onSelect={(files) => takeFiles([...(files ?? [])])}>
        <Button icon="open">{t('knowledge.open')}</Button>
      </FileTrigger>
      <textarea
        rows={1}
        value=""
        aria-label={t('knowledge.paste')}
        placeholder={t('knowledge.paste')}
        // A phone's keyboard may put in the clipboard's text as if it were typed.
        onChange={({ target: { value } }) =>
          value.length > 3 && void take(t('knowledge.pasted'), ofPaste(value))
        }
        onPaste={(event) => {
          event.preventDefault();
          void take(t('knowledge.pasted'), ofPaste(event.clipboardData.getData('text/plain')));
        }}
      />
      {options.length > 0 && (
        <Select
          label={t('knowledge.fromLibrary')}
          hideLabel
          value=""
          options={[{ value: '', label: t('knowledge.fromLibrary'), disabled: true }, ...options]}
          onChange={(id) => void take(options.find(({ value }) => value === id)?.label ?? '', ofDocument(id))}
        />
      )}
    </div>
  );
}

export function Supplied({ text, onRemove }: { text: SuppliedText; onRemove: () => void }): ReactNode {
  const t = useMessages();
  return (
    <div className="field">
      <bdi className="supplied">{text.name}</bdi>
      <Button onPress={onRemove}>{t('knowledge.remove')}</Button>
    </div>
  );
}
