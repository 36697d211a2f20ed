import { useEffect, useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { type Content, jobOf } from '../../desk/content/content.ts';
import type { Summary } from '../../documents/document.ts';
import type { Job } from '../../engine/job.ts';
import { checkSource, Refusal, type OpenedFile, type OpenOptions } from '../../formats/index.ts';
import type { SuppliedText } from '../../text/references.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { engine } from '../session/engine.ts';
import { documentStore } from '../session/documents.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { translate, useMessages } from '../ui/translate.ts';

export const openInWorker = async (file: File, options: OpenOptions = {}): Promise<OpenedFile> =>
  (await inFileWorker((files) => files.open(file, options))).opened;

/** Gives what `reading` does, or else tells the person why there is nothing. */
export async function tryReading<Value>(name: string, reading: Promise<Value>): Promise<Value | undefined> {
  try {
    return await notifyWhile(reading, translate('references.reading', { name }));
  } catch (error) {
    const reason = translate(error instanceof Refusal ? `files.refusal.${error.code}` : 'files.unreadable');
    notify({ tone: 'error', text: translate('references.unread', { name, reason }) });
    return undefined;
  }
}

type Supply = Job & Partial<Pick<Content, 'style'>>;

async function ofFiles(files: readonly File[]): Promise<Supply[]> {
  const opened: Supply[] = [];
  for (const file of files) {
    const { source, reading } = await openInWorker(file);
    opened.push({ source, reading });
  }
  return opened;
}

const ofPaste = async (source: string): Promise<Supply[]> => [
  { source, reading: { format: await checkSource(source) } },
];

const ofDocument = async (id: string): Promise<Supply[]> => {
  const { content } = await documentStore.read(id);
  return [{ ...jobOf(content), style: content.style }];
};

/** What is punctuated in them or else, if that is allowed, all their text. */
async function textOf(
  supplies: readonly Supply[],
  mayBeBare: boolean,
): Promise<{ text: string; isBare: boolean }> {
  const read = async (one: (supply: Supply) => Promise<string>): Promise<string> =>
    (await Promise.all(supplies.map(one))).join('');
  const text = await read((supply) => engine.punctuatedText(supply, supply.style?.marks === 'judou'));
  if (text || !mayBeBare) return { text, isBare: false };
  return { text: await read((supply) => engine.chineseText(supply)), isBare: true };
}

interface TextPickerProps {
  onPick: (text: SuppliedText) => void;
  /** Whether a text with no punctuation is of any use. */
  mayBeBare?: boolean;
}

/** The three ways to supply a punctuated text: files, the clipboard, and the stored documents. */
export function TextPicker({ onPick, mayBeBare = false }: TextPickerProps): ReactNode {
  const t = useMessages();
  const [others, setOthers] = useState<Summary[]>([]);
  useEffect(() => {
    void documentStore
      .list()
      .then((all) => setOthers(all.filter(({ id, deleted }) => !deleted && id !== documentStore.opened.id)));
  }, []);

  async function take(name: string, reading: Promise<Supply[]>): Promise<void> {
    const { opened } = useDesk.getState();
    const { text, isBare } =
      (await tryReading(
        name,
        reading.then((supplies) => textOf(supplies, mayBeBare)),
      )) ?? {};
    if (text && isBare) notify({ text: t('like.bare', { name }) });
    if (text === '') notify({ tone: 'error', text: t('references.unpunctuated', { name }) });
    else if (text && useDesk.getState().opened === opened) onPick({ name, text });
  }
  const takeFiles = (files: readonly File[]): void => {
    if (files.length > 0) void take(files.map(({ name }) => name).join(', '), ofFiles(files));
  };
  const options = others.map(({ id, title, opening }) => ({ value: id, label: title || opening }));

  return (
    <div className="picker">
      <FileTrigger allowsMultiple onSelect={(files) => takeFiles([...(files ?? [])])}>
        <Button icon="open">{t('references.open')}</Button>
      </FileTrigger>
      <textarea
        rows={1}
        value=""
        aria-label={t('references.paste')}
        placeholder={t('references.paste')}
        // A phone's keyboard may put in the clipboard's text as if it were typed.
        onChange={({ target: { value } }) =>
          value.length > 3 && void take(t('references.pasted'), ofPaste(value))
        }
        onPaste={(event) => {
          event.preventDefault();
          void take(t('references.pasted'), ofPaste(event.clipboardData.getData('text/plain')));
        }}
      />
      {options.length > 0 && (
        <Select
          label={t('references.fromDocuments')}
          hideLabel
          value=""
          options={[{ value: '', label: t('references.fromDocuments'), disabled: true }, ...options]}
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
      <Button onPress={onRemove}>{t('references.remove')}</Button>
    </div>
  );
}
